#pragma once

#include "exhibits/kinds/registry.hpp"
#include "exhibits/reading/caption_rows.hpp"

namespace vitrine::exhibits {

// With the built-in kinds.
std::vector<std::string> languages_of_captions(const std::filesystem::path& file);
std::vector<ExhibitSpec> read_captioned(std::vector<Entry> entries,
                                        const std::filesystem::path& folder,
                                        const CaptionsFile& captions, const ReadingContext& context,
                                        config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
