#pragma once

#include <filesystem>
#include <vector>

#include "exhibits/reading/exhibit_keys.hpp"

namespace vitrine::exhibits {

/// A captions file, and whether it was written for this exhibition: only then is a row that fits
/// none of its exhibits a mistake.
struct CaptionsFile {
  std::filesystem::path path;
  bool is_own = true;
  bool is_named = false;  // by the key `captions`
};

/// The folder's spreadsheet, or an empty path.
std::filesystem::path captions_beside(const std::filesystem::path& folder);

/// See `CaptionColumns::languages_of`. The path may be empty.
std::vector<std::string> languages_of_captions(const std::filesystem::path& file,
                                               ReadingSession& session);

/// Reads the entries, each over its row of the captions file if it has one. Their files are matched
/// as seen from `folder`. A cell that is wrong gets a warning, and is left out.
std::vector<ExhibitSpec> read_captioned(std::vector<Entry> entries,
                                        const std::filesystem::path& folder,
                                        const CaptionsFile& captions, ReadingSession& session,
                                        config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
