#include "exhibits/assets/models/scans/scan_geometry.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "exhibits/assets/models/mesh_faults.hpp"
#include "exhibits/assets/models/mesh_repair.hpp"
#include "exhibits/assets/models/scans/polygon_triangles.hpp"
#include "exhibits/assets/models/scans/scan_colors.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t positions_to_choose_origin = 255;
constexpr FaultKind intricate_polygon{"concave face", "filled in for having thousands of corners"};

bool fits_floats(const glm::dvec3& position) {
  constexpr double largest = std::numeric_limits<float>::max() / 2;
  return glm::all(glm::lessThan(glm::abs(position), glm::dvec3(largest)));
}

template <typename Value>
void gather_unless_given(const std::vector<Value>& of_vertices,
                         const std::vector<std::uint32_t>& indices, std::vector<Value>& stream) {
  if (stream.empty() && !of_vertices.empty()) {
    stream.resize(indices.size());
    std::ranges::transform(indices, stream.begin(),
                           [&](std::uint32_t i) { return of_vertices[i]; });
  }
}

CentredMesh finished_scan_mesh(render::Mesh mesh, bool welds) {
  validate_mesh(mesh);
  if (mesh.triangle_count() > 0 && welds) {
    weld_vertices(mesh);
  }
  if (mesh.triangle_count() > 0 && mesh.normals.empty()) {
    make_smooth_normals(mesh);
  }
  return centred_mesh(std::move(mesh));
}

}  // namespace

// The median, since the very first vertex may be a stray.
void ScanGeometry::fix_origin() {
  std::vector<glm::dvec3> usable = waiting_;
  std::erase_if(usable, std::not_fn(fits_floats));
  glm::dvec3 origin(0);
  for (int axis = 0; axis < 3 && !usable.empty(); ++axis) {
    std::ranges::sort(usable, {}, [axis](const glm::dvec3& position) { return position[axis]; });
    origin[axis] = usable[usable.size() / 2][axis];
  }
  origin_ = origin;
  for (const glm::dvec3& position : waiting_) {
    keep_position(position);
  }
  waiting_.clear();
}

void ScanGeometry::keep_position(const glm::dvec3& position) {
  vertices_.positions.push_back(fits_floats(position)
                                    ? glm::vec3(position - origin_.value_or(glm::dvec3(0)))
                                    : glm::vec3(NAN));
}

void ScanGeometry::add_position(const glm::dvec3& position, std::size_t line) {
  check_limit(vertex_count() + 1, limits::model_vertices, "vertices");
  if (!fits_floats(position)) {
    builder_.faults().note(model_faults::no_position, line);
  }
  if (origin_) {
    keep_position(position);
    return;
  }
  waiting_.push_back(position);
  if (waiting_.size() == positions_to_choose_origin) {
    fix_origin();
  }
}

void ScanGeometry::enter_group(const ScanGroup& group) {
  if (groups_.size() == 1) {
    current_->second.mesh.indices.shrink_to_fit();
  }
  current_ = &*groups_.try_emplace(group).first;
  check_limit(groups_.size(), limits::model_parts, "parts");
  if (groups_.size() == 1) {
    current_->second.mesh.indices.reserve(std::min(expected_faces_, limits::model_triangles) * 3);
  }
}

inline std::uint32_t ScanGeometry::join_corner(const ScanGroup& group, const ScanCorner& corner,
                                               Faces& faces) {
  render::Mesh& mesh = faces.mesh;
  if (corner.vertex >= latest_.size()) {
    latest_.resize(vertices_.positions.size());
  }
  std::uint32_t& latest = latest_[corner.vertex];
  // A normal of zero is to be replaced by that of each face.
  if (latest < faces.sources.size() && faces.sources[latest] == corner.vertex &&
      (!group.uvs || mesh.uvs[latest] == corner.uv) &&
      (!group.normals ||
       (mesh.normals[latest] == corner.normal && corner.normal != glm::vec3(0))) &&
      (!group.colors || glm::vec3(mesh.colors[latest]) == corner.color)) {
    return latest;
  }
  latest = static_cast<std::uint32_t>(faces.sources.size());
  faces.sources.push_back(corner.vertex);
  if (group.uvs) {
    mesh.uvs.push_back(corner.uv);
  }
  if (group.normals) {
    mesh.normals.push_back(corner.normal);
  }
  if (group.colors) {
    mesh.colors.emplace_back(corner.color, 1);
  }
  return latest;
}

inline void ScanGeometry::add_corner(const ScanGroup& group, const ScanCorner& corner) {
  Faces& faces = current_->second;
  const std::uint32_t index =
      group.brings_values() ? join_corner(group, corner, faces) : corner.vertex;
  faces.mesh.indices.push_back(index);
}

