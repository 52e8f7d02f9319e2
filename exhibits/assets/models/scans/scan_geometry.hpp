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

  bool brings_values() const { return uvs || normals || colors; }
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
/// makes parts of the rest. A vertex comes before the faces that have it. Throws BadContent past a
/// limit.
class ScanGeometry {
 public:
  explicit ScanGeometry(ModelBuilder& builder, JobSystem& jobs = inline_jobs())
      : builder_(builder), jobs_(jobs) {}

  ModelBuilder& builder() const { return builder_; }
  JobSystem& jobs() const { return jobs_; }

  /// For the reader to fill the streams other than `positions`.
  render::Mesh& vertices() { return vertices_; }
  std::size_t vertex_count() const { return vertices_.positions.size() + waiting_.size(); }

  /// `line` is for messages, and is 0 in a binary file.
  void add_position(const glm::dvec3& position, std::size_t line);
  /// Saves memory if about so many triangles follow, all of one group.
  void expect_faces(std::size_t count) { expected_faces_ = count; }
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
  /// If the group brings values, the mesh has those, and `sources` has the vertex that each belongs
  /// to. Otherwise it has only indices, which name the file's vertices.
  struct Faces {
    render::Mesh mesh;
    std::vector<std::uint32_t> sources;
  };

  void fix_origin();
  void keep_position(const glm::dvec3& position);
  void enter_group(const ScanGroup& group);
  /// The corner's vertex in the mesh, which is added unless the latest corner there was alike.
  std::uint32_t join_corner(const ScanGroup& group, const ScanCorner& corner, Faces& faces);
  void add_corner(const ScanGroup& group, const ScanCorner& corner);
  void add_polygon(const ScanGroup& group, std::span<const ScanCorner> corners, std::size_t line);
  /// Returns whether some vertices may now be there twice.
  bool give_vertices(const ScanGroup& group, Faces& faces);

  ModelBuilder& builder_;
  JobSystem& jobs_;
  render::Mesh vertices_;
  // Positions are kept as floats about an origin, which is chosen from the first of them.
  std::optional<glm::dvec3> origin_;
  std::vector<glm::dvec3> waiting_;
  std::map<ScanGroup, Faces> groups_;
  std::pair<const ScanGroup, Faces>* current_ = nullptr;
  // For each of the file's vertices, what it last became, in whichever group that was.
  std::vector<std::uint32_t> latest_;
  std::vector<glm::vec3> polygon_;
  std::vector<std::uint32_t> polygon_triangles_;
  std::size_t corners_ = 0;
  std::size_t faces_ = 0;
  std::size_t expected_faces_ = 0;
  std::size_t faces_out_of_range_ = 0;
  std::size_t first_line_out_of_range_ = 0;
  float vertex_color_scale_ = 1;
  float corner_color_scale_ = 1;
  bool welds_ = false;
};

}  // namespace vitrine::exhibits
