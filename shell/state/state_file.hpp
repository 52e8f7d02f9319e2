#pragma once

#include <filesystem>

#include "shell/state/visit_state.hpp"

// A VisitState as JSON, with angles in degrees and steps counted from 1.
namespace vitrine::shell {

inline constexpr int state_format = 1;

nlohmann::json state_json(const VisitState& state);

/// These throw CommandError, which names the file, the place and the cause.
VisitState read_state(const std::filesystem::path& file);
void write_state(const std::filesystem::path& file, const VisitState& state);

}  // namespace vitrine::shell
