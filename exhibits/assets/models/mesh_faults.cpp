#include "exhibits/assets/models/mesh_faults.hpp"

#include <functional>

#include <fmt/core.h>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {

void drop_faces_out_of_range(render::Mesh& mesh, FaultTally& faults) {
  const std::size_t corners = corners_of(mesh.topology);
  const std::size_t faces = mesh.indices.size() / corners;
  faults.note(model_faults::too_few_corners, 0, mesh.indices.size() % corners == 0 ? 0 : 1);
  const auto out_of_range = [&](std::uint32_t index) { return index >= mesh.positions.size(); };
  const auto found = std::ranges::find_if(mesh.indices, out_of_range);
  if (found == mesh.indices.end()) {
    return;
  }
  const std::uint32_t first = *found;
  drop_primitives(mesh, out_of_range);
  const std::size_t dropped = faces - mesh.indices.size() / corners;
  if (dropped * 2 >= faces) {
    throw BadContent(fmt::format("an index is out of range: it names vertex {} of {}", first,
                                 mesh.positions.size()));
  }
  faults.note(model_faults::no_such_vertex, 0, dropped);
}

std::size_t drop_points_without_position(render::Mesh& mesh) {
  const std::size_t count = std::ranges::count_if(mesh.positions, std::not_fn(is_finite_vector<3>));
  if (count > 0) {
    drop_primitives(mesh,
                    [&](std::uint32_t index) { return !is_finite_vector(mesh.positions[index]); });
  }
  return count;
}

void note_bad_uvs_and_colors(const render::Mesh& mesh, FaultTally& faults) {
  for (const auto* uvs : {&mesh.uvs, &mesh.second_uvs}) {
    faults.note(model_faults::no_uv, 0,
                std::ranges::count_if(*uvs, std::not_fn(is_finite_vector<2>)));
  }
  faults.note(model_faults::no_color, 0,
              std::ranges::count_if(mesh.colors, std::not_fn(is_finite_vector<4>)));
}

}  // namespace vitrine::exhibits
