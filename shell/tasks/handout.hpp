#pragma once

#include "exhibits/exhibition/exhibition.hpp"
#include "shell/process/options.hpp"

namespace vitrine::shell {

/// Writes the page and its stills into `options.folder`, and says where. Throws
/// std::runtime_error, and then leaves any earlier handout whole.
void write_handout(exhibits::Exhibition exhibition, const Options& options);

}  // namespace vitrine::shell
