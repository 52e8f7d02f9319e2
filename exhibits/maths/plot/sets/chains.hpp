#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "exhibits/maths/region.hpp"
#include "render/mesh.hpp"

// Polylines that have a direction.
namespace vitrine::exhibits::maths {

/// Joins segments, each a pair of indices, head to tail.
std::vector<Polyline> chains_of(const std::vector<glm::dvec3>& points,
                                const std::vector<std::uint32_t>& segments);

/// The edges of triangles that no other triangle runs along, with the front on their left. A seam,
/// where other vertices are in the same places, is no border.
std::vector<Polyline> border_chains(const std::vector<glm::dvec3>& points,
                                    const std::vector<std::uint32_t>& triangles);
std::vector<Polyline> border_chains(const render::Mesh& mesh);

using PointMove = std::function<glm::dvec3(const glm::dvec3&)>;

/// The stretches on which `excess` is at most 0. `settle` takes a point of a chord to its arc.
std::vector<Polyline> kept_stretches(const Polyline& line,
                                     const std::function<double(const glm::dvec3&)>& excess,
                                     const PointMove& settle);
std::vector<Polyline> stretches_in_box(const Polyline& line, const Region& box);
/// As a share of the box's size. It is at most 0 inside, and on the walls.
double beyond_box(const glm::dvec3& point, const Region& box);

double chain_length(const Polyline& line);

/// Whether the lines, taken together, run clockwise as they are seen from above.
bool runs_clockwise(const std::vector<Polyline>& lines);
void turn_round(std::vector<Polyline>& lines);

}  // namespace vitrine::exhibits::maths
