#pragma once

#include "exhibits/base/job_system.hpp"
#include "exhibits/maths/integration/integrals.hpp"
#include "render/mesh.hpp"

// What is integrated over, as it is drawn. Everything is clipped to the domain's box.
namespace vitrine::exhibits::maths {

/// x, y and z themselves, or with two dimensions x, y and 0.
std::vector<Function> plain_coordinates(int dimensions = 3);
glm::dvec3 values_at(const std::vector<Function>& three, const glm::dvec3& site);
glm::dvec3 gradient_of(const Function& function, const glm::dvec3& site);
/// Of the position: at most 0 on the inner side of each wall that `sites` passes.
std::vector<Function> walls_of(const Region& box, const Region& sites);

/// Of a curve, in its direction.
std::vector<Polyline> lines_of(const Domain& curve);

/// Of a region or a surface, facing along its normal; of a solid, each smooth face, facing out.
std::vector<render::Mesh> faces_of(const Domain& domain, int resolution, JobSystem& jobs);

render::Mesh joined(const std::vector<render::Mesh>& meshes);

}  // namespace vitrine::exhibits::maths
