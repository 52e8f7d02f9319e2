#pragma once

#include <filesystem>

#include "exhibits/maths/meshing/surface_mesh.hpp"

namespace vitrine::exhibits::maths {

/// Writes `.obj`, `.stl` or `.glb`, by the file's extension. Throws std::runtime_error, naming the
/// file and the cause, and then leaves any file of that name as it was. STL cannot hold curves.
void export_mesh(const SurfaceMesh& surface, const std::filesystem::path& file);

}  // namespace vitrine::exhibits::maths
