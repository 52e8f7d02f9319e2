#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "exhibits/maths/analysis/sections.hpp"
#include "exhibits/surface/notation.hpp"
#include "exhibits/surface/overlays/numbers.hpp"
#include "exhibits/surface/overlays/overlays.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float direction_length = 0.45F;  // metres

/// The gradient of f(x, y) lies in the xy plane, so it is drawn there, and is named there alone.
/// The arrows on the surface are the slopes that lie over it and over u.
void draw_on_graph(const OverlayContext& input, const Pen& pen, const glm::dvec3& u) {
  const PlotFrame& frame = pen.frame();
  const glm::dvec3 point = input.probe.position;
  const glm::dvec3 gradient(glm::dvec2(input.probe.jet.gradient), 0);
  const glm::vec3 foot =
      frame.position({point.x, point.y, frame.is_map() ? frame.box().max.z : frame.box().min.z});
  const glm::vec3 at = shown_position(input.probe, frame);
  const auto draw = [&](const glm::dvec3& along, const glm::vec3& flat, const glm::vec4& color,
                        const char* name) {
    if (glm::length(flat) < 1e-3F) {
      return;
    }
    pen.arrow(foot, flat, color);
    pen.tag(foot + flat + 0.14F * glm::normalize(flat), notation(name, color), 0);
    if (!frame.is_map() && frame.box().contains(point)) {
      const glm::vec3 slope =
          glm::length(flat) * frame.direction({along.x, along.y, glm::dot(along, gradient)});
      pen.arrow(at + 0.015F * frame.normal(input.probe.normal), slope, color);
    }
  };
  draw(gradient, gradient_arrow(gradient, input.usual_slope(), frame), render::srgb(gradient_rgb),
       "$∇f$");
  draw(u, direction_length * frame.direction(u), render::srgb(axis_rgb[1]), "$u$");

  const maths::Curves own_level = maths::level_curves(input.surface, point.z);
  pen.curves(own_level, 0.7F * bold_line, render::srgb(render::accent_rgb));
  pen.curves_on_floor(own_level, fine_line, render::srgb(render::accent_rgb));
}

}  // namespace

glm::vec3 gradient_arrow(const glm::dvec3& gradient, double usual_slope, const PlotFrame& frame) {
  // In proportion at first, and never longer than a metre.
  const auto length = static_cast<float>(std::tanh(0.3 * glm::length(gradient) / usual_slope));
  return length * frame.normal(gradient);
}

void draw_gradient(const OverlayContext& input, const Pen& pen) {
  if (input.probe.tangency != maths::Tangency::plane) {
    if (glm::any(glm::isnan(input.probe.partials))) {
      pen.say(notation(input.spec.prompts("There is no gradient here.")));
    } else if (!input.state.shows(Overlay::tangent_plane)) {  // which says the same
      say_partials(input, pen);
      pen.say(notation(
          input.spec.prompts("Both partial derivatives exist, yet there is no tangent plane.")));
    }
    return;
  }
  const double angle = glm::radians(input.state.values.at(dial::direction));
  const glm::dvec3 u(std::cos(angle), std::sin(angle), 0);
  const glm::dvec3 gradient = input.probe.jet.gradient;
  const char* f = input.is_graph() ? "f" : "F";
  const double scale = input.usual_slope();
  const int digits = maths::digits_at(input.probe);
  const glm::vec4 color = render::srgb(gradient_rgb);
  pen.say(notation(
      fmt::format("$∇{} = {}$", f, shown_tuple(gradient, input.dimensions(), scale, digits)),
      color));
  pen.say(notation(
      input.spec.prompts(
          "{equation}, the steepest slope",
          fmt::format("$|∇{}| = {}$", f, shown_number(glm::length(gradient), scale, digits))),
      color));
  pen.say(notation(fmt::format("$D_u {0} = \\nabla {0} \\cdot u = {1}$", f,
                               shown_number(glm::dot(gradient, u), scale, digits)),
                   render::srgb(axis_rgb[1])));
  if (input.is_graph()) {
    draw_on_graph(input, pen, u);
    return;
  }
  const glm::vec3 at = shown_position(input.probe, pen.frame());
  const glm::vec3 arrow = gradient_arrow(gradient, scale, pen.frame());
  pen.arrow(at, arrow, color);
  pen.tag(at + arrow, notation("$∇F$", color));
  pen.arrow(at, direction_length * pen.frame().direction(u), render::srgb(axis_rgb[1]));
}

}  // namespace vitrine::exhibits
