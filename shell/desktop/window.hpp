#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "render/vulkan/device_source.hpp"
#include "shell/desktop/gamepads.hpp"
#include "shell/input/input.hpp"

struct SDL_Window;
struct SDL_Cursor;
union SDL_Event;

namespace vitrine::shell {

/// The desktop's window, keyboard, mouse, touch screen and gamepads. Destroy the renderer that
/// draws into it first.
class Window {
 public:
  /// As a size, it stands for the screen's.
  static constexpr glm::ivec2 whole_screen{0, 0};

  /// Throws std::runtime_error, saying what to do, where there is no display.
  Window(const std::string& title, glm::ivec2 size, bool fullscreen);

  /// Adds to `source` what a renderer needs to draw into this window.
  render::vulkan::DeviceSource with_surface(render::vulkan::DeviceSource source) const;

  /// What has happened since the last call. It stops at a change of the left button and leaves the
  /// rest for the next, so that even a slow frame sees each press and release where it happened.
  Input poll();

  /// Sleeps until poll() has something to tell, for `longest` at most.
  static void await_event(std::chrono::milliseconds longest);

  glm::ivec2 size() const;        // in pixels
  float pixels_per_unit() const;  // the desktop's scale: 2 on a dense screen
  double refresh_period() const;  // of its monitor, in seconds
  bool visible() const;
  bool closed() const { return closed_; }
  /// Takes back the visitor's request to close it.
  void stay_open() { closed_ = false; }
  /// Whether the last poll() found that the picture on the screen was lost.
  bool damaged() const { return damaged_; }

  /// While set, a click captures the mouse and is not reported. Clearing it releases the mouse.
  void set_click_captures(bool captures);
  void set_captured(bool captured);
  bool captured() const { return mouse_.captured; }

  /// While typing, keys are not held. An input method shows its choices by the pixel `text_start`,
  /// or else by where the cursor was when the typing began.
  void set_typing(bool typing, std::optional<glm::vec2> text_start = {});
  static void copy_to_clipboard(const std::string& text);
  void show_hand_cursor(bool hand);
  void toggle_fullscreen();
  /// For a kiosk: it fills the screen for good, keeps the desktop's shortcuts from it, and closes
  /// only on the staff's keys.
  void lock_down();

 private:
  struct Video {
    explicit Video(bool always_fullscreen);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  float pixels_per_coordinate() const;  // of those that SDL gives
  float read_x11_scale() const;
  void take_window_event(const SDL_Event& event, Input& input);
  void take_touch(const SDL_Event& event, Input& input) const;
  void take_key_event(const SDL_Event& event, KeyboardInput& keyboard);
  void take_drop(const SDL_Event& event, Input& input);
  void take_motion(const SDL_Event& event);
  void take_button(const SDL_Event& event);

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<SDL_Cursor, void (*)(SDL_Cursor*)> hand_cursor_;
  Gamepads gamepads_;
  KeySet held_;
  MouseInput mouse_;
  float x11_scale_ = 1;
  std::optional<glm::ivec4> place_before_stretching_;  // corner and size
  std::optional<glm::vec2> text_start_;
  bool closed_ = false;
  bool locked_down_ = false;
  bool damaged_ = false;
  bool click_captures_ = false;
  bool capture_refused_ = false;
  bool skip_motion_ = false;
  bool skip_text_ = false;
  bool typing_ = false;
  bool hand_ = false;
};

}  // namespace vitrine::shell
