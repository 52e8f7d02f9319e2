#pragma once

#include <memory>
#include <vector>

#include "shell/input/input.hpp"

union SDL_Event;

namespace vitrine::shell {

/// Every gamepad that is plugged in, now or later, acting as one. Its buttons arrive as keys.
class Gamepads {
 public:
  Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  ~Gamepads();

  /// Give it every event of a frame, and then `read` the same input.
  void take(const SDL_Event& event, Input& input);
  void read(Input& input);

 private:
  struct Pad;
  std::vector<Pad> pads_;
  KeySet triggers_;  // those that are pulled
};

}  // namespace vitrine::shell
