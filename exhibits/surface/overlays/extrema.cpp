#include "exhibits/maths/analysis/extrema.hpp"

#include <fmt/core.h>

#include "exhibits/surface/notation.hpp"
#include "exhibits/surface/overlays/numbers.hpp"
#include "exhibits/surface/overlays/overlays.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t most_named_points = 4;
constexpr std::size_t most_marked_candidates = 24;

std::string with_places(const OverlayContext& input, const std::string& statement,
                        const maths::Extreme& extreme) {
  const Prompts& prompts = input.spec.prompts;
  if (!extreme.isolated) {
    return prompts("{statement}, at infinitely many points", statement);
  }
  if (extreme.points.size() > most_named_points) {
    return prompts("{statement}, at {count} points", statement, extreme.points.size());
  }
  std::string places;
  for (const glm::dvec3& point : extreme.points) {
    places += fmt::format("{}${}$", places.empty() ? "" : ", ",
                          shown_tuple(point, input.dimensions(), input.surface.box().size().x));
  }
  return prompts("{statement}, at {points}", statement, places);
}

void mark_extreme(const Pen& pen, const maths::Extreme& extreme, const glm::vec4& color) {
  const maths::Region& box = pen.frame().box();
  maths::Curves dots;
  for (const glm::dvec3& point : extreme.points) {
    // A value beyond the z range is marked on the top or the bottom of the box.
    dots.points.push_back(glm::clamp(point, box.min, box.max));
  }
  if (!extreme.isolated) {
    return pen.curves(dots, 0.6F * bold_line, color);
  }
  for (const glm::dvec3& point : dots.points) {
    pen.bead(pen.frame().position(point), 0.05F, color);
    pen.sketch().rests.push_back(point);
  }
}

}  // namespace

void show_extremes(const OverlayContext& input, const Pen& pen, const maths::Extrema& found) {
  const Prompts& prompts = input.spec.prompts;
  if (found.empty || found.constant) {
    return pen.say(notation(found.empty ? prompts("there is no point in this box.")
                                        : prompts("$f$ is constant.")));
  }
  for (const bool least : {true, false}) {
    const std::optional<maths::Extreme>& extreme = least ? found.least : found.greatest;
    const glm::vec4 color = render::srgb(least ? least_rgb : greatest_rgb);
    std::string statement;
    if (extreme) {
      const std::string value = shown_exactly(extreme->value);
      statement = least ? prompts("the least $f$ is ${value}$", value)
                        : prompts("the greatest $f$ is ${value}$", value);
      statement = found.cut_off ? prompts("{statement} in this box", statement) : statement;
      statement = with_places(input, statement, *extreme);
      mark_extreme(pen, *extreme, color);
    } else {
      statement = least ? prompts("$f$ has no least value") : prompts("$f$ has no greatest value");
      statement = found.cut_off ? prompts("{statement} inside this box", statement) : statement;
    }
    pen.say(notation(statement, color));
  }
}

void draw_extrema(const OverlayContext& input, const Pen& pen) {
  const Prompts& prompts = input.spec.prompts;
  const maths::Extrema found = maths::find_extrema(input.surface);
  const bool is_of_height = !input.is_graph() && input.surface.levels().empty();
  pen.say(notation(is_of_height ? prompts("On the surface, with $f = z$")
                                : prompts("Over the domain")));
  show_extremes(input, pen, found);
  if (found.constant) {
    return;
  }
  const maths::Region& box = pen.frame().box();
  for (const maths::ExtremumCandidate& candidate : found.candidates) {
    if (found.candidates.size() <= most_marked_candidates && box.contains(candidate.site)) {
      pen.bead(pen.frame().position(candidate.site), 0.028F, glm::vec4(1));
    }
  }
  for (const bool least : {true, false}) {
    const std::optional<maths::Extreme>& extreme = least ? found.least : found.greatest;
    const std::size_t count = extreme ? extreme->points.size() : 0;
    for (std::size_t i = 0; extreme && i<count; i += count> most_named_points ? count : 1) {
      const std::string value = shown_number(extreme->value, 0);
      pen.tag(pen.frame().position(glm::clamp(extreme->points[i], box.min, box.max)),
              notation(least ? prompts("least: ${value}$", value)
                             : prompts("greatest: ${value}$", value),
                       render::srgb(least ? least_rgb : greatest_rgb)),
              1.6F);
    }
  }
}

}  // namespace vitrine::exhibits
