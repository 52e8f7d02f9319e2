#include <cmath>

#include <fmt/core.h>

#include "exhibits/maths/analysis/sections.hpp"
#include "exhibits/surface/notation.hpp"
#include "exhibits/surface/overlays/numbers.hpp"
#include "exhibits/surface/overlays/overlays.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

// Metres.
constexpr float plane_half_side = 0.5F;
constexpr float tangent_half_length = 0.72F;
constexpr float normal_length = 0.62F;

}  // namespace

void say_partials(const OverlayContext& input, const Pen& pen) {
  const maths::Probe& probe = input.probe;
  const glm::dvec3 partials = input.is_graph() ? glm::dvec3(probe.partials, 0) : probe.jet.gradient;
  RichText line;
  for (int axis = 0; axis < input.dimensions(); ++axis) {
    const std::string name = fmt::format("{}_{}", input.is_graph() ? "f" : "F", axis_names[axis]);
    const std::string value =
        shown_number(partials[axis], input.usual_slope(), maths::digits_at(probe));
    line.push_back({(axis == 0 ? "" : "\u2003 ") +
                        (std::isnan(partials[axis])
                             ? input.spec.prompts("{partial} does not exist", "$" + name + "$")
                             : fmt::format("${} = {}$", name, value)),
                    {.color = render::srgb(axis_rgb[axis])}});
  }
  pen.say(std::move(line));
}

void draw_tangent_plane(const OverlayContext& input, const Pen& pen) {
  const maths::Probe& probe = input.probe;
  const PlotFrame& frame = pen.frame();
  if (probe.tangency == maths::Tangency::undefined) {
    pen.say(notation(input.spec.prompts("So there is no tangent plane.")));
    return;
  }
  // Along the x slice it is y that is held still, and the other way round.
  for (int axis = 0; axis < 2; ++axis) {
    pen.curves(maths::cross_section(input.surface, 1 - axis, probe.position[1 - axis]),
               0.7F * bold_line, render::srgb(axis_rgb[axis]));
  }
  const glm::vec3 centre = shown_position(probe, frame);
  if (probe.tangency != maths::Tangency::plane) {
    pen.tag(centre, notation(input.spec.prompts("no tangent plane")));
    if (input.is_graph()) {
      say_partials(input, pen);
    }
    if (!glm::any(glm::isnan(probe.partials))) {
      return pen.say(notation(
          input.spec.prompts("Both partial derivatives exist, yet there is no tangent plane.")));
    }
    pen.say(
        notation(probe.tangency == maths::Tangency::corner
                     ? input.spec.prompts("No tangent plane: the surface is not smooth here.")
                     : input.spec.prompts(
                           "No tangent plane of the form $z = …$: the slope is infinite here.")));
    return;
  }
  say_partials(input, pen);
  pen.say(notation(maths::tangent_plane_equation(input.surface, probe)));
  if (!frame.box().contains(probe.position)) {
    return;
  }

  const glm::vec3 normal = frame.normal(probe.normal);
  const std::array tangents{frame.direction(glm::cross(glm::dvec3(0, 1, 0), probe.normal)),
                            frame.direction(glm::cross(probe.normal, glm::dvec3(1, 0, 0)))};
  for (int axis = 0; axis < 2; ++axis) {
    pen.segment(centre - tangent_half_length * tangents[axis],
                centre + tangent_half_length * tangents[axis], bold_line,
                render::srgb(axis_rgb[axis]));
  }
  // On a graph the pane's sides follow the two slices. Elsewhere those may coincide or vanish.
  const glm::vec3 u = tangents[tangents[0] == glm::vec3(0) ? 1 : 0];
  const glm::vec3 v = input.is_graph() ? tangents[1] : glm::cross(normal, u);
  pen.pane(centre + 0.003F * normal, plane_half_side * u, plane_half_side * v,
           render::srgb(0xFFE9C4, 0.22F));
  if (!frame.is_map()) {
    pen.arrow(centre, normal_length * normal, glm::vec4(1));
    pen.tag(centre + normal_length * normal, notation(input.spec.prompts("normal")));
  }
}

}  // namespace vitrine::exhibits
