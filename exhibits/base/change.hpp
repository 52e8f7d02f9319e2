#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "exhibits/base/state.hpp"

namespace vitrine::exhibits {

/// What a pointer, a command, a preset, a tour or a reload does to one exhibit.
struct ExhibitChange {
  std::string exhibit;
  /// Each key replaces that of the state. An object, such as "params", is merged member by member.
  ExhibitState values = ExhibitState::object();
  bool from_start = false;  // over the opening state, and not over the present one
  double seconds = 0;       // over which numbers ease to their new values
  bool nearest = false;     // a number out of range goes to the nearer end, and is not refused
};

/// Moves one slider.
ExhibitChange param_change(std::string exhibit, std::string_view name, double value);

/// Throws CommandError if it is no object, or is nested too deeply to be copied safely.
void check_shape(const ExhibitState& values);

void to_json(nlohmann::json& json, const ExhibitChange& change);
/// Throws CommandError.
void from_json(const nlohmann::json& json, ExhibitChange& change);

}  // namespace vitrine::exhibits
