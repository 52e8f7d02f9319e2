#include <fmt/format.h>

#include "config/names.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"

namespace vitrine::shell {
namespace {

Reply run_menu(Session& session, const Words& arguments) {
  Menu& menu = session.visit.menu();
  if (!arguments.empty()) {
    if (config::equal_ignoring_case(arguments[0], "open")) {
      menu.open();
    } else if (config::equal_ignoring_case(arguments[0], "close")) {
      menu.close();
    } else {
      throw CommandError(fmt::format("the menu can open or close, but not \"{}\"", arguments[0]));
    }
  }
  session.visit.refresh();
  nlohmann::json controls = nlohmann::json::object();
  for (const MenuStop& stop : menu.stops()) {
    controls[stop.name] = {stop.point.x, stop.point.y, stop.point.z};
  }
  return json_line({{"open", menu.is_open()}, {"controls", controls}});
}

}  // namespace

std::span<const Command> menu_commands() {
  static constexpr auto commands = std::to_array<Command>({
      {"menu", "[open|close]", "work the menu, and list where its controls are", 0, 1,
       Command::Waits::if_headless, run_menu},
  });
  return commands;
}

}  // namespace vitrine::shell
