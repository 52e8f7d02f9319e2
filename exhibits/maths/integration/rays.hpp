#pragma once

#include <vector>

#include "exhibits/maths/integration/density.hpp"
#include "exhibits/maths/integration/walls.hpp"

namespace vitrine::exhibits::maths::integration {

/// The part of a solid that is seen from a point through a square. Its sites are a place on the
/// square and a distance.
struct Pyramid {
  SiteSet set;
  std::vector<Wall> walls;
  Density density;
};

/// If the integrand is infinite at one point of the solid, as 1/rho^2 is, the six pyramids round
/// that point; otherwise none. Along rays, one variable closes in on the point instead of all
/// three.
std::vector<Pyramid> pyramids_round_pole(const SiteSet& solid, const Function& integrand);

}  // namespace vitrine::exhibits::maths::integration
