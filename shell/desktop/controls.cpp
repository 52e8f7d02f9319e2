#include "shell/desktop/controls.hpp"

#include <algorithm>
#include <utility>

#include "shell/input/keyboard.hpp"

namespace vitrine::shell {
namespace {

using config::Setting;
using enum Action;

/// The first key of each action on the device in use; empty if none has one.
std::string labels(const Situation& now, std::initializer_list<Action> actions) {
  std::string text;
  for (const Action action : actions) {
    const std::vector<Key> keys = now.bindings.keys_of(action, now.settings);
    const auto key = std::ranges::find(keys, now.device == Device::gamepad, is_pad_button);
    if (key != keys.end()) {
      const std::size_t prefix = is_pad_button(*key) ? std::string_view("Pad ").size() : 0;
      text += (text.empty() ? "" : " ") + key_label(*key).substr(prefix);
    }
  }
  return text;
}

std::string walking_labels(const Situation& now) {
  return now.device == Device::gamepad ? now.prompts("Left stick")
                                       : labels(now, {forward, left, back, right});
}

std::string either(const Situation& now, const std::string& gesture, const std::string& keys) {
  return keys.empty() ? gesture : now.prompts("{gesture}, or {keys}", gesture, keys);
}

std::vector<Control> moving_controls(const Situation& now) {
  const exhibits::Prompts& prompts = now.prompts;
  const bool pad = now.device == Device::gamepad;
  if (!now.on_foot) {
    return {
        {pad ? prompts("Right stick")
             : either(now, prompts("Drag"), labels(now, {turn_left, turn_right, up, down})),
         prompts("Circle round")},
        {pad ? prompts("Left stick") : either(now, prompts("Wheel"), labels(now, {forward, back})),
         prompts("Move in and out")}};
  }
  const auto if_on = [&](Setting setting, Action action) {
    return now.settings.on(setting) ? labels(now, {action}) : "";
  };
  return {{walking_labels(now), prompts("Walk")},
          {labels(now, {turn_left, turn_right, look_up, look_down}), prompts("Turn")},
          {pad ? prompts("Right stick") : prompts("Mouse"),
           pad ? prompts("Look round") : prompts("Look round, after a click; Esc frees it")},
          {if_on(Setting::sv_run_speed, run), prompts("Run")},
          {if_on(Setting::sv_jump_height, jump), prompts("Jump")},
          {if_on(Setting::sv_crouch, crouch), prompts("Crouch")}};
}

struct HintPart {
  std::string_view english;
  std::optional<std::string> keys;  // for its slot, if it has one
};

/// Leaves out whatever has no key.
std::string hint_of(const Situation& now, std::initializer_list<HintPart> parts) {
  std::string text;
  for (const auto& [english, keys] : parts) {
    if (!keys || !keys->empty()) {
      text.append(text.empty() ? "" : "  ·  ").append(now.prompts(english, keys.value_or("")));
    }
  }
  return text;
}

}  // namespace

Device device_in_use(const Input& input, const config::Settings& settings, Device latest) {
  const float tilt =
      std::max(glm::length(input.gamepad.left_stick), glm::length(input.gamepad.right_stick));
  if (!input.touches.empty()) {
    return Device::touch;
  }
  if (!input.keyboard.strokes.empty()) {
    const std::optional<Key> key = input.keyboard.strokes.back().key;
    return key && is_pad_button(*key) ? Device::gamepad : Device::keyboard;
  }
  if (tilt > settings[Setting::cl_stick_dead_zone]) {
    return Device::gamepad;
  }
  return input.mouse.left ? Device::keyboard : latest;
}

std::vector<Control> list_controls(const Situation& now) {
  const exhibits::Prompts& prompts = now.prompts;
  const bool pad = now.device == Device::gamepad;
  const std::string zoom_key = labels(now, {zoom});
  std::vector<Control> controls = moving_controls(now);
  controls.insert(
      controls.end(),
      {{pad ? "" : prompts("Click a piece"), prompts("Glide up to it")},
       {pad ? "" : prompts("Drag"), prompts("Move a control, or turn a piece up close")},
       {labels(now, {next_piece, previous_piece}), prompts("Next and previous piece")},
       {labels(now, {next_control, previous_control}),
        prompts("Mark a control, which the arrows nudge")},
       {labels(now, {press}), prompts("Press")},
       {pad ? zoom_key : either(now, prompts("Right button"), zoom_key), prompts("Zoom")},
       {labels(now, {reader}), prompts("Caption")},
       {labels(now, {home}), prompts("Back to the start")},
       {labels(now, {mode}), prompts("Orbit, walk or headset")},
       {labels(now, {menu}), prompts("Menu")},
       {now.has_tours ? labels(now, {tour}) : "", prompts("Take a tour")},
       {now.has_tours && !pad ? key_label(Key::page_up) + ' ' + key_label(Key::page_down) : "",
        prompts("Previous and next step of a tour")},
       {now.has_player ? labels(now, {play, page_back, page_forward}) : "",
        prompts("Play or pause, go back, and skip ahead")},
       {now.has_steps ? labels(now, {page_back, page_forward}) : "",
        prompts("Previous and next page or note")},
       {now.hosts ? labels(now, {invite}) : "", prompts("Invite")},
       {now.hosts ? labels(now, {follow}) : "", prompts("Gather everyone")},
       {now.has_joined ? labels(now, {follow}) : "", prompts("Follow")},
       {now.has_languages ? labels(now, {language}) : "", prompts("Language")},
       {pad ? "" : prompts("{key} (left of 1)", key_label(Key::grave)), prompts("Console")},
       {labels(now, {edit}), prompts("Edit")},
       {labels(now, {fullscreen}), prompts("Full screen")},
       {labels(now, {screenshot}), prompts("Save a screenshot")},
       {labels(now, {help}), prompts("Close this")}});
  std::erase_if(controls, [](const Control& control) { return control.keys.empty(); });
  return controls;
}

std::string controls_hint(const Situation& now) {
  const bool pad = now.device == Device::gamepad;
  const HintPart to_walk{"{keys} to walk", walking_labels(now)};
  const HintPart to_glide{"Click a piece to glide to it"};
  const HintPart for_help{"{keys} for help", labels(now, {help})};
  if (now.device == Device::touch) {
    return hint_of(
        now, {{"Tap a piece or the floor to glide there"}, {"Drag to look"}, {"Pinch to zoom"}});
  }
  if (now.marking) {
    return hint_of(now, {{"{keys} to step", labels(now, {next_control, previous_control})},
                         {"{keys} to press", labels(now, {press})},
                         {"{keys} to nudge", labels(now, {turn_left, turn_right})},
                         {"{keys} to leave", pad ? labels(now, {cancel}) : "Esc"}});
  }
  if (pad) {
    return hint_of(now, {{"Sticks to move and look"},
                         {"{keys} for pieces", labels(now, {previous_piece, next_piece})},
                         {"{keys} for controls", labels(now, {previous_control, next_control})},
                         {"{keys} for the menu", labels(now, {menu})}});
  }
  if (!now.on_foot) {
    return hint_of(now, {{"Drag to circle"}, to_glide, for_help});
  }
  return now.captured ? hint_of(now, {to_walk, to_glide, {"Esc frees the mouse"}})
                      : hint_of(now, {{"Click to look round"}, to_walk, for_help});
}

std::string typing_hint(const Situation& now) {
  return hint_of(now, {{"Type a formula"}, {"Enter to finish"}, {"{keys} to leave", "Esc"}});
}

std::optional<std::string> HintWatch::news(const Situation& now, bool typing, bool wanted) {
  const std::tuple causes(now.device,
                          std::array{now.on_foot, now.captured, now.marking, typing, wanted,
                                     now.settings.on(Setting::cl_classic_keys)},
                          now.prompts);
  if (std::exchange(worded_for_, causes) == causes && keys_ == now.bindings.chosen()) {
    return std::nullopt;
  }
  keys_ = now.bindings.chosen();
  std::string hint;
  if (wanted) {
    hint = typing ? typing_hint(now) : controls_hint(now);
  }
  return std::exchange(hint_, hint) == hint ? std::nullopt : std::optional(hint);
}

}  // namespace vitrine::shell
