#include "shell/desktop/controls.hpp"

#include <algorithm>

#include "shell/desktop/keyboard.hpp"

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
  return now.device == Device::gamepad ? "Left stick" : labels(now, {forward, left, back, right});
}

std::vector<Control> moving_controls(const Situation& now) {
  const bool pad = now.device == Device::gamepad;
  if (!now.on_foot) {
    return {{pad ? "Right stick" : "Drag, or " + labels(now, {turn_left, turn_right, up, down}),
             "Circle round"},
            {pad ? "Left stick" : "Wheel, or " + labels(now, {forward, back}), "Move in and out"}};
  }
  const auto if_on = [&](Setting setting, Action action) {
    return now.settings.on(setting) ? labels(now, {action}) : "";
  };
  return {{walking_labels(now), "Walk"},
          {labels(now, {turn_left, turn_right, look_up, look_down}), "Turn"},
          {pad ? "Right stick" : "Mouse",
           pad ? "Look round" : "Look round, after a click; Esc frees it"},
          {if_on(Setting::sv_run_speed, run), "Run"},
          {if_on(Setting::sv_jump_height, jump), "Jump"},
          {if_on(Setting::sv_crouch, crouch), "Crouch"}};
}

/// Leaves out whatever has no key.
std::string hint_of(std::initializer_list<Control> parts) {
  std::string text;
  for (const auto& [keys, effect] : parts) {
    if (!keys.empty()) {
      text.append(text.empty() ? "" : "  ·  ").append(keys).append(" ").append(effect);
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
  const bool pad = now.device == Device::gamepad;
  const std::string zoom_key = labels(now, {zoom});
  std::vector<Control> controls = moving_controls(now);
  controls.insert(
      controls.end(),
      {{pad ? "" : "Click a piece", "Glide up to it"},
       {pad ? "" : "Drag", "Move a control, or turn a piece up close"},
       {labels(now, {next_piece, previous_piece}), "Next and previous piece"},
       {labels(now, {next_control, previous_control}), "Mark a control, which the arrows nudge"},
       {labels(now, {press}), "Press"},
       {pad ? zoom_key : "Right button" + (zoom_key.empty() ? "" : ", or " + zoom_key), "Zoom"},
       {labels(now, {home}), "Back to the start"},
       {labels(now, {mode}), "Orbit, walk or headset"},
       {labels(now, {menu}), "Menu"},
       {pad ? "" : key_label(Key::grave) + " (left of 1)", "Console"},
       {labels(now, {fullscreen}), "Full screen"},
       {labels(now, {screenshot}), "Save a screenshot"},
       {labels(now, {help}), "Close this"}});
  std::erase_if(controls, [](const Control& control) { return control.keys.empty(); });
  return controls;
}

std::string controls_hint(const Situation& now) {
  const bool pad = now.device == Device::gamepad;
  const Control to_walk{walking_labels(now), "to walk"};
  const Control to_glide{"Click a piece", "to glide to it"};
  const Control for_help{labels(now, {help}), "for help"};
  if (now.device == Device::touch) {
    return "Tap a piece or the floor to glide there  ·  Drag to look  ·  Pinch to zoom";
  }
  if (now.marking) {
    return hint_of({{labels(now, {next_control, previous_control}), "to step"},
                    {labels(now, {press}), "to press"},
                    {labels(now, {turn_left, turn_right}), "to nudge"},
                    {pad ? labels(now, {cancel}) : "Esc", "to leave"}});
  }
  if (pad) {
    return hint_of({{"Sticks", "to move and look"},
                    {labels(now, {previous_piece, next_piece}), "for pieces"},
                    {labels(now, {previous_control, next_control}), "for controls"},
                    {labels(now, {menu}), "for the menu"}});
  }
  if (!now.on_foot) {
    return hint_of({{"Drag", "to circle"}, to_glide, for_help});
  }
  return now.captured ? hint_of({to_walk, to_glide, {"Esc", "frees the mouse"}})
                      : hint_of({{"Click", "to look round"}, to_walk, for_help});
}

}  // namespace vitrine::shell
