#include "shell/controls/bindings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "camera/comfort/dead_zone.hpp"
#include "config/names.hpp"
#include "exhibits/scene/exhibit.hpp"
#include "shell/input/keyboard.hpp"

namespace vitrine::shell {
namespace {

constexpr auto actions = std::to_array<ActionInfo>({
    {Action::forward, "forward", "W", "", "walk, or in orbit move in"},
    {Action::back, "back", "S", "", "walk back, or in orbit move out"},
    {Action::left, "left", "A", "Q", "step or circle to the left"},
    {Action::right, "right", "D", "E", "step or circle to the right"},
    {Action::up, "up", "Up,Pad Up", "", "walk, rise in orbit, or nudge"},
    {Action::down, "down", "Down,Pad Down", "", "walk back, sink in orbit, or nudge"},
    {Action::turn_left, "turn_left", "Left,Pad Left", "A,Left,Pad Left", "turn, circle or nudge"},
    {Action::turn_right, "turn_right", "Right,Pad Right", "D,Right,Pad Right",
     "turn, circle or nudge"},
    {Action::look_up, "look_up", "PageUp", "", "look up"},
    {Action::look_down, "look_down", "PageDown", "", "look down"},
    {Action::run, "run", "Shift,Pad LS", "", "run, nudge finely, or switch modes backwards"},
    {Action::jump, "jump", "Space,Pad RT", "", "jump"},
    {Action::crouch, "crouch", "Ctrl,Pad RS", "", "crouch"},
    {Action::zoom, "zoom", "Z,Pad LT", "", "zoom while held"},
    {Action::next_piece, "next_piece", "N,Pad RB", "", "glide to the next exhibit"},
    {Action::previous_piece, "previous_piece", "B,Pad LB", "", "glide to the previous exhibit"},
    {Action::next_control, "next_control", "C,Pad Y", "", "mark the next control"},
    {Action::previous_control, "previous_control", "X,Pad X", "", "mark the previous control"},
    {Action::press, "press", "Enter,Pad A", "", "press what is marked, or under the reticle"},
    {Action::cancel, "cancel", "Pad B", "", "as Esc: close, unmark, or free the mouse"},
    {Action::home, "home", "Home", "", "glide back to the start"},
    {Action::menu, "menu", "M,Pad Start", "", "open or close the menu"},
    {Action::mode, "mode", "Tab,Pad Back", "", "switch to the next mode"},
    {Action::help, "help", "F1", "", "list the controls"},
    {Action::fullscreen, "fullscreen", "F11", "", "fill the screen"},
    {Action::screenshot, "screenshot", "F12", "", "save a screenshot"},
    {Action::tour, "tour", "T,F5", "", "start, resume or end a tour"},
    {Action::language, "language", "L", "", "switch to the next language"},
    {Action::play, "play", "P", "", "play or pause"},
    {Action::page_back, "page_back", "[", "", "turn back a page, or go back 10 seconds"},
    {Action::page_forward, "page_forward", "]", "", "turn the page, or skip 10 seconds"},
    {Action::reader, "reader", "R", "", "open or close the caption"},
    {Action::follow, "follow", "F", "", "follow the presenter, or as presenter gather everyone"},
    {Action::invite, "invite", "J", "", "show or put away the link of a shared visit"},
    {Action::edit, "edit", "F2", "", "start or stop editing"},
});
static_assert(actions.size() == static_cast<std::size_t>(Action::none));

std::vector<Key> keys_listed(std::string_view names) {
  std::vector<Key> keys;
  while (!names.empty()) {
    const std::size_t comma = std::min(names.find(','), names.size());
    keys.push_back(key_named(names.substr(0, comma)).value());
    names.remove_prefix(std::min(comma + 1, names.size()));
  }
  return keys;
}

}  // namespace

std::span<const ActionInfo> all_actions() {
  return actions;
}

const ActionInfo& action_named(std::string_view name) {
  std::vector<std::string> names;
  for (const ActionInfo& info : actions) {
    if (config::equal_ignoring_case(info.name, name)) {
      return info;
    }
    names.emplace_back(info.name);
  }
  throw exhibits::CommandError(
      fmt::format("there is no action \"{}\"; {}", name, config::suggest_name(name, names)));
}

void rebind(config::KeyBindings& chosen, const ActionInfo& action,
            const std::optional<std::vector<Key>>& keys) {
  const std::string name(action.name);
  chosen.erase(name);
  const std::vector<Key> wanted = keys.value_or(keys_listed(action.usual_keys));
  for (auto& [other, names] : chosen) {
    std::erase_if(names, [&](const std::string& each) {
      return std::count(wanted.begin(), wanted.end(), key_named(each)) > 0;
    });
  }
  if (keys) {
    std::ranges::transform(*keys, std::back_inserter(chosen[name]), key_name);
  }
}

Bindings::Bindings(config::KeyBindings chosen) : chosen_(std::move(chosen)) {
  EnumSet<Action> rebound;
  for (const auto& [action, keys] : chosen_) {
    try {
      add_chosen(action, keys, rebound);
    } catch (const exhibits::CommandError& error) {
      problems_.emplace_back(error.what());
    }
  }
  classic_ = usual_;
  for (const ActionInfo& info : actions) {
    for (const bool classic : {false, true}) {
      const bool differs = classic && !info.classic_keys.empty();
      for (const Key key : keys_listed(differs ? info.classic_keys : info.usual_keys)) {
        if (!rebound.has(info.action)) {
          add(key, info.action, classic);
        }
      }
    }
  }
}

// An action with a slip in its list keeps its usual keys, so that no slip leaves it with none.
void Bindings::add_chosen(const std::string& action, const std::vector<std::string>& keys,
                          EnumSet<Action>& rebound) {
  const ActionInfo& info = action_named(action);
  std::vector<Key> known;
  known.reserve(keys.size());
  for (const std::string& name : keys) {
    known.push_back(bindable_key(key_named(name), name));
  }
  rebound.set(info.action, true);
  for (const Key key : known) {
    const auto taken = std::ranges::find(usual_, key, &Binding::key);
    if (taken != usual_.end() && taken->action != info.action) {
      problems_.push_back(
          fmt::format("{} is bound to another action besides \"{}\"; take it from one of them",
                      key_name(key), action));
    }
    add(key, info.action, false);
  }
}

void Bindings::add(Key key, Action action, bool classic) {
  std::vector<Binding>& table = classic ? classic_ : usual_;
  if (std::ranges::count(table, key, &Binding::key) == 0) {
    table.push_back({key, action});
  }
}

const std::vector<Bindings::Binding>& Bindings::in_force(const config::Settings& settings) const {
  return settings.on(config::Setting::cl_classic_keys) ? classic_ : usual_;
}

Action Bindings::action_of(Key key, const config::Settings& settings) const {
  if (key == Key::escape) {
    return Action::cancel;
  }
  const std::vector<Binding>& table = in_force(settings);
  const auto found = std::ranges::find(table, key, &Binding::key);
  return found == table.end() ? Action::none : found->action;
}

std::vector<Key> Bindings::keys_of(Action action, const config::Settings& settings) const {
  std::vector<Key> keys;
  for (const Binding& binding : in_force(settings)) {
    if (binding.action == action) {
      keys.push_back(binding.key);
    }
  }
  return keys;
}

Intent Bindings::intent_of(const Input& input, const config::Settings& settings) const {
  const double dead_zone = settings[config::Setting::cl_stick_dead_zone];
  Intent intent{.look = camera::beyond_dead_zone(input.gamepad.right_stick, dead_zone)};
  intent.look *= glm::length(intent.look);  // so that a slight push aims finely
  if (settings.on(config::Setting::cl_invert_look)) {
    intent.look.y = -intent.look.y;
  }
  for (const Binding& binding : in_force(settings)) {
    if (input.keyboard.held.has(binding.key)) {
      intent.held.set(binding.action, true);
    }
  }
  for (const Keystroke& stroke : input.keyboard.strokes) {
    if (stroke.key && !stroke.repeat) {
      intent.begun.push_back(action_of(*stroke.key, settings));
    }
  }
  return intent;
}

}  // namespace vitrine::shell
