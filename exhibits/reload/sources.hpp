#pragma once

#include "exhibits/cache/file_states.hpp"

namespace vitrine::exhibits {

/// All that an exhibition is made from, in every scene, as it is on the disk at one time.
struct Sources {
  FileStates files;    // also those that are named but missing
  FileStates folders;  // where a new file could join them
};

/// Follows the names from a path that `read_exhibition` takes. It loads no piece, and gets as far
/// as it can in a broken exhibition, whose mending must be noticed too.
Sources survey_sources(const std::filesystem::path& path);

}  // namespace vitrine::exhibits
