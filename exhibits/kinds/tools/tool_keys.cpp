#include "exhibits/kinds/tools/tool_keys.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "config/names.hpp"
#include "exhibits/study/gestures.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<std::string> names_of_tools() {
  std::vector<std::string> names;
  std::ranges::transform(all_tools, std::back_inserter(names),
                         [](Tool tool) { return std::string(name_of(tool)); });
  return names;
}

std::optional<Tool> read_tool_name(const config::Value& value) {
  return tool_named(value.choice(names_of_tools()).value_or(""));
}

/// A spreadsheet's cell names them all in one text.
ToolSet read_tool_words(const config::Value& cell) {
  constexpr std::string_view between = " \t\r\n,;[]\"'";
  const std::string text = cell.formula().value_or("");  // as written, in every language
  ToolSet tools;
  for (std::size_t start = text.find_first_not_of(between); start != std::string::npos;) {
    const std::size_t end = text.find_first_of(between, start);
    const std::string word = text.substr(start, end - start);
    if (const std::optional<Tool> tool = tool_named(config::lower_case(word))) {
      tools.add(*tool);
    } else {
      cell.error(fmt::format("there is no tool \"{}\"; {}", word,
                             config::suggest_name(word, names_of_tools())));
    }
    start = text.find_first_not_of(between, end);
  }
  return tools;
}

/// Calls `read` with a table of `dimensions` alone. Gives its result, and its warning if it had
/// one.
template <typename Read>
auto from_dimensions(const config::Table& table, const Read& read) {
  const std::vector<config::Value> forms = table["dimensions"].translations();
  const std::string text = forms.empty() ? "" : forms.front().as_text().value_or("");
  config::Diagnostics heard;
  const auto size = read(config::Table::from_cells({{"dimensions", text}}, {}, heard));
  return std::pair(size, heard.all().empty() ? std::string() : heard.all().front().message);
}

void warn_of_tape(const config::Table& table, ToolSet tools, const std::string& problem) {
  if (const std::string doubt = doubt_of_tape(tools, problem); !doubt.empty()) {
    table["tools"].warning(doubt);
  }
}

std::optional<Bearing> checked_bearing(const config::Value& value, Bearing bearing) {
  if (std::abs(bearing.y) > 90) {
    value.error("the second number is a tilt; give it from -90 to 90");
    return std::nullopt;
  }
  return bearing;
}

std::optional<Slice> read_step_slice(const config::Value& value) {
  const std::optional<glm::dvec3> numbers = value.triple({-180, 180});
  const std::optional<Bearing> facing = numbers ? checked_bearing(value, *numbers) : std::nullopt;
  if (numbers && (numbers->z < 0 || numbers->z > 1)) {
    value.error("the third number is the share that is cut away; give it from 0 to 1");
    return std::nullopt;
  }
  return numbers && facing ? std::optional(Slice{*facing, numbers->z}) : std::nullopt;
}

std::vector<glm::dvec3> read_step_tape(const config::Value& value) {
  const std::vector<config::Value> ends = value.list();
  if (ends.size() > 2) {
    value.error("a tape has two ends; write [[x, y, z], [x, y, z]]");
    return {};
  }
  std::vector<glm::dvec3> tape;
  for (const config::Value& end : ends) {
    if (const std::optional<glm::dvec3> fractions = end.triple({0, 1})) {
      tape.push_back(*fractions);
    }
  }
  return tape;
}

}  // namespace

ToolSet read_model_tools(const config::Table& table) {
  if (table["tools"].is_text()) {
    return read_tool_words(table["tools"]);
  }
  ToolSet tools;
  for (const config::Value& name : table["tools"].list()) {
    if (const std::optional<Tool> tool = read_tool_name(name)) {
      tools.add(*tool);
    }
  }
  return tools;
}

ToolSet read_picture_tools(const config::Table& table) {
  const ToolSet asked = read_model_tools(table);
  if (asked.has(Tool::slice) || asked.has(Tool::light)) {
    table["tools"].warning(
        "a picture has no depth, so \"slice\" and \"light\" are left out; keep only \"measure\"");
  }
  ToolSet tools;
  if (asked.has(Tool::measure)) {
    tools.add(Tool::measure);
  }
  return tools;
}

std::string doubt_of_tape(ToolSet tools, std::string_view problem) {
  if (!tools.has(Tool::measure) || problem.empty()) {
    return {};
  }
  return fmt::format("the tape may read wrongly: {}",
                     problem.substr(0, problem.rfind(", or give `height`")));
}

SolidSize read_true_solid_size(const config::Table& table, ToolSet tools) {
  const auto [size, problem] = from_dimensions(table, read_solid_size);
  if (table["height"] || table["scale"] || table["true_to_scale"].boolean().value_or(false)) {
    warn_of_tape(table, tools, problem);
  }
  return size;
}

TrueScale read_picture_scale(const config::Table& table, ToolSet tools, glm::vec2 size,
                             glm::ivec2 pixels) {
  // A stamp or a coin is too small to hang as it is, and is read as a solid would be.
  constexpr float least_hung = 0.02F;
  const auto [high, across] = from_dimensions(table, read_solid_size).first;
  if (std::min(high.value_or(least_hung), across.value_or(least_hung)) < least_hung) {
    return {high ? *high / size.y : across.value_or(0) / std::max(size.x, size.y)};
  }
  const auto [flat, problem] = from_dimensions(table, [size](const config::Table& dimensions) {
    return read_flat_size(dimensions, size.x / size.y);
  });
  const bool is_sized = table["width"] || table["height"];
  if (is_sized) {
    warn_of_tape(table, tools, problem);
  }
  constexpr double any = std::numeric_limits<double>::infinity();
  if (flat.width || flat.height) {
    return {std::min(flat.width.value_or(any) / size.x, flat.height.value_or(any) / size.y)};
  }
  return is_sized ? TrueScale() : TrueScale{1.0 * pixels.y / size.y, Units::pixels};
}

void warn_of_unknown_size(const config::Table& table, ToolSet tools, std::string_view keys) {
  if (tools.has(Tool::measure)) {
    table["tools"].warning(fmt::format(
        "the piece's true size is unknown, so its tape cannot give metres; give {}", keys));
  }
}

ExhibitState with_tools_of_step(ExhibitState state, const config::Table& step, ToolSet tools) {
  if (tools.empty()) {
    return state;
  }
  StudyState study;
  if (tools.has(Tool::measure)) {
    study.tape = read_step_tape(step["tape"]);
  }
  if (tools.has(Tool::slice)) {
    study.slice = read_step_slice(step["slice"]);
  }
  if (tools.has(Tool::light)) {
    const std::optional<Bearing> lamp = step["lamp"].pair({-180, 180});
    study.lamp = lamp ? checked_bearing(step["lamp"], *lamp) : std::nullopt;
    study.color = step["color"].boolean().value_or(true);
  }
  if (const std::optional<Tool> tool = read_tool_name(step["tool"]); tool && tools.has(*tool)) {
    study = with_in_hand(study, *tool);
  } else if (tool) {
    step["tool"].error("this piece has no such tool; add it to the piece's `tools`");
  }
  state.update(state_json(study, tools));
  return state;
}

}  // namespace vitrine::exhibits
