#pragma once

#include "exhibits/assets/folder/captions_csv.hpp"

namespace vitrine::exhibits {

/// `read_caption_sheet`, for the keys of release 0.2.
Captions read_captions(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
