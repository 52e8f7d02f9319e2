#include <fmt/format.h>

#include "config/numbers.hpp"
#include "exhibits/base/change.hpp"
#include "exhibits/maths/formula/formula.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"

namespace vitrine::shell {
namespace {

namespace maths = exhibits::maths;

std::string explain(const maths::FormulaError& error, std::string_view text) {
  constexpr std::size_t longest_shown = 80;
  const std::string name =
      text.size() > longest_shown ? "the formula" : fmt::format("\"{}\"", text);
  return fmt::format("at character {} of {}: {}", error.position(), name, error.what());
}

double read_value(std::string_view text) {
  if (const std::optional<double> number = config::parse_number(text)) {
    return *number;
  }
  try {
    return maths::read_constant(text);
  } catch (const maths::FormulaError& error) {
    throw CommandError(explain(error, text));
  }
}

Reply run_scene(Session& session, const Words& arguments) {
  session.visit.enter(arguments[0]);
  session.visit.refresh();
  return {};
}

Reply run_reload(Session& session, const Words& /*arguments*/) {
  session.visit.reload();
  return {};
}

Reply run_inspect(Session& session, const Words& arguments) {
  return json_line(session.visit.venue().inspect(arguments[0]));
}

Reply run_param(Session& session, const Words& arguments) {
  session.visit.venue().apply(
      exhibits::param_change(arguments[0], arguments[1], read_value(arguments[2])));
  return {};
}

Reply run_export(Session& session, const Words& arguments) {
  session.visit.venue().exhibit(arguments[0]).export_mesh(file_to_write(session, arguments[1]));
  return {};
}

Reply run_eval(Session& /*session*/, const Words& arguments) {
  maths::Parameters values;
  for (const std::string_view assignment : std::span(arguments).subspan(1)) {
    const std::size_t equals = assignment.find('=');
    if (equals == 0 || equals == std::string_view::npos) {
      throw CommandError(fmt::format(
          "\"{}\" is not NAME=VALUE; put the formula in quotes, as in eval \"2x + y\" x=1 y=2",
          assignment));
    }
    values[std::string(assignment.substr(0, equals))] = read_value(assignment.substr(equals + 1));
  }
  try {
    const maths::Formula formula(arguments[0], values);
    // JSON has no NaN and no infinity: both are written as null.
    return json_line({{"value", formula.evaluate(values)}, {"read_as", formula.read_as()}});
  } catch (const maths::FormulaError& error) {
    throw CommandError(explain(error, arguments[0]));
  }
}

}  // namespace

std::span<const Command> exhibit_commands() {
  using enum Command::Waits;
  static constexpr auto commands = std::to_array<Command>({
      {"scene", "ID", "go to another scene", 1, 1, never, run_scene},
      {"reload", "", "read the exhibition's files again", 0, 0, if_headless, run_reload},
      {"inspect", "ID", "what is known about an exhibit", 1, 1, always, run_inspect},
      {"param", "ID NAME VALUE", "move a slider", 3, 3, if_headless, run_param},
      {"eval", "\"FORMULA\" [x=1 ...]", "a formula's value, and how it was read", 1, 100, never,
       run_eval},
      {"export", "ID FILE", "save a surface as .obj, .stl or .glb", 2, 2, always, run_export},
  });
  return commands;
}

}  // namespace vitrine::shell
