#include <algorithm>
#include <cmath>

#include "exhibits/maths/analysis/sections.hpp"
#include "exhibits/maths/formula/syntax.hpp"
#include "exhibits/surface/drawing/body.hpp"
#include "exhibits/surface/notation.hpp"
#include "exhibits/surface/overlays/numbers.hpp"
#include "exhibits/surface/overlays/overlays.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int level_surface_resolution = 64;
constexpr std::size_t most_tagged_levels = 5;

// No further level is drawn past these. Either takes most of a gigabyte on a software renderer,
// with the surface that it lies on.
constexpr std::size_t most_level_surface_triangles = 800'000;
constexpr std::size_t most_contour_points = 150'000;

/// Calls `draw(level)`, which returns how much of `budget` all levels so far have taken.
template <typename Draw>
void draw_within_budget(const std::vector<double>& levels, std::size_t budget,
                        const Prompts& prompts, const Pen& pen, const Draw& draw) {
  for (std::size_t count = 1; count <= levels.size(); ++count) {
    if (draw(levels[count - 1]) > budget && count < levels.size()) {
      pen.say(notation(prompts("Only the first {count} levels are drawn.", count)));
      pen.sketch().incomplete = true;
      return;
    }
  }
}

/// The equation whose left side is `level` more than its right, or f = level.
std::string level_equation(const OverlayContext& input, double level) {
  const maths::Parameters values = parameters_in(input.spec, input.state);
  const maths::Syntax syntax = input.state.formula.with_values(values);
  const auto number = [](double value) { return shown_number(value, 1e-3, 6); };
  if (!syntax.heading.empty()) {
    return maths::latex_name(syntax.heading[0]) + " = " + number(level);
  }
  const std::string written = input.state.formula.latex(values);
  if (!syntax.statements[0].is_equation()) {
    return written + " = " + number(level);
  }
  const maths::Term& right = syntax.statements[0].sides[1];
  const bool is_negated = right.kind == maths::Term::Kind::negate;
  if (const maths::Term& size = is_negated ? right.operands[0] : right;
      size.kind == maths::Term::Kind::number) {
    return written.substr(0, written.rfind(" = ")) + " = " +
           number(level + (is_negated ? -size.number : size.number));
  }
  return level == 0 ? written : written + (level < 0 ? " - " : " + ") + number(std::abs(level));
}

void draw_level_surface(const OverlayContext& input, const Pen& pen, double level,
                        const glm::vec4& color, bool is_tagged) {
  const auto spot = draw_veil(input, pen, input.surface.level_surface(level), color);
  if (!is_tagged) {
    return;
  }
  const RichText equation =
      notation("$" + level_equation(input, level) + "$", glm::vec4(glm::vec3(color), 1));
  pen.say(equation);
  if (spot) {
    pen.tag(pen.frame().position(*spot), equation);
  }
}

/// A map shows every level, whatever the z range.
maths::Curves contours_at(const OverlayContext& input, const Pen& pen, double level) {
  return pen.frame().is_map() ? maths::map_contours(input.surface, level)
                              : maths::level_curves(input.surface, level);
}

/// Puts the level's value on its curve, as far as it can from the values so far.
void label_contour(const maths::Curves& curves, double level, const Pen& pen) {
  constexpr float needed_room = 0.22F;
  const glm::vec2 inner = glm::vec2(pen.frame().position(pen.frame().box().max)) - 0.15F;
  float most_room = needed_room;
  std::optional<glm::vec3> best;
  for (const maths::Polyline& line : curves.lines) {
    for (const glm::dvec3& point : line) {
      const glm::vec3 position = pen.frame().position(point);
      float room = glm::all(glm::lessThan(glm::abs(glm::vec2(position)), inner)) ? 1 : 0;
      for (const SketchLabel& other : pen.sketch().labels) {
        room = std::min(room, glm::distance(other.position, position));
      }
      // Outward, since the marks of other overlays gather in the middle.
      room += room > needed_room ? 0.6F * glm::length(position) : 0;
      if (room > most_room) {
        most_room = room;
        best = position;
      }
    }
  }
  if (best) {
    pen.tag(*best, {{figure(level, pen.frame().box().size().z), {}}}, 0, 0.2F);
  }
}

}  // namespace

std::optional<glm::dvec3> draw_veil(const OverlayContext& input, const Pen& pen,
                                    const maths::Surface& surface, const glm::vec4& color) {
  const maths::SurfaceMesh mesh =
      maths::mesh_surface({surface.function(), surface.conditions(), surface.box(),
                           std::min(surface.resolution(), level_surface_resolution)},
                          input.jobs);
  std::ranges::move(veil_parts(mesh, pen.frame(), color), std::back_inserter(pen.sketch().parts));
  if (mesh.mesh.positions.empty()) {
    return std::nullopt;
  }
  return glm::dvec3(std::ranges::max(mesh.mesh.positions, {}, [](const glm::vec3& at) {
    return 0.3F * at.x + 0.3F * at.y + at.z;
  }));
}

void draw_levels(const OverlayContext& input, const Pen& pen) {
  std::vector<double> levels = input.state.levels;
  if (!input.is_graph()) {
    levels = levels.empty() ? input.surface.levels() : levels;
    std::erase(levels, input.surface.level());  // which is the surface itself
    draw_within_budget(levels, most_level_surface_triangles, input.spec.prompts, pen,
                       [&](double level) {
                         draw_level_surface(input, pen, level, render::srgb(0xCFE4FF, 0.16F),
                                            levels.size() <= most_tagged_levels);
                         return triangles_of(pen.sketch().parts);
                       });
    return;
  }
  if (levels.empty()) {
    levels = maths::round_levels(input.surface);
  }
  maths::Curves all;
  std::size_t points = 0;
  draw_within_budget(levels, most_contour_points, input.spec.prompts, pen, [&](double level) {
    maths::Curves curves = contours_at(input, pen, level);
    if (pen.frame().is_map()) {
      label_contour(curves, level, pen);
    }
    for (const maths::Polyline& line : curves.lines) {
      points += line.size();
    }
    std::ranges::move(curves.lines, std::back_inserter(all.lines));
    std::ranges::copy(curves.points, std::back_inserter(all.points));
    return points;
  });
  pen.curves(all, fine_line, render::srgb(0xE8F1FF));
  if (!pen.frame().is_map()) {
    pen.curves_on_floor(all, 0.004F, pen.palette().quiet_ink);
  }
}

void draw_chosen_level(const OverlayContext& input, const Pen& pen) {
  const double level = input.state.values.at(dial::level);
  if (!input.is_graph()) {
    draw_level_surface(input, pen, level, render::srgb(axis_rgb[2], 0.3F), true);
    return;
  }
  const maths::Curves curves = contours_at(input, pen, level);
  pen.curves(curves, bold_line, render::srgb(axis_rgb[2]));
  pen.curves_on_floor(curves, 0.7F * bold_line, render::srgb(axis_rgb[2]));
}

}  // namespace vitrine::exhibits
