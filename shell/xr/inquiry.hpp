#pragma once

#include <filesystem>
#include <optional>
#include <string>

// Questions about this computer's OpenXR. Ask them only while there is no Runtime.
namespace vitrine::shell::xr {

/// The name and version of the active runtime, if it answers.
std::optional<std::string> running_runtime();

/// The file, or the broken link, from which OpenXR's loader learns which runtime is active.
std::optional<std::filesystem::path> active_manifest();

/// Its name, and what it can do. Throws HeadsetError if there is none that can be used.
std::string describe_headset();

}  // namespace vitrine::shell::xr
