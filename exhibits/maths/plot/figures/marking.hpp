#pragma once

#include <array>
#include <string>

#include "exhibits/maths/plot/geometry.hpp"

// Pieces that several kinds of object draw or say.
namespace vitrine::exhibits::maths {

/// For the first, second and third of some marks that go together.
inline constexpr std::array<Tint, 3> mark_tints{{{0xD9483B}, {0x1FA187}, {0x8465D8}}};

inline Tint opaque(Tint tint) {
  return {tint.rgb};
}
/// Opaque, and deeper than the faces that it bounds.
Tint edge_tint(Tint face);
std::uint32_t mixed_rgb(std::uint32_t a, std::uint32_t b, double share);

/// The greatest round number that is no more than `value`.
double round_below(double value);

/// Two unit vectors that are square to `normal` and to each other, and have it as their product.
std::array<glm::dvec3, 2> square_to(const glm::dvec3& normal);

void add_parallelogram(render::Mesh& mesh, const glm::dvec3& corner, const glm::dvec3& u,
                       const glm::dvec3& v);
/// With its outline.
void add_pane(PlotGeometry& geometry, const glm::dvec3& corner, const glm::dvec3& u,
              const glm::dvec3& v, Tint tint);
void add_named_arrow(PlotGeometry& geometry, const PlotArrow& arrow, const std::string& latex);

/// A few heads along the lines, to show which way they run.
void add_heads(PlotGeometry& geometry, const std::vector<Polyline>& lines, const Region& box,
               Tint tint);
/// Normals spread over a mesh, to show which way it faces.
void add_normals(PlotGeometry& geometry, const render::Mesh& mesh, double sign, Tint tint);

std::string point_latex(const glm::dvec3& point, int parts = 3);
std::string vector_latex(const glm::dvec3& vector, int parts = 3);
/// A number that was worked out directly, with its closed form if it has one.
std::string value_latex(double value);

}  // namespace vitrine::exhibits::maths
