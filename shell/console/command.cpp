#include "shell/console/command.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {
namespace {

std::vector<std::string> command_names() {
  std::vector<std::string> names;
  for (const Command& command : all_commands()) {
    names.emplace_back(command.name);
  }
  return names;
}

Command find_command(const std::string& name) {
  for (const Command& command : all_commands()) {
    if (config::equal_ignoring_case(command.name, name)) {
      return command;
    }
  }
  throw CommandError(
      fmt::format("unknown command \"{}\"; {}", name, config::suggest_name(name, command_names())));
}

/// Whether it does what a visitor would. Looking on and waiting must not keep a kiosk awake.
bool stands_for_a_visitor(std::string_view command, const Words& arguments) {
  constexpr auto always = std::to_array<std::string_view>(
      {"pose", "goto", "next", "glide", "click", "sim", "scene", "param", "set", "prefer"});
  constexpr auto with_arguments =
      std::to_array<std::string_view>({"tour", "language", "menu", "bind"});
  return std::ranges::count(always, command) > 0 ||
         (!arguments.empty() && std::ranges::count(with_arguments, command) > 0);
}

/// Whether it takes a visitor from the presenter's view or values.
bool breaks_off(std::string_view command, const Words& arguments) {
  constexpr auto always =
      std::to_array<std::string_view>({"pose", "goto", "next", "glide", "scene", "param"});
  return std::ranges::count(always, command) > 0 || (command == "tour" && !arguments.empty()) ||
         (command == "zoom" && arguments.size() > 1);
}

// The commands that draw change nothing, so they can be run again.
Reply run_despite_faults(Session& session, const Command& command, const Words& arguments) {
  while (!session.over()) {
    try {
      return command.run(session, arguments);
    } catch (const render::vulkan::GraphicsError& error) {
      if (!GraphicsRecovery::may_help(error)) {
        throw;
      }
      session.display.restore_graphics(session.visit, error);
    } catch (const std::filesystem::filesystem_error& error) {
      throw CommandError(error.what());
    }
  }
  return {};
}

}  // namespace

bool Session::over() const {
  return quitting || interrupted() || display.closed();
}

void Session::keep_time(double seconds) {
  if (visit.shared() != nullptr) {
    metronome.let_pass(seconds);
  }
}

void Session::run_frame() {
  const double seconds = display.run_frame(visit, std::numeric_limits<double>::infinity());
  keep_time(display.paced() ? 0 : seconds);
}

void await_content(Session& session) {
  while (!session.headless && !session.visit.loaded() && !session.over()) {
    session.display.run_frame(session.visit, std::numeric_limits<double>::infinity());
  }
  session.visit.finish_loading();
}

void await_changes(Session& session) {
  while (!session.headless && session.visit.is_changing() && !session.over()) {
    session.display.run_frame(session.visit, 0);
  }
}

void await_scene(Session& session, std::string_view scene) {
  while (!session.visit.visitor().prepare(scene) && !session.over()) {
    session.display.run_frame(session.visit, 0);
  }
}

std::filesystem::path file_to_write(const Session& session, std::string_view name) {
  std::filesystem::path file = config::path_of(name);
  session.visit.live_exhibition().refuse_to_overwrite(file);
  return file;
}

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const auto group :
       {movement_commands(), exhibit_commands(), tour_commands(), state_commands(), menu_commands(),
        picture_commands(), visitor_commands(), edit_commands(), room_commands(),
        program_commands()}) {
    commands.insert(commands.end(), group.begin(), group.end());
  }
  return commands;
}

Reply run_command(Session& session, std::string_view text) {
  Words arguments = split_words(text);
  const Command command = find_command(arguments.front());
  arguments.erase(arguments.begin());
  if (arguments.size() < command.fewest || arguments.size() > command.most) {
    throw CommandError(fmt::format(
        "too {} arguments; write {}", arguments.size() < command.fewest ? "few" : "many",
        config::trimmed(fmt::format("{} {}", command.name, command.arguments))));
  }
  await_changes(session);
  if (command.waits == Command::Waits::always ||
      (command.waits == Command::Waits::if_headless && session.headless)) {
    await_content(session);
  }
  if (stands_for_a_visitor(command.name, arguments)) {
    session.visit.notice_use();
  }
  if (breaks_off(command.name, arguments)) {
    session.visit.break_off();
  }
  Reply reply = run_despite_faults(session, command, arguments);
  await_changes(session);
  return reply;
}

std::vector<std::string> next_words(Visit& visit, std::string_view typed) {
  const std::string before = config::lower_case(config::trimmed(typed));
  std::vector<std::string> words;
  if (before.empty()) {
    words = command_names();
  } else if (before == "mode") {
    words.assign(mode_names.begin(), mode_names.end());
  } else if (before == "bind") {
    for (const ActionInfo& action : all_actions()) {
      words.emplace_back(action.name);
    }
  } else if (before == "tour") {
    words = tour_verbs();
  } else if (before == "edit") {
    words = edit_verbs();
  } else if (before == "room") {
    words = room_verbs();
  } else if (before == "tour start") {
    std::ranges::transform(visit.venue().exhibition().tours, std::back_inserter(words),
                           &exhibits::Tour::id);
  } else if (before == "language") {
    std::ranges::transform(visit.venue().exhibition().languages, std::back_inserter(words),
                           &exhibits::Language::tag);
  } else if (before == "state") {
    words = {"save", "load"};
  } else if (before == "sim") {
    words = {"replay", "state"};
  } else if (before == "set" || before == "prefer" || before == "cvarlist") {
    for (const config::SettingInfo& setting : config::all_settings()) {
      words.emplace_back(setting.name);
    }
  } else if (before == "scene") {
    for (const exhibits::SceneSpec& scene : visit.venue().exhibition().scenes) {
      words.push_back(scene.id);
    }
  } else if (before == "goto" || before == "inspect" || before == "param" || before == "export" ||
             before == "zoom" || before.starts_with("bench ") || before.starts_with("edit ")) {
    words = visit.venue().exhibit_ids();
  }
  std::ranges::transform(words, words.begin(), quote_word);
  return words;
}

}  // namespace vitrine::shell
