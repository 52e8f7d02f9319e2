#include "exhibits/study/study_state.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/base/change.hpp"
#include "exhibits/base/state_reader.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::array<std::string_view, all_tools.size()> tool_names{"measure", "slice", "light"};

Tool read_tool(const StateReader& value, ToolSet tools) {
  const std::optional<Tool> tool = tool_named(value.text());
  if (!tool || !tools.has(*tool)) {
    value.refuse("this piece has no such tool; name one of its `tools`");
  }
  return *tool;
}

Bearing read_bearing(const std::vector<StateReader>& items) {
  return {items[0].number(-180, 180), items[1].number(-90, 90)};
}

std::vector<glm::dvec3> read_tape(const StateReader& value) {
  std::vector<glm::dvec3> ends;
  for (const StateReader& end : value.list(0, 2)) {
    const std::vector<StateReader> items = end.list(3, 3);
    ends.emplace_back(items[0].number(0, 1), items[1].number(0, 1), items[2].number(0, 1));
  }
  return ends;
}

Slice read_slice(const StateReader& value) {
  const std::vector<StateReader> items = value.list(3, 3);
  return {read_bearing(items), items[2].number(0, 1)};
}

}  // namespace

std::string_view name_of(Tool tool) {
  return tool_names.at(static_cast<std::size_t>(tool));
}

std::optional<Tool> tool_named(std::string_view name) {
  const auto* tool = std::ranges::find(all_tools, name, [](Tool each) { return name_of(each); });
  return tool != all_tools.end() ? std::optional(*tool) : std::nullopt;
}

glm::dvec3 direction_of(Bearing bearing) {
  const glm::dvec2 sines = glm::sin(glm::radians(bearing));
  const glm::dvec2 cosines = glm::cos(glm::radians(bearing));
  return {sines.x * cosines.y, sines.y, cosines.x * cosines.y};
}

Bearing bearing_of(const glm::dvec3& direction) {
  return glm::degrees(Bearing(std::atan2(direction.x, direction.z),
                              std::atan2(direction.y, std::hypot(direction.x, direction.z))));
}

bool StudyState::is_on(Tool tool) const {
  if (tool == Tool::measure) {
    return !tape.empty() || in_hand == tool;
  }
  return tool == Tool::slice ? slice.has_value() : lamp || !color;
}

ExhibitState state_json(const StudyState& state, ToolSet tools) {
  ExhibitState json = ExhibitState::object();
  if (!tools.empty()) {
    json["tool"] = state.in_hand ? ExhibitState(name_of(*state.in_hand)) : ExhibitState();
  }
  if (tools.has(Tool::measure)) {
    json["tape"] = nullptr;
    for (const glm::dvec3& end : state.tape) {
      json["tape"].push_back({end.x, end.y, end.z});
    }
  }
  if (const std::optional<Slice>& slice = state.slice; tools.has(Tool::slice)) {
    json["slice"] =
        slice ? ExhibitState{slice->facing.x, slice->facing.y, slice->depth} : ExhibitState();
  }
  if (tools.has(Tool::light)) {
    json["lamp"] = state.lamp ? ExhibitState{state.lamp->x, state.lamp->y} : ExhibitState();
    json["color"] = state.color;
  }
  return json;
}

StudyState state_after(StudyState state, ToolSet tools, const ExhibitChange& change) {
  if (change.from_start) {
    state = {};
  }
  const StateReader values(change);
  if (const StateReader tool = values["tool"]; tool && !tools.empty()) {
    state.in_hand = tool.is_null() ? std::nullopt : std::optional(read_tool(tool, tools));
  }
  if (const StateReader tape = values["tape"]; tape && tools.has(Tool::measure)) {
    state.tape = tape.is_null() ? std::vector<glm::dvec3>() : read_tape(tape);
  }
  if (const StateReader slice = values["slice"]; slice && tools.has(Tool::slice)) {
    state.slice = slice.is_null() ? std::nullopt : std::optional(read_slice(slice));
  }
  if (tools.has(Tool::light)) {
    if (const StateReader lamp = values["lamp"]) {
      state.lamp = lamp.is_null() ? std::nullopt : std::optional(read_bearing(lamp.list(2, 2)));
    }
    state.color = values["color"].boolean_or(state.color);
  }
  return state;
}

ExhibitChange without_tools(ExhibitChange change, ToolSet tools) {
  const ExhibitState own = state_json({}, tools);
  for (const auto& member : own.items()) {
    change.values.erase(member.key());
  }
  return change;
}

}  // namespace vitrine::exhibits
