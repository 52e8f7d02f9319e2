#include "shell/desktop/window.hpp"

#include <stdexcept>
#include <utility>

#include <SDL.h>
#include <SDL_vulkan.h>
#include <fmt/format.h>

#include "config/platform/advice.hpp"
#include "shell/input/keyboard.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {
namespace {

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
  // There may be no window manager to stretch it over the screen.
  if (SDL_Rect screen{};
      (fullscreen || size == Window::whole_screen) && SDL_GetDisplayBounds(0, &screen) == 0) {
    size = {screen.w, screen.h};
  }
  return SDL_CreateWindow((title.empty() ? "Vitrine" : title + " – Vitrine").c_str(),
                          SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                          SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                              (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
}

}  // namespace

Window::Video::Video([[maybe_unused]] bool always_fullscreen) {
#ifdef __linux__
  // Left to itself, SDL falls back on drivers that show nothing. X11 comes first, since not every
  // compositor gives a window a frame. A kiosk needs none, and GNOME lets only a window of
  // Wayland's own keep the desktop's shortcuts.
  const bool wayland = SDL_getenv("WAYLAND_DISPLAY") != nullptr;
  const char* const both = always_fullscreen ? "wayland,x11" : "x11,wayland";
  SDL_SetHint(SDL_HINT_VIDEODRIVER, wayland ? both : "x11");
#endif
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  // We draw only finished text, so an input method must show its own work.
  SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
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
    : video_(size == whole_screen),
      window_(create_window(title, size, fullscreen), SDL_DestroyWindow),
      hand_cursor_(nullptr, SDL_FreeCursor) {
  if (!window_) {
    throw render::vulkan::GraphicsError(
        fmt::format("No Vulkan driver can draw in a window ({}); {}.", SDL_GetError(),
                    config::advice_on(config::Trouble::no_vulkan_driver)));
  }
  hand_cursor_.reset(SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND));
  x11_scale_ = read_x11_scale();
  if (fullscreen && size != whole_screen) {
    place_before_stretching_ = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size};
  }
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

void Window::await_event(std::chrono::milliseconds longest) {
  SDL_WaitEventTimeout(nullptr, static_cast<int>(longest.count()));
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

void Window::set_typing(bool typing, std::optional<glm::vec2> text_start) {
  if (typing && (!typing_ || (text_start && text_start != text_start_))) {
    const glm::vec2 middle = glm::vec2(size()) / 2.0F;
    const glm::vec2 cursor = mouse_.captured ? middle : mouse_.position.value_or(middle);
    const glm::ivec2 start(text_start.value_or(cursor) / pixels_per_coordinate());
    const int line_height = static_cast<int>(24 * x11_scale_);
    const SDL_Rect line{start.x, start.y - line_height / 2, 1, line_height};
    SDL_SetTextInputRect(&line);
    text_start_ = text_start;
  }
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

void Window::copy_to_clipboard(const std::string& text) {
  SDL_SetClipboardText(text.c_str());
}

void Window::show_hand_cursor(bool hand) {
  if (std::exchange(hand_, hand) != hand) {
    SDL_SetCursor(hand && hand_cursor_ ? hand_cursor_.get() : SDL_GetDefaultCursor());
  }
}

}  // namespace vitrine::shell
