#include <fmt/core.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"
#include "shell/process/terminal.hpp"
#include "shell/state/state_file.hpp"

namespace vitrine::shell {
namespace {

void load_state(Session& session, const std::filesystem::path& file) {
  for (const std::string& warning : session.visit.restore(read_state(file))) {
    const std::string line = fmt::format("{}: warning: {}", config::utf8(file), warning);
    tell(line);
    session.display.drop_down().print(line, DropDown::Tone::error);
  }
  session.visit.notice_use();
  session.visit.refresh();
}

Reply run_state(Session& session, const Words& arguments) {
  if (arguments.empty()) {
    return json_line(state_json(session.visit.state()));
  }
  const std::string verb = config::lower_case(arguments[0]);
  if (verb != "save" && verb != "load") {
    throw CommandError(fmt::format("unknown command \"state {}\"; {}", arguments[0],
                                   config::suggest_name(verb, {"save", "load"})));
  }
  if (arguments.size() == 1) {
    throw CommandError(fmt::format("too few arguments; write state {} FILE", verb));
  }
  if (verb == "save") {
    write_state(file_to_write(session, arguments[1]), session.visit.state());
  } else {
    load_state(session, config::path_of(arguments[1]));
  }
  return {};
}

}  // namespace

std::span<const Command> state_commands() {
  static constexpr auto commands = std::to_array<Command>({
      {"state", "[save|load FILE]", "the whole visit as JSON; keep it, or return to it", 0, 2,
       Command::Waits::if_headless, run_state},
  });
  return commands;
}

}  // namespace vitrine::shell
