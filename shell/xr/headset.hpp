#pragma once

#include <array>
#include <memory>
#include <optional>

#include "render/vulkan/renderer.hpp"
#include "shell/input/input.hpp"
#include "shell/xr/runtime.hpp"

namespace vitrine::shell::xr {

struct HeadsetFrame {
  HeadsetInput input;
  double seconds = 0;          // since the last frame, by predicted display time; 0 while idle
  double period = 0;           // the shortest that the runtime has offered lately
  bool wants_picture = false;  // if so, `input.head` is present and present() should follow
  bool recentred = false;      // the play area has just moved: poses jump, but the visitor has not
  bool exited = false;         // the visitor has left through the runtime's own menu
};

/// An OpenXR session from beginning to end, drawn by a renderer that outlives it. Every call throws
/// HeadsetError once the runtime or the headset is lost; destroying it is safe even then.
class Headset {
 public:
  Headset(const Runtime& runtime, render::vulkan::Renderer& renderer);
  Headset(const Headset&) = delete;
  Headset& operator=(const Headset&) = delete;
  /// Asks the runtime to end the session, and gives it a moment to do so.
  ~Headset();

  /// Waits until the runtime wants a frame, or sleeps briefly while it wants none, so that a loop
  /// round this is always paced. A frame that was not presented ends with no picture.
  HeadsetFrame next_frame();

  /// Draws and submits the frame, if it wants a picture. `eyes` are the frame's own, carried into
  /// the world. Given a window's size, the left eye is also shown there. `scale` is the share of
  /// the recommended width and height to draw.
  void present(const render::DrawList& list, const std::array<render::View, 2>& eyes,
               std::optional<glm::ivec2> mirror_size, float scale = 1);

  /// A short tick in a controller: 0 is the left hand, and `strength` runs from 0 to 1.
  void pulse(std::size_t hand, float strength);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace vitrine::shell::xr
