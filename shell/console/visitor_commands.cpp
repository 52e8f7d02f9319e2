#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/names.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"
#include "shell/input/keyboard.hpp"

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

bool is_word(std::span<const std::string> words, std::string_view word) {
  return words.size() == 1 && config::equal_ignoring_case(words.front(), word);
}

std::vector<std::string> labels_of(Visit& visit, const ActionInfo& action) {
  std::vector<std::string> labels;
  std::ranges::transform(visit.bindings().keys_of(action.action, visit.settings()),
                         std::back_inserter(labels), key_label);
  return labels;
}

Reply list_bindings(Visit& visit) {
  std::vector<std::string> rows;
  for (const ActionInfo& action : all_actions()) {
    const std::string keys = fmt::format("{}", fmt::join(labels_of(visit, action), ", "));
    rows.push_back(fmt::format("{:<18}{:<21} {}", action.name, keys, action.purpose));
  }
  return fmt::format("{}", fmt::join(rows, "\n"));
}

/// Nothing for the usual ones.
std::optional<std::vector<Key>> read_keys(std::span<const std::string> labels) {
  if (is_word(labels, "default")) {
    return std::nullopt;
  }
  std::vector<Key> keys;
  if (!is_word(labels, "none")) {
    for (const std::string& label : labels) {
      keys.push_back(bindable_key(key_labelled(label), label));
    }
  }
  return keys;
}

void save_choice(const Visit& visit, const std::function<void(config::Preferences&)>& change) {
  if (visit.is_kiosk()) {
    return;
  }
  if (const auto refusal = config::change_preferences(config::preferences_file(), change)) {
    throw CommandError(*refusal);
  }
}

Reply run_bind(Session& session, const Words& arguments) {
  Visit& visit = session.visit;
  if (arguments.empty()) {
    return list_bindings(visit);
  }
  const ActionInfo& action = action_named(arguments[0]);
  if (arguments.size() == 1) {
    return json_line({{"keys", labels_of(visit, action)}});
  }
  const std::optional<std::vector<Key>> keys = read_keys(std::span(arguments).subspan(1));
  config::KeyBindings chosen = visit.bindings().chosen();
  rebind(chosen, action, keys);
  visit.bindings() = Bindings(std::move(chosen));
  save_choice(visit, [&](config::Preferences& own) { rebind(own.keys, action, keys); });
  return {};
}

Reply run_prefer(Session& session, const Words& arguments) {
  using enum config::SettingLayer;
  config::Settings& settings = session.visit.settings();
  const std::optional<config::Setting> setting = config::find_setting(arguments[0]);
  if (setting && config::equal_ignoring_case(arguments[1], "default")) {
    settings.clear(*setting, visitor);
    settings.clear(*setting, console);
    save_choice(session.visit,
                [&](config::Preferences& own) { own.settings.clear(*setting, visitor); });
  } else {
    config::Settings typed;
    std::optional<std::string> refusal = typed.set(arguments[0], arguments[1]);
    if (!refusal && session.visit.is_kiosk()) {
      refusal = settings.set(*setting, typed[*setting]);
    } else if (!refusal) {
      refusal = config::prefer(settings, *setting, typed[*setting], config::preferences_file());
    }
    if (refusal) {
      throw CommandError(*refusal);
    }
  }
  session.visit.refresh();
  return {};
}

}  // namespace

std::span<const Command> visitor_commands() {
  using enum Command::Waits;
  static constexpr auto commands = std::to_array<Command>({
      {"mode", "NAME", "switch to orbit, fps or vr", 1, 1, if_headless, run_mode},
      {"bind", "[ACTION [KEY...]]", "list the keys, or choose and save an action's", 0, 9, never,
       run_bind},
      {"prefer", "NAME VALUE", "change a setting, and save it as your own", 2, 2, never,
       run_prefer},
  });
  return commands;
}

}  // namespace vitrine::shell
