// A Window's size, scale and place on its screen.

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include <SDL.h>
#include <SDL_vulkan.h>

#include "shell/desktop/window.hpp"

namespace vitrine::shell {
namespace {

void put_window(SDL_Window* window, const glm::ivec4& place) {
  SDL_SetWindowSize(window, place.z, place.w);
  SDL_SetWindowPosition(window, place.x, place.y);
}

// On X11, a window that has no frame may have no window manager either.
bool lacks_frame(SDL_Window* window) {
  int top = 0;
  return SDL_GetWindowBordersSize(window, &top, nullptr, nullptr, nullptr) == 0 && top == 0;
}

}  // namespace

// X11 counts in pixels, so the scale is judged by the dots to the inch. Monitors misstate those,
// and one that has few lines is never taken to be dense.
float Window::read_x11_scale() const {
  const int display = SDL_GetWindowDisplayIndex(window_.get());
  float dots = 0;
  SDL_Rect screen{};
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11" ||
      SDL_GetDisplayDPI(display, nullptr, &dots, nullptr) != 0 ||
      SDL_GetDisplayBounds(display, &screen) != 0) {
    return 1;
  }
  return std::max(std::floor(std::min(dots / 96 + 0.5F, static_cast<float>(screen.h) / 600)), 1.0F);
}

glm::ivec2 Window::size() const {
  glm::ivec2 pixels{0};
  SDL_Vulkan_GetDrawableSize(window_.get(), &pixels.x, &pixels.y);
  return pixels;
}

float Window::pixels_per_unit() const {
  return pixels_per_coordinate() * x11_scale_;
}

float Window::pixels_per_coordinate() const {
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
  SDL_Window* const window = window_.get();
  if ((SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0) {
    SDL_SetWindowFullscreen(window, 0);
    if (const auto place = std::exchange(place_before_stretching_, std::nullopt)) {
      put_window(window, *place);
    }
    return;
  }
  if (SDL_Rect screen{}; lacks_frame(window) &&
                         SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &screen) == 0) {
    glm::ivec4& place = place_before_stretching_.emplace();
    SDL_GetWindowPosition(window, &place.x, &place.y);
    SDL_GetWindowSize(window, &place.z, &place.w);
    put_window(window, {screen.x, screen.y, screen.w, screen.h});
  }
  SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace vitrine::shell
