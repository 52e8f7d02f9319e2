#include "shell/desktop/gamepads.hpp"

#include <algorithm>

#include <SDL.h>

namespace vitrine::shell {
namespace {

constexpr int plain_buttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;

Key pad_button(int number) {
  return static_cast<Key>(static_cast<int>(Key::first_pad_button) + number);
}

void press_pad_button(Key key, KeyboardInput& keyboard) {
  keyboard.strokes.push_back({.key = key});
  keyboard.held.set(key, true);
}

float axis_of(SDL_GameController* pad, SDL_GameControllerAxis axis) {
  return static_cast<float>(SDL_GameControllerGetAxis(pad, axis)) / SDL_JOYSTICK_AXIS_MAX;
}

// The drift of several idle pads must not add up.
void keep_further(glm::vec2& stick, glm::vec2 other) {
  if (glm::length(other) > glm::length(stick)) {
    stick = other;
  }
}

}  // namespace

struct Gamepads::Pad {
  std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> device;
};

// Where this fails there are no gamepads, which is no reason not to visit. SDL announces those
// that are there already as it does later ones.
Gamepads::Gamepads() {
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() {
  pads_.clear();
  SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::take(const SDL_Event& event, Input& input) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    if (SDL_GameController* device = SDL_GameControllerOpen(event.cdevice.which)) {
      pads_.push_back({{device, SDL_GameControllerClose}});
    }
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    std::erase_if(pads_, [](const Pad& pad) {
      return SDL_GameControllerGetAttached(pad.device.get()) == SDL_FALSE;
    });
  } else if (event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button < plain_buttons) {
    press_pad_button(pad_button(event.cbutton.button), input.keyboard);
  }
}

void Gamepads::read(Input& input) {
  glm::vec2 pulls(0);
  for (const Pad& pad : pads_) {
    SDL_GameController* device = pad.device.get();
    keep_further(input.gamepad.left_stick, {axis_of(device, SDL_CONTROLLER_AXIS_LEFTX),
                                            -axis_of(device, SDL_CONTROLLER_AXIS_LEFTY)});
    keep_further(input.gamepad.right_stick, {axis_of(device, SDL_CONTROLLER_AXIS_RIGHTX),
                                             -axis_of(device, SDL_CONTROLLER_AXIS_RIGHTY)});
    pulls = glm::max(pulls, {axis_of(device, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                             axis_of(device, SDL_CONTROLLER_AXIS_TRIGGERRIGHT)});
    for (int button = 0; button < plain_buttons; ++button) {
      if (SDL_GameControllerGetButton(device, static_cast<SDL_GameControllerButton>(button)) != 0) {
        input.keyboard.held.set(pad_button(button), true);
      }
    }
  }
  for (const int side : {0, 1}) {
    const Key key = pad_button(plain_buttons + side);
    const bool pulled = pulls[side] > (triggers_.has(key) ? 0.4F : 0.6F);
    if (pulled && !triggers_.has(key)) {
      press_pad_button(key, input.keyboard);
    }
    triggers_.set(key, pulled);
    input.keyboard.held.set(key, pulled);
  }
}

}  // namespace vitrine::shell
