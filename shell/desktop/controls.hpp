#pragma once

#include <array>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "exhibits/language/prompts.hpp"
#include "shell/controls/bindings.hpp"
#include "shell/overlay/help_sheet.hpp"

// The controls in words, with the keys that are bound, named by the visitor's layout.
namespace vitrine::shell {

enum class Device { keyboard, gamepad, touch };

/// The device that was used in this frame, or else `latest`.
Device device_in_use(const Input& input, const config::Settings& settings, Device latest);

/// What the wording depends on.
struct Situation {
  const Bindings& bindings;
  const config::Settings& settings;
  Device device = Device::keyboard;
  bool on_foot = false;
  bool captured = false;
  bool marking = false;
  exhibits::Prompts prompts;
  bool has_tours = false;
  bool has_languages = false;
  bool has_player = false;  // in focus
  bool has_steps = false;   // pages or annotations, likewise
  bool hosts = false;
  bool has_joined = false;
};

std::vector<Control> list_controls(const Situation& now);

/// The one line that a newcomer needs just now.
std::string controls_hint(const Situation& now);
/// The line for one who is typing a formula.
std::string typing_hint(const Situation& now);

/// Words the hint only when something that it depends on has changed, and not in every frame.
class HintWatch {
 public:
  /// The hint, if it is not the last one. It is empty unless `wanted`.
  std::optional<std::string> news(const Situation& now, bool typing, bool wanted);

 private:
  std::optional<std::tuple<Device, std::array<bool, 6>, exhibits::Prompts>> worded_for_;
  config::KeyBindings keys_;
  std::string hint_;
};

}  // namespace vitrine::shell
