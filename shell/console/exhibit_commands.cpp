#include "exhibits/base/change.hpp"
#include "exhibits/surface/evaluation.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"

namespace vitrine::shell {
namespace {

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
      exhibits::param_change(arguments[0], arguments[1], exhibits::typed_number(arguments[2])));
  return {};
}

Reply run_export(Session& session, const Words& arguments) {
  session.visit.venue().exhibit(arguments[0]).export_mesh(file_to_write(session, arguments[1]));
  return {};
}

Reply run_eval(Session& /*session*/, const Words& arguments) {
  return json_line(exhibits::evaluation_of(arguments));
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
