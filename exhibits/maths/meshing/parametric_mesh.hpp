#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/region.hpp"
#include "render/mesh.hpp"

namespace vitrine::exhibits::maths {

/// Triangles or segments being made. Each vertex knows its site, so that a cut lands on the true
/// surface and not on a chord.
struct ParametricMesh {
  std::size_t corners = 3;                             // of each piece
  std::function<glm::dvec3(const glm::dvec3&)> place;  // from a site to a position
  std::vector<glm::dvec3> sites;
  std::vector<glm::dvec3> positions;
  std::vector<std::uint32_t> indices;

  std::uint32_t add_vertex(const glm::dvec3& site);
};

/// Drops the pieces that have a corner with no value, and then the vertices that nothing uses.
void compact(ParametricMesh& sheet);

void clip_to_box(ParametricMesh& sheet, const Region& box);

/// Keeps the part where every condition, a function of the site or the position, is at most 0.
enum class ConditionsOf { site, position };
void clip_to_domain(ParametricMesh& sheet, const std::vector<Function>& conditions,
                    ConditionsOf argument);

/// Where a normal is zero or NaN, that of the triangles round the vertex is used.
render::Mesh to_mesh(const ParametricMesh& sheet, std::vector<glm::dvec3> normals);

/// Joins segments end to end. Lines stop where more than two meet.
std::vector<Polyline> to_polylines(const ParametricMesh& sheet);

}  // namespace vitrine::exhibits::maths
