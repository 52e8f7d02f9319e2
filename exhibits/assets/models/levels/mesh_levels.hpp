#pragma once

#include <memory>

#include "render/mesh.hpp"

namespace vitrine::exhibits {

/// Where a level's lighting gets its normals.
enum class Normals {
  of_vertices,
  of_relief,
  of_smooth_surface,  // the vertices', which like their colours change only as the shape does
};

/// The mesh with its levels of detail, each about half the one before. Levels are left out for as
/// long as the next is within `finest_error`, in the mesh's units; the result's `error` is 0 if
/// none was. It takes time: call it on a worker.
std::shared_ptr<const render::Mesh> with_levels(const std::shared_ptr<const render::Mesh>& mesh,
                                                float finest_error = 0,
                                                Normals normals = Normals::of_vertices);

}  // namespace vitrine::exhibits
