// How a Window turns SDL's events into Input.

#include <utility>

#include <SDL.h>

#include "shell/desktop/window.hpp"
#include "shell/input/keyboard.hpp"

namespace vitrine::shell {
namespace {

std::string taken_from_sdl(char* allocated) {
  const std::unique_ptr<char, void (*)(void*)> text(allocated, SDL_free);
  return text ? text.get() : "";
}

// Where the layout has no Latin letters, it is the one in that place on a US keyboard.
char command_of(const SDL_Keysym& key) {
  if ((key.mod & (KMOD_CTRL | KMOD_GUI)) == 0 || (key.mod & KMOD_ALT) != 0) {
    return 0;
  }
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
    return static_cast<char>(key.sym);
  }
  const bool is_letter =
      key.sym > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return is_letter ? static_cast<char>('a' + key.scancode - SDL_SCANCODE_A) : '\0';
}

bool is_paste(const SDL_Keysym& key) {
  return command_of(key) == 'v' || ((key.mod & KMOD_SHIFT) != 0 && key.sym == SDLK_INSERT);
}

// Ctrl+Alt+Shift+Q, by its letter or, where the layout has no such letter, by its place.
bool is_staff_exit(const SDL_Keysym& key) {
  return (key.mod & KMOD_CTRL) != 0 && (key.mod & KMOD_ALT) != 0 && (key.mod & KMOD_SHIFT) != 0 &&
         (key.sym == SDLK_q || key.scancode == SDL_SCANCODE_Q);
}

bool is_echo_of_touch(const SDL_Event& event) {
  const bool button = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
  return (button && event.button.which == SDL_TOUCH_MOUSEID) ||
         (event.type == SDL_MOUSEMOTION && event.motion.which == SDL_TOUCH_MOUSEID);
}

}  // namespace

Input Window::poll() {
  Input input;
  input.keyboard.held = held_;
  mouse_.motion = glm::vec2(0);
  mouse_.wheel = 0;
  mouse_.interrupted = false;
  damaged_ = false;
  const bool left_before = mouse_.left;
  SDL_Event event;
  while (mouse_.left == left_before && SDL_PollEvent(&event) != 0) {
    gamepads_.take(event, input);
    switch (is_echo_of_touch(event) ? Uint32{SDL_FIRSTEVENT} : event.type) {
      case SDL_QUIT:
        closed_ = closed_ || !locked_down_;
        break;
      case SDL_WINDOWEVENT:
        take_window_event(event, input);
        break;
      case SDL_KEYDOWN:
      case SDL_KEYUP:
        take_key_event(event, input.keyboard);
        break;
      case SDL_TEXTINPUT:
        if (!std::exchange(skip_text_, false)) {
          input.keyboard.strokes.push_back({.text = event.text.text});
        }
        break;
      case SDL_MOUSEMOTION:
        take_motion(event);
        break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
        take_button(event);
        break;
      case SDL_FINGERDOWN:
      case SDL_FINGERMOTION:
      case SDL_FINGERUP:
        take_touch(event, input);
        break;
      case SDL_MOUSEWHEEL:
        mouse_.wheel += event.wheel.preciseY;
        break;
      case SDL_DROPFILE:
        take_drop(event, input);
        break;
      case SDL_DROPTEXT:
        SDL_free(event.drop.file);
        break;
      default:
        break;
    }
  }
  gamepads_.read(input);
  input.size = glm::max(size(), 1);
  input.mouse = mouse_;
  return input;
}

void Window::take_touch(const SDL_Event& event, Input& input) const {
  // A trackpad's fingers move the mouse, and are nowhere in the window.
  const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.tfinger.touchId);
  if (event.tfinger.touchId == SDL_MOUSE_TOUCHID || type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
      type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
    return;
  }
  const glm::vec2 position = glm::vec2(event.tfinger.x, event.tfinger.y) * glm::vec2(size());
  input.touches.push_back({event.tfinger.fingerId, position, event.type == SDL_FINGERDOWN});
  if (event.type == SDL_FINGERUP) {
    input.touches.push_back({event.tfinger.fingerId});
  }
}

void Window::take_window_event(const SDL_Event& event, Input& input) {
  switch (event.window.event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
      held_ = {};
      input.touches_lost = true;
      set_captured(false);
      mouse_ = {.position = mouse_.position, .interrupted = mouse_.left};
      break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
      skip_motion_ = true;
      break;
    case SDL_WINDOWEVENT_LEAVE:
      if (!mouse_.left) {
        mouse_.position.reset();
      }
      break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_RESTORED:
      damaged_ = true;
      break;
    default:
      break;
  }
}

void Window::take_key_event(const SDL_Event& event, KeyboardInput& keyboard) {
  const bool down = event.type == SDL_KEYDOWN;
  const bool repeat = event.key.repeat != 0;
  std::optional<Key> key = key_at(event.key.keysym.scancode);
  if (down) {
    closed_ = closed_ || (locked_down_ && is_staff_exit(event.key.keysym));
    // With Shift, the console's key is free to type whatever else it has.
    if (key == Key::grave && typing_ && (event.key.keysym.mod & KMOD_SHIFT) != 0) {
      key.reset();
    }
    skip_text_ = key == Key::grave && !typing_;
    if (typing_ && is_paste(event.key.keysym)) {
      keyboard.strokes.push_back({.text = taken_from_sdl(SDL_GetClipboardText())});
      return;
    }
  }
  if (!key) {
    return;
  }
  if (!down) {
    held_.set(*key, false);
    return;
  }
  keyboard.strokes.push_back({.key = key,
                              .repeat = repeat,
                              .shift = (event.key.keysym.mod & KMOD_SHIFT) != 0,
                              .command = command_of(event.key.keysym)});
  if (!typing_ && !repeat) {
    held_.set(*key, true);
    keyboard.held.set(*key, true);
  }
}

// While another program drags, this one is not told how the mouse moves.
void Window::take_drop(const SDL_Event& event, Input& input) {
  input.dropped.push_back(taken_from_sdl(event.drop.file));
  glm::ivec2 cursor(0);
  glm::ivec2 corner(0);
  SDL_GetGlobalMouseState(&cursor.x, &cursor.y);
  SDL_GetWindowPosition(window_.get(), &corner.x, &corner.y);
  mouse_.position = (glm::vec2(cursor - corner) + 0.5F) * pixels_per_coordinate();
}

void Window::take_motion(const SDL_Event& event) {
  mouse_.position = (glm::vec2(event.motion.x, event.motion.y) + 0.5F) * pixels_per_coordinate();
  // The first motion after a capture holds the cursor's jump to the middle.
  if (!std::exchange(skip_motion_, false)) {
    mouse_.motion += glm::vec2(event.motion.xrel, event.motion.yrel);
  }
}

void Window::take_button(const SDL_Event& event) {
  const bool down = event.type == SDL_MOUSEBUTTONDOWN;
  if (event.button.button == SDL_BUTTON_RIGHT) {
    mouse_.right = down;
  } else if (event.button.button != SDL_BUTTON_LEFT) {
    return;
  } else if (down && click_captures_ && !mouse_.captured && !capture_refused_) {
    set_captured(true);
  } else {
    mouse_.left = down;
    if (down) {
      mouse_.position =
          (glm::vec2(event.button.x, event.button.y) + 0.5F) * pixels_per_coordinate();
    }
  }
}

}  // namespace vitrine::shell
