#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/names.hpp"
#include "config/platform/process.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"

namespace vitrine::shell {
namespace {

/// As setting names are compared.
std::string folded(std::string_view name) {
  std::string letters = config::lower_case(name);
  std::erase(letters, '_');
  return letters;
}

Reply run_set(Session& session, const Words& arguments) {
  if (const auto refusal = session.visit.settings().set(arguments[0], arguments[1])) {
    throw CommandError(*refusal);
  }
  session.visit.refresh();
  return {};
}

Reply run_cvarlist(Session& session, const Words& arguments) {
  const std::string prefix = arguments.empty() ? "" : arguments[0];
  std::vector<std::string> rows;
  std::vector<std::string> names;
  for (const config::SettingInfo& info : config::all_settings()) {
    names.emplace_back(info.name);
    if (folded(info.name).starts_with(folded(prefix))) {
      const std::string value =
          config::format_setting(info.setting, session.visit.settings()[info.setting]);
      rows.push_back(fmt::format("{:<22} {:<20} {:<18} {}", info.name,
                                 fmt::format("{} {}", value, info.unit),
                                 config::allowed_values(info.setting), info.purpose));
    }
  }
  if (rows.empty()) {
    throw CommandError(fmt::format("no setting starts with \"{}\"; {}", prefix,
                                   config::suggest_name(prefix, names)));
  }
  return fmt::format("{}", fmt::join(rows, "\n"));
}

Reply run_memory(Session& /*session*/, const Words& /*arguments*/) {
  return json_line({{"heap_bytes", config::heap_bytes_in_use()}});
}

Reply run_help(Session& /*session*/, const Words& /*arguments*/) {
  std::vector<std::string> rows;
  for (const Command& command : all_commands()) {
    rows.push_back(fmt::format("{:<27} {}", fmt::format("{} {}", command.name, command.arguments),
                               command.purpose));
  }
  return fmt::format("{}", fmt::join(rows, "\n"));
}

// A script cannot be asked, and its edits are offered again.
Reply run_quit(Session& session, const Words& /*arguments*/) {
  if (session.is_typed && session.visit.edits().is_modified()) {
    throw CommandError("there are unsaved edits; write `edit save` or `edit discard` first");
  }
  session.quitting = true;
  return {};
}

}  // namespace

std::span<const Command> program_commands() {
  using enum Command::Waits;
  static constexpr auto commands = std::to_array<Command>({
      {"set", "NAME VALUE", "change a setting", 2, 2, never, run_set},
      {"cvarlist", "[PREFIX]", "list the settings", 0, 1, never, run_cvarlist},
      {"memory", "", "count the heap's bytes in use", 0, 0, if_headless, run_memory},
      {"help", "", "list the commands", 0, 0, never, run_help},
      {"quit", "", "leave", 0, 0, never, run_quit},
  });
  return commands;
}

}  // namespace vitrine::shell
