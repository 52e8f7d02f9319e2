#pragma once

#include <filesystem>

namespace vitrine::shell {

/// The folder of the exhibition that opens when none is named. Throws std::runtime_error if it is
/// missing.
std::filesystem::path built_in_exhibition();

/// The folder of the viewer that a published site gets. It throws likewise.
std::filesystem::path web_viewer();

}  // namespace vitrine::shell
