#pragma once

#include <array>
#include <optional>
#include <vector>

#include "exhibits/maths/surface.hpp"

// Limits at a point, judged from three ever smaller distances.
namespace vitrine::exhibits::maths {

/// As shares of the box. Each is the same fraction of the one before.
inline constexpr std::array<double, 3> shrinking_shares{1e-4, 3.1622776601683795e-6, 1e-7};

/// What is found at each of those.
using Shrinking = std::array<double, 3>;

/// Exact if what is left goes as a power of the distance, however small the power.
double limit_of_shrinking(const Shrinking& values);

/// Whether sizes tend to 0.
bool dies_away(const Shrinking& sizes);

/// The first two partial derivatives by their definition, each NaN if it does not exist. Where the
/// function ends, one side will do. `size` is the box's.
glm::dvec2 partials_by_limits(const Function& function, const glm::dvec3& site,
                              const glm::dvec3& size);

/// Sites all round one, at a share of the ranges, in directions that no crease is likely to follow.
std::vector<glm::dvec3> sites_round(const Surface& surface, const glm::dvec3& site, double share);

/// The limit of the normals of `function = 0`, taken on it. Off it the gradient may point anywhere,
/// as that of z^3 - x^3 does.
std::optional<glm::dvec3> limit_of_normals(const Surface& surface, const Function& function,
                                           const glm::dvec3& site);

}  // namespace vitrine::exhibits::maths
