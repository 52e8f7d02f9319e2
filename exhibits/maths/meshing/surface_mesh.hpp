#pragma once

#include "exhibits/base/job_system.hpp"
#include "exhibits/maths/surface.hpp"
#include "render/mesh.hpp"

namespace vitrine::exhibits::maths {

/// A surface in its own x, y and z, clipped to its box and domain. Any part may be empty.
struct SurfaceMesh {
  /// Positions, unit normals and triangles; for a parametric surface, `uvs` holds (u, v). The front
  /// faces up on a graph, towards greater values of an implicit function, and along the cross
  /// product of the u and v derivatives on a parametric surface.
  render::Mesh mesh;

  /// A space curve, or a quadric that is a line or a point.
  Curves curves;
};

/// Reentrant, and too slow for the frame's thread.
SurfaceMesh mesh_surface(const Surface& surface, JobSystem& jobs);

/// A graph as a map shows it, with no holes: what is beyond the z range is pressed flat against
/// the top or the bottom of the box.
SurfaceMesh mesh_map(const Surface& graph, JobSystem& jobs);

}  // namespace vitrine::exhibits::maths
