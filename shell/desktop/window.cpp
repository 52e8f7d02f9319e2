#include "shell/desktop/window.hpp"

#include <stdexcept>
#include <utility>

#include <SDL.h>
#include <SDL_vulkan.h>
#include <fmt/format.h>

#include "shell/input/keyboard.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {
namespace {

std::string clipboard_text() {
  const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
  return text ? text.get() : "";
}

bool is_paste(const SDL_Keysym& key) {
  const bool command = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
  return (command && key.sym == SDLK_v) || ((key.mod & KMOD_SHIFT) != 0 && key.sym == SDLK_INSERT);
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

// Text input is off while walking, so that no input method takes the keys. It must come on as soon
// as SDL meets the console's key, or whatever else was typed during a slow frame would be lost.
int start_text_at_console_key(void* /*unused*/, SDL_Event* event) {
  if (event->type == SDL_KEYDOWN && key_at(event->key.keysym.scancode) == Key::grave &&
      SDL_IsTextInputActive() == SDL_FALSE) {
    SDL_StartTextInput();
  }
  return 0;
}

SDL_Window* create_window(const std::string& title, glm::ivec2 size, bool fullscreen) {
  if (SDL_Rect screen{}; size == Window::whole_screen && SDL_GetDisplayBounds(0, &screen) == 0) {
    size = {screen.w, screen.h};
  }
  return SDL_CreateWindow((title.empty() ? "Vitrine" : title + " – Vitrine").c_str(),
                          SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                          SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                              (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
}

}  // namespace

Window::Video::Video() {
#ifdef __linux__
  // Left to itself, SDL falls back on drivers that show nothing.
  const bool wayland = SDL_getenv("WAYLAND_DISPLAY") != nullptr;
  SDL_SetHint(SDL_HINT_VIDEODRIVER, wayland ? "x11,wayland" : "x11");
#endif
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
    SDL_Quit();
    throw std::runtime_error(
        "There is no display to open a window on; run this from a desktop, or draw offscreen with "
        "--headless --exec 'screenshot view.png'.");
  }
  SDL_StopTextInput();
  SDL_AddEventWatch(start_text_at_console_key, nullptr);
}

Window::Video::~Video() {
  SDL_Quit();
}

Window::Window(const std::string& title, glm::ivec2 size, bool fullscreen)
    : window_(create_window(title, size, fullscreen), SDL_DestroyWindow),
      hand_cursor_(nullptr, SDL_FreeCursor) {
  if (!window_) {
    throw render::vulkan::GraphicsError(
        fmt::format("No Vulkan driver can draw in a window ({}); install your GPU's driver, or the "
                    "package mesa-vulkan-drivers.",
                    SDL_GetError()));
  }
  hand_cursor_.reset(SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND));
}

render::vulkan::DeviceSource Window::with_surface(render::vulkan::DeviceSource source) const {
  unsigned count = 0;
  SDL_Vulkan_GetInstanceExtensions(window_.get(), &count, nullptr);
  std::vector<const char*> names(count);
  SDL_Vulkan_GetInstanceExtensions(window_.get(), &count, names.data());
  source.instance_extensions.insert(source.instance_extensions.end(), names.begin(), names.end());
  source.create_surface = [window = window_.get()](VkInstance instance) {
    VkSurfaceKHR surface = VK_NULL_HANDLE;
    if (SDL_Vulkan_CreateSurface(window, instance, &surface) != SDL_TRUE) {
      throw render::vulkan::GraphicsError(fmt::format(
          "Vulkan cannot draw in the window ({}); update your GPU's driver", SDL_GetError()));
    }
    return surface;
  };
  return source;
}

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
      keyboard.strokes.push_back({.text = clipboard_text()});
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
  keyboard.strokes.push_back({.key = key, .repeat = repeat});
  if (!typing_ && !repeat) {
    held_.set(*key, true);
    keyboard.held.set(*key, true);
  }
}

void Window::take_motion(const SDL_Event& event) {
  mouse_.position = (glm::vec2(event.motion.x, event.motion.y) + 0.5F) * pixels_per_unit();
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
      mouse_.position = (glm::vec2(event.button.x, event.button.y) + 0.5F) * pixels_per_unit();
    }
  }
}

void Window::await_event(std::chrono::milliseconds longest) {
  SDL_WaitEventTimeout(nullptr, static_cast<int>(longest.count()));
}

glm::ivec2 Window::size() const {
  glm::ivec2 pixels{0};
  SDL_Vulkan_GetDrawableSize(window_.get(), &pixels.x, &pixels.y);
  return pixels;
}

float Window::pixels_per_unit() const {
  int width = 0;
  SDL_GetWindowSize(window_.get(), &width, nullptr);
  return width > 0 ? static_cast<float>(size().x) / static_cast<float>(width) : 1;
}

double Window::refresh_period() const {
  constexpr int usual_rate = 60;
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  // A faster monitor is no reason to give up detail.
  return 1.0 / (mode.refresh_rate > 0 ? std::min(mode.refresh_rate, usual_rate) : usual_rate);
}

bool Window::visible() const {
  const glm::ivec2 pixels = size();
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0 &&
         pixels.x > 0 && pixels.y > 0;
}

void Window::set_click_captures(bool captures) {
  click_captures_ = captures;
  if (!captures) {
    set_captured(false);
  }
}

void Window::set_captured(bool captured) {
  if (captured == mouse_.captured) {
    return;
  }
  if (SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE) != 0 && captured) {
    capture_refused_ = true;
    tell(fmt::format("vitrine: the mouse cannot be captured ({}); turn with the arrow keys",
                     SDL_GetError()));
    return;
  }
  mouse_.captured = captured;
  mouse_.motion = glm::vec2(0);
  skip_motion_ = captured;
}

void Window::set_typing(bool typing) {
  if (typing_ == typing && (SDL_IsTextInputActive() == SDL_TRUE) == typing) {
    return;
  }
  typing_ = typing;
  held_ = {};
  if (typing) {
    SDL_StartTextInput();
  } else {
    SDL_StopTextInput();
  }
}

void Window::show_hand_cursor(bool hand) {
  if (std::exchange(hand_, hand) != hand) {
    SDL_SetCursor(hand && hand_cursor_ ? hand_cursor_.get() : SDL_GetDefaultCursor());
  }
}

void Window::lock_down() {
  locked_down_ = true;
  SDL_SetHint(SDL_HINT_ALLOW_ALT_TAB_WHILE_GRABBED, "0");
  SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
  SDL_SetWindowKeyboardGrab(window_.get(), SDL_TRUE);
}

void Window::toggle_fullscreen() {
  if (locked_down_) {
    return;
  }
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace vitrine::shell
