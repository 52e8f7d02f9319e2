#include "exhibits/maths/analysis/constraint.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "exhibits/surface/notation.hpp"
#include "exhibits/surface/overlays/overlays.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t most_tagged_extrema = 8;

}  // namespace

void draw_constraint(const OverlayContext& input, const Pen& pen) {
  const maths::ConstrainedExtrema found =
      maths::find_constrained_extrema(input.surface, constraint_of(input.spec, input.state));
  const glm::vec4 color = render::srgb(axis_rgb[1]);
  pen.curves(found.curve, 1.3F * bold_line, color);
  pen.curves_on_floor(found.curve, 0.7F * bold_line, color);
  pen.sketch().track = found.curve;

  const std::string words = input.spec.prompts("On {constraint}", "\n");
  const std::size_t slot = std::min(words.find('\n'), words.size());
  RichText heading = notation(words.substr(0, slot));
  for (TextRun& run :
       notation(input.spec.constraint->display(parameters_in(input.spec, input.state)))) {
    run.style.color = color;
    heading.push_back(std::move(run));
  }
  std::ranges::move(notation(words.substr(std::min(slot + 1, words.size()))),
                    std::back_inserter(heading));
  pen.say(std::move(heading));
  if (found.curve.lines.empty() && found.curve.points.empty()) {
    pen.say(notation(input.spec.prompts("there is no point in this box.")));
  } else if (found.constant) {
    pen.say(notation(input.spec.prompts("$f$ is constant.")));
  }
  const double height = pen.frame().box().size().z;
  std::optional<double> least;
  std::optional<double> greatest;
  for (const maths::LagrangePoint& point : found.points) {
    least = point.least ? point.position.z : least;
    greatest = point.greatest ? point.position.z : greatest;
    pen.sketch().rests.push_back(point.position);
    const glm::vec3 at = pen.frame().position(point.position);
    pen.bead(at, 0.045F, glm::vec4(1));
    if (found.points.size() <= most_tagged_extrema) {
      pen.tag(at,
              notation(std::isnan(point.multiplier)
                           ? input.spec.prompts("no $λ$")
                           : fmt::format("$λ = {}$", figure(point.multiplier))),
              1.6F);
    }
  }
  if (least) {
    pen.say(notation(input.spec.prompts("the least $f$ is ${value}$", figure(*least, height))));
  }
  if (greatest) {
    pen.say(
        notation(input.spec.prompts("the greatest $f$ is ${value}$", figure(*greatest, height))));
  }
}

void draw_constraint_gradients(const OverlayContext& input, const Pen& pen) {
  if (input.probe.tangency != maths::Tangency::plane) {
    return;
  }
  const PlotFrame& frame = pen.frame();
  const glm::dvec3 point = input.probe.position;
  const glm::dvec3 of_f(glm::dvec2(input.probe.jet.gradient), 0);
  const glm::dvec3 of_g(glm::dvec2(constraint_of(input.spec, input.state).jet(point).gradient), 0);
  const glm::vec3 foot =
      frame.position({point.x, point.y, frame.is_map() ? frame.box().max.z : frame.box().min.z});
  const auto draw = [&](const glm::dvec3& gradient, std::uint32_t rgb, std::string_view name) {
    const glm::vec4 color = render::srgb(rgb);
    const glm::vec3 arrow = gradient_arrow(gradient, input.usual_slope(), frame);
    pen.arrow(foot, arrow, color);
    pen.tag(foot + arrow + 0.12F * frame.normal(gradient),
            notation(fmt::format("$∇{}$", name), color), 0);
    pen.say(notation(fmt::format("$∇{} = {}$", name, figures(gradient, 2, input.usual_slope())),
                     color));
  };
  if (!input.state.shows(Overlay::gradient)) {
    draw(of_f, gradient_rgb, "f");
  }
  draw(of_g, axis_rgb[1], "g");
  const double lengths = glm::length(of_f) * glm::length(of_g);
  if (glm::length(of_g) > 0 && glm::length(glm::cross(of_f, of_g)) <= 1e-6 * lengths) {
    pen.say(notation(input.spec.prompts("Parallel: $∇f = λ∇g$ with $λ = {value}$",
                                        figure(glm::dot(of_f, of_g) / glm::dot(of_g, of_g)))));
  }
}

}  // namespace vitrine::exhibits