void ScanGeometry::add_polygon(const ScanGroup& group, std::span<const ScanCorner> corners,
                               std::size_t line) {
  polygon_.clear();
  for (const ScanCorner& corner : corners) {
    polygon_.push_back(vertices_.positions[corner.vertex]);
  }
  if (!triangulate_polygon(polygon_, polygon_triangles_)) {
    builder_.faults().note(intricate_polygon, line);
  }
  for (const std::uint32_t corner : polygon_triangles_) {
    add_corner(group, corners[corner]);
  }
}

void ScanGeometry::add_face(const ScanGroup& group, std::span<const ScanCorner> corners,
                            std::size_t line) {
  if (!origin_) {
    fix_origin();
  }
  ++faces_;
  const std::size_t each = corners_of(group.topology);
  if (corners.size() < each) {
    builder_.faults().note(model_faults::too_few_corners, line);
    return;
  }
  const std::size_t count = vertices_.positions.size();
  if (std::ranges::any_of(corners, [count](const ScanCorner& at) { return at.vertex >= count; })) {
    first_line_out_of_range_ = faces_out_of_range_++ == 0 ? line : first_line_out_of_range_;
    return;
  }
  corners_ += (corners.size() - each + 1) * each;
  check_limit(corners_ / 3, limits::model_triangles, "triangles");
  if (current_ == nullptr || current_->first != group) {
    enter_group(group);
  }
  if (group.topology == render::Topology::triangles && corners.size() > 3) {
    add_polygon(group, corners, line);
    return;
  }
  for (std::size_t first = 0; first + each <= corners.size(); ++first) {
    for (const ScanCorner& corner : corners.subspan(first, each)) {
      add_corner(group, corner);
    }
  }
}

void ScanGeometry::set_color_scales(float of_vertices, float of_corners) {
  vertex_color_scale_ = of_vertices;
  corner_color_scale_ = of_corners;
}

bool ScanGeometry::give_vertices(const ScanGroup& group, Faces& faces) {
  render::Mesh& mesh = faces.mesh;
  const bool shares = groups_.size() == 1 && !group.brings_values();
  if (shares) {
    vertices_.indices = std::move(mesh.indices);
    mesh = std::exchange(vertices_, {});
  } else {
    if (!group.brings_values()) {
      for (std::uint32_t& index : mesh.indices) {
        index = join_corner(group, {index}, faces);
      }
    }
    const std::vector<std::uint32_t> sources = std::move(faces.sources);
    make_scan_colors_linear(mesh.colors, corner_color_scale_);
    gather_unless_given(vertices_.positions, sources, mesh.positions);
    gather_unless_given(vertices_.normals, sources, mesh.normals);
    gather_unless_given(vertices_.uvs, sources, mesh.uvs);
    gather_unless_given(vertices_.colors, sources, mesh.colors);
  }
  mesh.topology = group.topology;
  fill_in_scan_colors(mesh.colors);
  return !shares;
}

void ScanGeometry::add_parts(const ScanMaterials& materials) {
  if (!origin_) {
    fix_origin();
  }
  const std::size_t line = first_line_out_of_range_;
  if (faces_ == 0) {
    index_in_order(vertices_);
    groups_[{.topology = render::Topology::points}].mesh.indices = std::move(vertices_.indices);
  } else if (faces_out_of_range_ * 2 >= faces_) {
    throw BadContent(fmt::format(
        "an index is out of range in {} of its {} faces{}; export it again", faces_out_of_range_,
        faces_, line > 0 ? fmt::format(", first on line {}", line) : ""));
  }
  builder_.faults().note(model_faults::no_such_vertex, line, faces_out_of_range_);
  make_scan_colors_linear(vertices_.colors, vertex_color_scale_);
  std::vector<std::shared_ptr<const render::Material>> chosen;
  std::vector<render::Mesh> meshes;
  for (auto& [group, faces] : groups_) {
    welds_ = give_vertices(group, faces) || welds_;
    chosen.push_back(materials(group.material, meshes.emplace_back(std::move(faces.mesh))));
  }
  vertices_ = {};
  latest_ = std::vector<std::uint32_t>();
  builder_.textures().start();

  for (render::Mesh& mesh : meshes) {
    drop_points_without_position(mesh);
    note_bad_uvs_and_colors(mesh, builder_.faults());
  }
  std::vector<CentredMesh> finished(meshes.size());
  jobs_.for_each(meshes.size(), [&](std::size_t i) {
    finished[i] = finished_scan_mesh(std::move(meshes[i]), welds_);
  });
  for (std::size_t i = 0; i < finished.size(); ++i) {
    finished[i].centre += origin_.value_or(glm::dvec3(0));
    builder_.add_part(finished[i], chosen[i]);
  }
}

}  // namespace vitrine::exhibits
