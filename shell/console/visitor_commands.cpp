#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "shell/console/command.hpp"

namespace vitrine::shell {
namespace {

Reply run_mode(Session& session, const Words& arguments) {
  const std::string name = config::lower_case(arguments[0]);
  if (std::ranges::count(mode_names, name) == 0) {
    throw CommandError(
        fmt::format("there is no mode \"{}\"; {}", arguments[0],
                    config::suggest_name(name, {mode_names.begin(), mode_names.end()})));
  }
  session.display.switch_mode(session.visit, name);
  return {};
}

}  // namespace

std::span<const Command> visitor_commands() {
  using enum Command::Waits;
  static constexpr auto commands = std::to_array<Command>({
      {"mode", "NAME", "switch to orbit, fps or vr", 1, 1, if_headless, run_mode},
  });
  return commands;
}

}  // namespace vitrine::shell
