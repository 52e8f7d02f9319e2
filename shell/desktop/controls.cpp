#include "shell/desktop/controls.hpp"

#include "shell/desktop/keyboard.hpp"

namespace vitrine::shell {
namespace {

std::string labels(std::initializer_list<Key> keys) {
  std::string text;
  for (const Key key : keys) {
    text += (text.empty() ? "" : " ") + key_label(key);
  }
  return text;
}

}  // namespace

std::vector<Control> list_controls(bool on_foot, const config::Settings& settings) {
  std::vector<Control> controls;
  if (!on_foot) {
    controls = {{"Drag, or arrows", "Circle round"},
                {"Wheel, or " + labels({Key::w, Key::s}), "Move in and out"}};
  } else {
    if (settings.on(config::Setting::cl_classic_keys)) {
      controls = {{labels({Key::w, Key::s}), "Walk"},
                  {labels({Key::a, Key::d}), "Turn"},
                  {labels({Key::q, Key::e}), "Step sideways"}};
    } else {
      controls = {{labels({Key::w, Key::a, Key::s, Key::d}), "Walk"}};
    }
    controls.push_back({"Arrows", "Walk and turn"});
    if (settings.on(config::Setting::sv_run_speed)) {
      controls.push_back({"Shift", "Run"});
    }
    if (settings.on(config::Setting::sv_jump_height)) {
      controls.push_back({"Space", "Jump"});
    }
    if (settings.on(config::Setting::sv_crouch)) {
      controls.push_back({"Ctrl", "Crouch"});
    }
    controls.push_back({"Mouse", "Look round, after a click; Esc frees it"});
  }
  controls.insert(controls.end(), {{"Click a piece", "Glide up to it"},
                                   {"Drag", "Move a control, or turn a piece up close"},
                                   {"Right button", "Zoom"},
                                   {"Home", "Back to the start"},
                                   {key_label(Key::grave) + " (left of 1)", "Console"},
                                   {"F11", "Full screen"},
                                   {"F12", "Save a screenshot"},
                                   {"F1", "Close this"}});
  return controls;
}

std::string controls_hint(bool on_foot, bool captured) {
  if (!on_foot) {
    return "Drag to circle  ·  Click a piece to glide to it  ·  F1 for help";
  }
  const std::string walk = labels({Key::w, Key::a, Key::s, Key::d}) + " to walk";
  return captured ? walk + "  ·  Click a piece to glide to it  ·  Esc frees the mouse"
                  : "Click to look round  ·  " + walk + "  ·  F1 for help";
}

}  // namespace vitrine::shell
