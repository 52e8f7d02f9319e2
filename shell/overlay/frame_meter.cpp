#include "shell/overlay/frame_meter.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

#include "render/shapes.hpp"
#include "shell/overlay/canvas.hpp"

namespace vitrine::shell {

void FrameMeter::note(const FrameMeasure& frame) {
  constexpr double ms_between_readings = 500;
  sum_.frame_ms += frame.frame_ms;
  sum_.cpu_ms += frame.cpu_ms;
  worst_ms_ = std::max(worst_ms_, frame.frame_ms);
  ++frames_;
  if (sum_.frame_ms < ms_between_readings && !parts_.empty()) {
    return;
  }
  const std::string gpu = frame.gpu_ms > 0 ? fmt::format(", GPU {:.1f}", frame.gpu_ms) : "";
  const std::string scale =
      frame.scale < 1 ? fmt::format("\nDrawn at {:.0f}% of the size", 100 * frame.scale) : "";
  const exhibits::TextBlock text = typesetter_.set(
      fmt::format("Frame {:.1f} ms, worst {:.1f}\nCPU {:.2f} ms{}\n{} draws, {} triangles\n"
                  "Detail within {:.1f} px{}",
                  sum_.frame_ms / frames_, worst_ms_, sum_.cpu_ms / frames_, gpu, frame.draws,
                  frame.triangles, frame.allowed_error, scale),
      {.color = overlay_colors::ink, .width = 17, .anchor = {0.5F, 0.5F}});
  size_ = text.extent.size + 1.2F;
  parts_ = text.parts;
  parts_.push_back({render::share(render::rounded_rectangle_mesh(size_, 0.4F)),
                    render::share(render::Material{.shading = render::Shading::unlit,
                                                   .base_color = overlay_colors::ground})});
  sum_ = {};
  worst_ms_ = 0;
  frames_ = 0;
}

void FrameMeter::draw(const render::View& view, bool in_headset, render::DrawList& list) const {
  const float distance = in_headset ? 0.6F : 1.3F * view.near_plane;
  const float em = distance * (in_headset ? 0.022F : (view.up - view.down) * 0.021F);
  const glm::vec2 corner = glm::vec2(view.left, view.up) * distance;
  const glm::vec2 middle = in_headset ? glm::vec2(0, -0.28F * distance)
                                      : corner + (size_ / 2.0F + 0.6F) * glm::vec2(em, -em);
  const glm::mat4 placement =
      glm::scale(glm::translate(view.world_from_eye, {middle, -distance}), glm::vec3(em));
  for (const render::Part& part : parts_) {
    list.world.push_back({{part.mesh, part.material, placement * part.transform}});
  }
}

}  // namespace vitrine::shell
