#pragma once

#include <array>

#include "exhibits/maths/meshing/surface_mesh.hpp"
#include "exhibits/surface/drawing/plot_frame.hpp"

namespace vitrine::exhibits {

/// The glossy surface itself, in the plot's space: its front lightens with height, its back has the
/// other colour, and fine lines follow its coordinates.
std::vector<render::Part> body_parts(const maths::Surface& surface, const maths::SurfaceMesh& mesh,
                                     const PlotFrame& frame,
                                     const std::array<std::uint32_t, 2>& colors, float opacity = 1);

/// A face of one colour, such as a solid's.
std::vector<render::Part> sheet_parts(const render::Mesh& mesh, const PlotFrame& frame,
                                      const glm::vec4& color);

/// A see-through surface that is shown beside the body.
std::vector<render::Part> veil_parts(const maths::SurfaceMesh& mesh, const PlotFrame& frame,
                                     const glm::vec4& color);

/// What pointers meet, from a coarse mesh.
std::vector<render::Part> pick_parts(const maths::SurfaceMesh& mesh, const PlotFrame& frame);

}  // namespace vitrine::exhibits
