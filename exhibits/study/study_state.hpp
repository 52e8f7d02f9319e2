#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include <glm/glm.hpp>

#include "exhibits/base/state.hpp"

// A scholar's tools, as plain data and pure functions. A published site runs this folder too.
namespace vitrine::exhibits {

enum class Tool { measure, slice, light };

inline constexpr std::array all_tools{Tool::measure, Tool::slice, Tool::light};

std::string_view name_of(Tool tool);
std::optional<Tool> tool_named(std::string_view name);

/// Those that a piece offers.
class ToolSet {
 public:
  void add(Tool tool) { bits_ |= 1U << static_cast<unsigned>(tool); }
  bool has(Tool tool) const { return (bits_ >> static_cast<unsigned>(tool) & 1U) != 0; }
  bool empty() const { return bits_ == 0; }

 private:
  unsigned bits_ = 0;
};

/// In degrees, as (turn, tilt). At (0, 0) it points to the piece's front; a turn of 90 points to
/// its viewer's right, and a tilt of 90 upwards.
using Bearing = glm::dvec2;

glm::dvec3 direction_of(Bearing bearing);
Bearing bearing_of(const glm::dvec3& direction);

struct Slice {
  Bearing facing{0};   // towards the part that is taken away
  double depth = 0.5;  // the share of the piece's box that is

  bool operator==(const Slice&) const = default;
};

/// Any of the tools can be on at once, so that a cut can be measured.
struct StudyState {
  std::optional<Tool> in_hand;   // its handles are shown
  std::vector<glm::dvec3> tape;  // up to two ends, in fractions of the piece's box
  std::optional<Slice> slice;
  std::optional<Bearing> lamp;
  bool color = true;

  bool operator==(const StudyState&) const = default;
  bool is_on(Tool tool) const;
  /// Whether the piece itself looks different.
  bool alters_piece() const { return slice || lamp || !color; }
};

/// The keys "tool", "tape", "slice", "lamp" and "color", as far as the tools need them.
ExhibitState state_json(const StudyState& state, ToolSet tools);
/// Passes over the keys that are not the tools'. Throws CommandError.
StudyState state_after(StudyState state, ToolSet tools, const ExhibitChange& change);
/// What is left for the piece itself.
ExhibitChange without_tools(ExhibitChange change, ToolSet tools);

}  // namespace vitrine::exhibits
