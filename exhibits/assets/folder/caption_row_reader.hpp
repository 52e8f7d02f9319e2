#pragma once

#include "exhibits/assets/folder/caption_headings.hpp"

namespace vitrine::exhibits {

/// The rows below a sheet's headings. All else that is learned of the sheet goes into `captions`.
std::vector<CaptionRow> read_caption_rows(const std::filesystem::path& file, const Sheet& sheet,
                                          std::size_t heading_row, const ColumnRules& rules,
                                          Captions& captions);

}  // namespace vitrine::exhibits
