#pragma once

#include "exhibits/cache/file_states.hpp"

namespace vitrine::exhibits {

/// All that an exhibition is made from, in every scene and language, as it was on the disk when it
/// was read.
struct Sources {
  FileStates files;    // also those that are named but missing
  FileStates folders;  // where a new file could join them
};

}  // namespace vitrine::exhibits
