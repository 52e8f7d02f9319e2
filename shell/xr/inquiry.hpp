#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// Questions about this computer's OpenXR. Ask them only while there is no Runtime. A runtime
// that keeps silent for ten seconds is given up.
namespace vitrine::shell::xr {

/// The name and version of the active runtime, if it answers.
std::optional<std::string> running_runtime();

/// The file, or the broken link, from which OpenXR's loader learns which runtime is active.
std::optional<std::filesystem::path> active_manifest();

/// Its name, and what it can do. Throws HeadsetError if there is none that can be used.
std::string describe_headset();

/// For a bug report, lines of "Name: value": the runtime, its extensions, the headset, its views,
/// formats and spaces. Where it cannot go on, the last line says why.
std::vector<std::string> report_runtime();

}  // namespace vitrine::shell::xr
