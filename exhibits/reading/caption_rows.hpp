#pragma once

#include <filesystem>
#include <vector>

#include "exhibits/reading/exhibit_keys.hpp"

namespace vitrine::exhibits {

/// A captions file, and whether it was written for these entries alone: only then is a row that
/// fits none of them a mistake.
struct CaptionsFile {
  std::filesystem::path path;
  bool is_own = true;
};

/// The folder's captions.csv, or an empty path.
std::filesystem::path captions_beside(const std::filesystem::path& folder);

/// The languages that its columns name, for an exhibition that lists none. Plain `title` and `text`
/// columns beside them are taken for English.
std::vector<std::string> languages_of_captions(const std::filesystem::path& file);

/// Reads the entries, each over its row of the captions file if it has one. Their files are matched
/// as seen from `folder`.
std::vector<ExhibitSpec> read_captioned(std::vector<Entry> entries,
                                        const std::filesystem::path& folder,
                                        const CaptionsFile& captions, const ReadingContext& context,
                                        config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
