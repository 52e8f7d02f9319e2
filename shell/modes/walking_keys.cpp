#include "shell/modes/walking_keys.hpp"

namespace vitrine::shell {

camera::MoveInput move_input_of(const Input& input, const config::Settings& settings) {
  if (input.scripted) {
    return *input.scripted;
  }
  const KeySet& held = input.keyboard.held;
  const auto axis = [](bool positive, bool negative) {
    return (positive ? 1.0 : 0.0) - (negative ? 1.0 : 0.0);
  };
  const bool classic = settings.on(config::Setting::cl_classic_keys);
  return {
      .forward =
          axis(held.has(Key::w) || held.has(Key::up), held.has(Key::s) || held.has(Key::down)),
      .right = axis(held.has(classic ? Key::e : Key::d), held.has(classic ? Key::q : Key::a)),
      .turn_left = axis(held.has(Key::left) || (classic && held.has(Key::a)),
                        held.has(Key::right) || (classic && held.has(Key::d))),
      .run = held.has(Key::shift),
      .jump = held.has(Key::space),
      .crouch = held.has(Key::control),
  };
}

}  // namespace vitrine::shell
