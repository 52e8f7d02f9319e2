#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "config/diagnostics.hpp"
#include "exhibits/cache/file_states.hpp"
#include "exhibits/exhibition/kind.hpp"

namespace vitrine::exhibits {

/// What an exhibition needs in all its languages. A path is absolute only if a file names it so.
struct PackingList {
  std::filesystem::path start;  // the folder or the file to open
  std::set<std::filesystem::path> files;
  /// In place of each spreadsheet among the files, one with only the cells that are read: an export
  /// may also hold valuations, addresses and objects that are not on show.
  std::map<std::filesystem::path, std::string> spreadsheets;
  FileStates sources;  // all that was read or looked for
};

PackingList packing_list(const std::filesystem::path& path, const std::vector<Kind>& extra_kinds,
                         config::Diagnostics& diagnostics, config::Severity missing);

}  // namespace vitrine::exhibits
