#pragma once

#include <functional>
#include <map>
#include <span>

#include "exhibits/assets/models/model_builder.hpp"

namespace vitrine::exhibits {

/// What faces must have in common to share a mesh.
struct ScanGroup {
  int material = -1;  // the reader's own number
  render::Topology topology = render::Topology::triangles;
  // What the corners bring, in place of what their vertices have.
  bool uvs = false;
  bool normals = false;
  bool colors = false;

  auto operator<=>(const ScanGroup&) const = default;
};

struct ScanCorner {
  static constexpr std::uint32_t nowhere = UINT32_MAX;

  std::uint32_t vertex = nowhere;
  glm::vec2 uv{0};
  glm::vec3 normal{0};
  glm::vec3 color{0};
};

/// Gives the material for one of the reader's numbers. It may empty the mesh's colours.
using ScanMaterials = std::function<std::shared_ptr<const render::Material>(int, render::Mesh&)>;

/// Gathers the vertices and faces of an OBJ, PLY or STL, leaves out and counts the bad ones, and
/// makes parts of the rest. All vertices come before any face. Throws BadContent past a limit.
class ScanGeometry {
 public:
  explicit ScanGeometry(ModelBuilder& builder) : builder_(builder) {}

  ModelBuilder& builder() const { return builder_; }

  /// For the reader to fill the streams other than `positions`.
  render::Mesh& vertices() { return vertices_; }
  std::size_t vertex_count() const { return vertices_.positions.size() + waiting_.size(); }

  /// `line` is for messages, and is 0 in a binary file.
  void add_position(const glm::dvec3& position, std::size_t line);
  /// A polygon, a run of lines or some points.
  void add_face(const ScanGroup& group, std::span<const ScanCorner> corners, std::size_t line);

  /// What a colour has at its brightest, at least: 255 for whole numbers.
  void set_color_scales(float of_vertices, float of_corners);
  /// For formats that repeat a vertex for each face that has it.
  void join_equal_vertices() { welds_ = true; }

  /// Without any face, the vertices are a point cloud. Throws BadContent if half of the faces or
  /// more name vertices that are not there: the rest are then not to be trusted.
  void add_parts(const ScanMaterials& materials);

 private:
  void fix_origin();
  void keep_position(const glm::dvec3& position);
  void add_corner(const ScanGroup& group, const ScanCorner& corner);
  void add_polygon(const ScanGroup& group, std::span<const ScanCorner> corners, std::size_t line);
  /// Returns whether each corner now has a vertex of its own.
  bool give_vertices(const ScanGroup& group, render::Mesh& mesh);

  ModelBuilder& builder_;
  render::Mesh vertices_;
  // Positions are kept as floats about an origin, which is chosen from the first of them.
  std::optional<glm::dvec3> origin_;
  std::vector<glm::dvec3> waiting_;
  std::map<ScanGroup, render::Mesh> meshes_;
  std::pair<const ScanGroup, render::Mesh>* current_ = nullptr;
  std::vector<glm::vec3> polygon_;
  std::vector<std::uint32_t> polygon_triangles_;
  std::size_t corners_ = 0;
  std::size_t faces_ = 0;
  std::size_t faces_out_of_range_ = 0;
  std::size_t first_line_out_of_range_ = 0;
  float vertex_color_scale_ = 1;
  float corner_color_scale_ = 1;
  bool welds_ = false;
};

}  // namespace vitrine::exhibits
