#pragma once

#include "render/mesh.hpp"

// What a mesh from a file needs before it can be drawn.
namespace vitrine::exhibits {

/// Throws BadContent for an index out of range or a position that is not a number. Otherwise drops
/// an unfinished last primitive, unused vertices and unusable normals and tangents. The functions
/// below need this done first.
void validate_mesh(render::Mesh& mesh);

/// Joins a triangle mesh's vertices that are alike in every stream.
void weld_vertices(render::Mesh& mesh);

/// The opposite: gives each corner a vertex of its own.
void separate_corners(render::Mesh& mesh);

void make_flat_normals(render::Mesh& mesh);

/// Smooth across seams in the other streams, and sharp where faces meet at a crease.
void make_smooth_normals(render::Mesh& mesh);

/// Gives the mesh one index for each vertex, in order.
void index_in_order(render::Mesh& mesh);

/// New vertex i is old vertex sources[i]. The indices are left as they are.
void gather_vertices(render::Mesh& mesh, const std::vector<std::uint32_t>& sources);

}  // namespace vitrine::exhibits
