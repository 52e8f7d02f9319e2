#include <cmath>

#include <fmt/core.h>

#include "exhibits/surface/notation.hpp"
#include "exhibits/surface/overlays/numbers.hpp"
#include "exhibits/surface/overlays/overlays.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {

glm::vec3 shown_position(const maths::Probe& probe, const PlotFrame& frame) {
  glm::dvec3 point = probe.position;
  point.z = std::isfinite(point.z) ? point.z : frame.box().min.z;
  return frame.position(glm::clamp(point, frame.box().min, frame.box().max));
}

void draw_point(const OverlayContext& input, const Pen& pen) {
  const maths::Probe& probe = input.probe;
  const maths::Region& box = pen.frame().box();
  const int digits = maths::digits_at(probe);
  const std::string where = shown_tuple(probe.position, input.dimensions(), box.size().x, digits);
  if (probe.tangency == maths::Tangency::undefined) {
    pen.say(
        notation(input.is_graph()
                     ? input.spec.prompts("{value} is undefined.", fmt::format("$f{}$", where))
                     : input.spec.prompts("There is no surface here for the point to lie on.")));
    return;
  }
  if (!input.is_graph()) {
    pen.say(notation(fmt::format("$P = {}$", where)));
    return;
  }
  const std::string equation =
      fmt::format("$f{} = {}$", where, shown_number(probe.position.z, box.size().z, digits));
  pen.say(notation(box.contains(probe.position)
                       ? equation
                       : input.spec.prompts("{equation}, outside the box", equation)));
  const glm::vec3 foot = pen.frame().position({probe.position.x, probe.position.y, box.min.z});
  pen.segment(foot, shown_position(probe, pen.frame()), 0.0035F, pen.palette().quiet_ink);
  pen.bead(foot, 0.025F, render::srgb(render::accent_rgb));
}

}  // namespace vitrine::exhibits
