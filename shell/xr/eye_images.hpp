#pragma once

#include <array>
#include <optional>

#include "render/vulkan/renderer.hpp"
#include "shell/xr/session.hpp"
#include "shell/xr/swapchain.hpp"

namespace vitrine::shell::xr {

/// What both eyes are drawn into: colour, and depth where the runtime can use it to reproject.
class EyeImages {
 public:
  EyeImages(const Instance& instance, XrSession session);

  glm::ivec2 size() const { return {size_.width, size_.height}; }
  /// Asks the runtime what the lenses hide, which then goes undrawn.
  void read_hidden_areas();

  /// Absent while the runtime still reads the next images. With a `scale` under 1 only a part of
  /// them is drawn and submitted, and the runtime stretches that.
  std::optional<render::vulkan::StereoTarget> acquire(float scale = 1);

  /// Hands the drawn images back, and ends the session's frame with them. `eyes` are as they were
  /// located in `space`, and `drawn` is as they were given to the renderer.
  void submit(Session& session, XrSpace space, const std::array<XrView, 2>& eyes,
              const std::array<render::View, 2>& drawn);

 private:
  Swapchain* depth_in_use() { return depth_ && submits_depth_ ? &*depth_ : nullptr; }

  const Instance& instance_;
  XrSession session_;
  std::array<std::shared_ptr<const render::Mesh>, 2> hidden_areas_;
  XrExtent2Di size_;
  XrExtent2Di area_;
  Swapchain color_;
  std::optional<Swapchain> depth_;  // once made it stays, since the GPU may be drawing into it
  bool submits_depth_ = false;
};

}  // namespace vitrine::shell::xr
