#include "exhibits/maths/analysis/critical_points.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "exhibits/surface/drawing/body.hpp"
#include "exhibits/surface/notation.hpp"
#include "exhibits/surface/overlays/numbers.hpp"
#include "exhibits/surface/overlays/overlays.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

/// More tags than this would hide the surface. The beads keep the colours of the panel's tally.
constexpr std::size_t most_tagged_points = 10;
constexpr std::size_t most_named_creases = 6;
constexpr double patch_radius = 0.2;  // of the box's width

glm::vec4 color_of(maths::CriticalType type) {
  constexpr std::array rgb{axis_rgb[1], axis_rgb[0], axis_rgb[2], 0xE4E6EEU};
  return render::srgb(rgb.at(static_cast<std::size_t>(type)));
}

void say_tally(const maths::CriticalSet& found, const Prompts& prompts, const Pen& pen) {
  constexpr std::array plurals{"minima", "maxima", "saddles", "inconclusive"};
  RichText line;
  for (std::size_t i = 0; i < plurals.size(); ++i) {
    const auto type = static_cast<maths::CriticalType>(i);
    if (const auto count = std::ranges::count(found.points, type, &maths::CriticalPoint::type)) {
      line.push_back({fmt::format("{}{}\u00A0{}", line.empty() ? "" : ", ", count,
                                  prompts(count == 1 ? maths::name_of(type) : plurals[i])),
                      {.color = color_of(type)}});
    }
  }
  if (!line.empty()) {
    pen.say(std::move(line));
  } else if (found.curves.empty() && found.flat_regions.empty() && found.creases.empty()) {
    pen.say(notation(prompts("No critical point in this box.")));
  }
  if (!found.curves.empty()) {
    pen.say(notation(found.curves.size() == 1 ? prompts("A whole curve of critical points.")
                                              : prompts("{count} whole curves of critical points.",
                                                        found.curves.size())));
  }
  if (!found.flat_regions.empty()) {
    pen.say(notation(prompts("Where it is flat, every point is critical.")));
  }
}

void draw_crease(const OverlayContext& input, const Pen& pen, const maths::CriticalCrease& crease,
                 bool is_named) {
  const Prompts& prompts = input.spec.prompts;
  const maths::Region& box = pen.frame().box();
  const glm::vec4 color = render::srgb(axis_rgb[2]);
  maths::Curves shown = crease.where;
  for (maths::Polyline& line : shown.lines) {
    for (glm::dvec3& point : line) {
      point = glm::clamp(point, box.min, box.max);
    }
  }
  pen.curves(shown, 1.4F * bold_line, color);
  std::ranges::copy(shown.points, std::back_inserter(pen.sketch().rests));
  const std::string where = shown.points.empty()
                                ? crease.equation
                                : "(x, y) = " + shown_tuple(shown.points[0], 2, box.size().x);
  const std::string lack = glm::all(crease.missing) ? prompts("$f_x$ and $f_y$ do not exist")
                                                    : prompts("{partial} does not exist",
                                                              crease.missing.x ? "$f_x$" : "$f_y$");
  if (is_named) {
    pen.say(notation(where.empty() ? prompts("{statement} on the marked curve.", lack)
                                   : prompts("{statement} where ${equation}$.", lack, where),
                     color));
  }
}

}  // namespace

void draw_critical_points(const OverlayContext& input, const Pen& pen) {
  const maths::CriticalSet found = maths::find_critical_points(input.surface);
  for (const maths::CriticalPoint& point : found.points) {
    pen.sketch().rests.push_back(point.position);
    if (!pen.frame().box().contains(point.position)) {
      continue;
    }
    const glm::vec3 at = pen.frame().position(point.position);
    pen.bead(at, 0.045F, color_of(point.type));
    if (found.points.size() <= most_tagged_points) {
      pen.tag(at, notation(input.spec.prompts(maths::name_of(point.type)), color_of(point.type)),
              1.6F);
    }
  }
  const glm::vec4 pale = color_of(maths::CriticalType::inconclusive);
  for (const maths::CriticalCurve& curve : found.curves) {
    pen.curves({curve.lines}, 1.4F * bold_line, pale);
  }
  pen.curves({found.flat_regions}, bold_line, pale);
  say_tally(found, input.spec.prompts, pen);
  for (std::size_t i = 0; i < found.creases.size(); ++i) {
    draw_crease(input, pen, found.creases[i], i < most_named_creases);
  }
}

void draw_quadratic_approximation(const OverlayContext& input, const Pen& pen) {
  const maths::Probe& probe = input.probe;
  const std::optional<maths::Surface> patch =
      maths::quadratic_approximation(input.surface, probe.position, patch_radius);
  if (!patch) {
    pen.say(notation(input.spec.prompts("There are no second derivatives here.")));
    return;
  }
  std::ranges::move(veil_parts(maths::mesh_surface(*patch, input.jobs), pen.frame(),
                               render::srgb(0xFFF3DC, 0.4F)),
                    std::back_inserter(pen.sketch().parts));
  const glm::dmat3& h = probe.jet.hessian;
  const double bend = input.usual_slope() / pen.frame().box().size().x;
  const auto second = [&](double value) {
    return shown_number(value, bend, maths::digits_at(probe));
  };
  pen.say(notation(fmt::format("$f_{{xx}} = {}$, $f_{{yy}} = {}$, $f_{{xy}} = {}$", second(h[0][0]),
                               second(h[1][1]), second(h[0][1]))));
  pen.say(notation(fmt::format(
      "$D = f_{{xx}} f_{{yy}} - f_{{xy}}^2 = {}$",
      shown_number(h[0][0] * h[1][1] - h[0][1] * h[0][1], bend * bend, maths::digits_at(probe)))));
  pen.say(notation(input.spec.prompts("The pale patch is")));
  pen.say(notation(maths::quadratic_equation(probe)));
}

}  // namespace vitrine::exhibits
