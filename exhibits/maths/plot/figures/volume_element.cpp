#include "exhibits/maths/plot/figures/volume_element.hpp"

#include <algorithm>

#include "exhibits/maths/plot/figures/marking.hpp"
#include "exhibits/maths/plot/sets/chains.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

struct ElementForm {
  const char* position;  // with x, y and z for the system's own coordinates
  const char* volume;
};

constexpr std::array<ElementForm, 3> element_forms{
    {{"(x, y, z)", R"(dV = dx\,dy\,dz)"},
     {"(x cos y, x sin y, z)", R"(dV = r\,dz\,dr\,d\theta)"},
     {"(x sin y cos z, x sin y sin z, x cos y)",
      R"(dV = \rho^{2} \sin\varphi\,d\rho\,d\varphi\,d\theta)"}}};

Region element_cell(CoordinateSystem system, const glm::dvec3& at, double side) {
  const double r = std::hypot(at.x, at.y);
  const double theta = std::atan2(at.y, at.x);
  const auto angle_for = [&](double radius) { return side / std::max(radius, 1.5 * side); };
  glm::dvec3 middle = at;
  glm::dvec3 size(side);
  if (system == CoordinateSystem::cylindrical) {
    middle = {std::max(r, side / 2), theta, at.z};
    size.y = angle_for(r);
  } else if (system == CoordinateSystem::spherical) {
    size = {side, angle_for(glm::length(at)), angle_for(r)};
    middle = {std::max(glm::length(at), side / 2),
              std::clamp(std::atan2(r, at.z), size.y / 2, std::acos(-1) - size.y / 2), theta};
  }
  return {middle - size / 2.0, middle + size / 2.0};
}

}  // namespace

void add_volume_element(FigureMarks& marks, CoordinateSystem system, const glm::dvec3& at,
                        double side) {
  constexpr Tint tint{0xD9483B, 0.9F};
  const ElementForm& form = element_forms.at(static_cast<std::size_t>(system));
  marks.readouts.push_back({form.volume});
  if (!is_finite(at)) {
    return;
  }
  const Region cell = element_cell(system, at, side);
  const Formula position(form.position);
  const Parameters none;
  std::vector<render::Mesh> faces;
  PlotStroke edges{{}, edge_tint(tint), PlotStroke::Weight::fine};
  for (int face = 0; face < 6; ++face) {
    const int fixed = face / 2;
    const int u = (fixed + 2 - face % 2) % 3;  // so that it faces out
    const int v = 3 - fixed - u;
    TapeBuilder builder;
    const auto name = [](int axis) { return std::string(1, static_cast<char>('x' + axis)); };
    Scope scope = scope_of(builder, none, {name(u), name(v)});
    scope.variables[name(fixed)] = builder.constant((face % 2 == 0 ? cell.min : cell.max)[fixed]);
    Domain domain{.site_dimensions = 2,
                  .sites = {{cell.min[u], cell.min[v], 0}, {cell.max[u], cell.max[v], 0}},
                  .box = {at - 4 * side, at + 4 * side}};
    for (const Statement& coordinate : position.syntax().statements) {
      domain.coordinates.emplace_back(
          builder.finish({compile(builder, coordinate.sides[0], scope)}));
    }
    faces.push_back(faces_of(domain, 6, inline_jobs())[0]);
    std::ranges::move(border_chains(faces.back()), std::back_inserter(edges.lines));
  }
  marks.geometry.sheets.push_back({joined(faces), tint});
  marks.geometry.strokes.push_back(std::move(edges));
  marks.geometry.labels.push_back({at + glm::dvec3(0, 0, side / 2), "$dV$", opaque(tint)});
}

}  // namespace vitrine::exhibits::maths
