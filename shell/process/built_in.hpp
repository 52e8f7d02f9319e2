#pragma once

#include <filesystem>

namespace vitrine::shell {

/// The folder of the exhibition that opens when none is named. Throws std::runtime_error if it is
/// missing.
std::filesystem::path built_in_exhibition();

}  // namespace vitrine::shell
