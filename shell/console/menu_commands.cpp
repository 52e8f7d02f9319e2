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

Reply run_reader(Session& session, const Words& arguments) {
  Reader& reader = session.visit.reader();
  session.visit.refresh();
  const std::string verb = arguments.empty() ? "" : config::lower_case(arguments[0]);
  if (verb == "scroll" && arguments.size() == 2) {
    const double share = read_number(arguments[1], "SHARE", 0, 1);
    if (reader.page() == nullptr) {
      throw CommandError("the reader is not open; go to an exhibit, or use `reader open`");
    }
    reader.page()->scroll_to(static_cast<float>(share) * reader.page()->overflow());
  } else if (arguments.size() == 1 && (verb == "open" || verb == "close")) {
    verb == "open" ? reader.open() : reader.close();
  } else if (!arguments.empty()) {
    throw CommandError("use `reader open`, `reader close` or `reader scroll SHARE`");
  }
  session.visit.refresh();
  return json_line(reader.report());
}

Reply run_editor(Session& session, const Words& /*arguments*/) {
  session.visit.refresh();
  return json_line(session.visit.editor().report());
}

}  // namespace

std::span<const Command> menu_commands() {
  static constexpr auto commands = std::to_array<Command>({
      {"menu", "[open|close]", "work the menu, and list where its controls are", 0, 1,
       Command::Waits::if_headless, run_menu},
      {"reader", "[open|close|scroll SHARE]", "work the reader, and say what it shows and where", 0,
       2, Command::Waits::if_headless, run_reader},
      {"editor", "", "say what the editor shows, and where its controls are", 0, 0,
       Command::Waits::if_headless, run_editor},
  });
  return commands;
}

}  // namespace vitrine::shell
