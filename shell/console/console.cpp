#include "shell/console/console.hpp"

#include <limits>

#include <fmt/format.h>

#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"
#include "shell/console/standard_input.hpp"
#include "shell/overlay/drop_down.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {
namespace {

void run_and_answer(Session& session, const std::string& command) {
  if (const Reply reply = run_command(session, command); !reply.empty()) {
    answer(reply);
  }
}

bool run_literal_script(Session& session, const std::string& script) {
  for (const std::string& command : split_commands(script)) {
    if (session.over()) {
      break;
    }
    try {
      run_and_answer(session, command);
    } catch (const CommandError& error) {
      tell(fmt::format("vitrine: {}: {}", command.substr(0, command.find_first_of(" \t\r\n")),
                       error.what()));
      return false;
    }
  }
  return true;
}

void run_piped_line(Session& session, const std::string& line) {
  if (line.size() > StandardInput::max_line_bytes) {
    answer(json_line({{"error", fmt::format("the line is longer than {} bytes; split it up",
                                            StandardInput::max_line_bytes)}}));
    return;
  }
  if (session.headless) {
    session.visit.reload_if_saved();
  }
  for (const std::string& command : split_commands(line)) {
    try {
      if (!session.over()) {
        run_and_answer(session, command);
      }
    } catch (const CommandError& error) {
      answer(json_line({{"error", error.what()}}));
    }
  }
}

void run_typed_line(Session& session, DropDown& drop_down, const std::string& line) {
  session.is_typed = true;
  try {
    for (const std::string& command : split_commands(line)) {
      drop_down.print(run_command(session, command), DropDown::Tone::reply);
    }
  } catch (const CommandError& error) {
    drop_down.print(error.what(), DropDown::Tone::error);
  }
  session.is_typed = false;
}

/// Runs the lines that are waiting, but stops after a frame's time so that a flood starves none.
void run_piped_lines(Session& session, StandardInput& input) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(10);
  while (!session.over() && std::chrono::steady_clock::now() < deadline) {
    const std::optional<std::string> line = input.take_line();
    if (!line) {
      return;
    }
    run_piped_line(session, *line);
  }
}

}  // namespace

bool run_console(const Options& options, Visit& visit, Displays& display) {
  std::optional<StandardInput> input;
  return run_console(options, visit, display, input);
}

bool run_console(const Options& options, Visit& visit, Displays& display,
                 std::optional<StandardInput>& input) {
  Session session{visit, display, options.headless};
  display.drop_down().complete_with(
      [&visit](std::string_view typed) { return next_words(visit, typed); });
  await_admission(session);
  for (const std::string& script : options.scripts) {
    if (!run_literal_script(session, script)) {
      return false;
    }
  }
  if (options.reads_standard_input && !input) {
    input.emplace();
  } else if (options.headless && options.scripts.empty()) {
    visit.finish_loading();
  }
  const auto commands_may_come = [&] {
    return !options.headless || options.host || (input && !input->ended() && !answers_lost());
  };
  while (!session.over() && commands_may_come()) {
    if (visit.shared() != nullptr) {
      session.run_frame();
    } else if (display.paced()) {
      display.run_frame(visit, options.headless ? 0 : std::numeric_limits<double>::infinity());
    } else {
      input->await_line(std::chrono::milliseconds(100));
    }
    if (input) {
      run_piped_lines(session, *input);
    }
    if (const std::optional<std::string> line = display.drop_down().take_line()) {
      run_typed_line(session, display.drop_down(), *line);
    }
  }
  return true;
}

}  // namespace vitrine::shell
