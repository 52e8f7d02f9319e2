#include "exhibits/assets/models/scans/ply_model.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "exhibits/assets/models/mesh_repair.hpp"
#include "exhibits/assets/models/scans/ply_header.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

/// Reads an element's rows, one at a time.
class PlyRows {
 public:
  PlyRows(std::string_view& content, const PlyElement& element, PlyHeader::Encoding encoding)
      : content_(content), element_(element), encoding_(encoding), row_(element.properties.size()) {
    // Every value takes a byte at least, so a false count is caught before it takes memory.
    if (element.count > content.size() / std::max<std::size_t>(row_.size(), 1)) {
      throw BadContent("the PLY is cut short: it has fewer rows than its header says");
    }
  }

  std::size_t count() const { return element_.count; }

  /// The column that has one of these names, or -1.
  int column(std::initializer_list<std::string_view> names) const {
    for (int i = 0; i < std::ssize(row_); ++i) {
      if (std::ranges::find(names, element_.properties[i].name) != names.end()) {
        return i;
      }
    }
    return -1;
  }

  void next() {
    for (std::size_t i = 0; i < row_.size(); ++i) {
      const PlyProperty& property = element_.properties[i];
      const double length =
          property.is_list ? take_ply_value(content_, property.length_type, encoding_) : 1;
      row_[i].clear();
      while (static_cast<double>(row_[i].size()) < length) {
        row_[i].push_back(take_ply_value(content_, property.type, encoding_));
      }
    }
  }

  std::span<const double> list(int column) const {
    return column < 0 ? std::span<const double>() : row_[column];
  }
  double value(int column) const { return list(column).empty() ? 0 : row_[column][0]; }
  glm::dvec3 vector(const glm::ivec3& columns) const {
    return {value(columns.x), value(columns.y), value(columns.z)};
  }

  /// What a colour in this column has at its brightest.
  double full_scale(int column) const {
    const PlyType type = element_.properties[column].type;
    return type >= PlyType::float32 ? 1 : type == PlyType::uint16 ? 65535 : 255;
  }

 private:
  std::string_view& content_;
  const PlyElement& element_;
  PlyHeader::Encoding encoding_;
  std::vector<std::vector<double>> row_;
};

struct PlyMesh {
  render::Mesh mesh;
  glm::dvec3 origin{0};
  std::vector<glm::vec2> corner_uvs;  // MeshLab and Metashape keep UVs with the faces
};

void read_ply_vertices(PlyRows& rows, PlyMesh& ply) {
  const glm::ivec3 position(rows.column({"x"}), rows.column({"y"}), rows.column({"z"}));
  const glm::ivec3 normal(rows.column({"nx"}), rows.column({"ny"}), rows.column({"nz"}));
  const glm::ivec3 color(rows.column({"red", "r", "diffuse_red"}),
                         rows.column({"green", "g", "diffuse_green"}),
                         rows.column({"blue", "b", "diffuse_blue"}));
  const int u = rows.column({"s", "u", "texture_u"});
  const int v = rows.column({"t", "v", "texture_v"});
  if (position.x < 0 || position.y < 0) {
    throw BadContent("the PLY's vertices have no x and y");
  }
  std::array<float, 256> linear{};
  for (int level = 0; level < 256; ++level) {
    linear[level] = render::linear_from_srgb(static_cast<float>(level) / 255);
  }
  const auto channel = [&](int column) {
    const double level = rows.value(column) / rows.full_scale(color.r) * 255 + 0.5;
    return linear[level > 0 ? static_cast<int>(std::min(level, 255.0)) : 0];
  };
  render::Mesh& mesh = ply.mesh;
  for (std::size_t i = 0; i < rows.count(); ++i) {
    rows.next();
    if (mesh.positions.empty()) {
      ply.origin = rows.vector(position);
    }
    mesh.positions.emplace_back(rows.vector(position) - ply.origin);
    if (normal.x >= 0) {
      mesh.normals.emplace_back(rows.vector(normal));
    }
    if (color.r >= 0) {
      mesh.colors.emplace_back(channel(color.r), channel(color.g), channel(color.b), 1);
    }
    if (u >= 0) {
      mesh.uvs.emplace_back(rows.value(u), 1 - rows.value(v));
    }
  }
}

void read_ply_faces(PlyRows& rows, PlyMesh& ply) {
  const int corners_column = rows.column({"vertex_indices", "vertex_index"});
  const int uvs_column = rows.column({"texcoord"});
  for (std::size_t face = 0; face < rows.count(); ++face) {
    rows.next();
    const std::span<const double> corners = rows.list(corners_column);
    const std::span<const double> uvs = rows.list(uvs_column);
    for (std::size_t last = 2; last < corners.size(); ++last) {
      check_limit(ply.mesh.triangle_count() + 1, limits::model_triangles, "triangles");
      for (const std::size_t corner : {std::size_t{0}, last - 1, last}) {
        const bool fits = corners[corner] >= 0 && corners[corner] < UINT32_MAX;
        ply.mesh.indices.push_back(fits ? static_cast<std::uint32_t>(corners[corner]) : UINT32_MAX);
        if (uvs_column >= 0) {
          const bool given = uvs.size() >= corners.size() * 2;
          ply.corner_uvs.push_back(given ? glm::vec2(uvs[corner * 2], 1 - uvs[corner * 2 + 1])
                                         : glm::vec2(0));
        }
      }
    }
  }
}

PlyMesh read_ply_elements(std::string_view content, const PlyHeader& header) {
  PlyMesh ply;
  bool has_vertices = false;
  bool has_faces = false;
  for (const PlyElement& element : header.elements) {
    check_limit(element.count,
                element.name == "face" ? limits::model_triangles : limits::model_vertices,
                element.name == "face" ? "faces" : "vertices");
  }
  for (const PlyElement& element : header.elements) {
    PlyRows rows(content, element, header.encoding);
    if (element.name == "vertex" && !std::exchange(has_vertices, true)) {
      read_ply_vertices(rows, ply);
    } else if (element.name == "face" && !std::exchange(has_faces, true)) {
      read_ply_faces(rows, ply);
    } else {
      for (std::size_t i = 0; i < rows.count() && !element.properties.empty(); ++i) {
        rows.next();
      }
    }
  }
  return ply;
}

}  // namespace

void add_ply_model(std::string_view content, ModelBuilder& builder) {
  const PlyHeader header = take_ply_header(content);
  auto [mesh, origin, corner_uvs] = read_ply_elements(content, header);
  if (mesh.indices.empty()) {
    mesh.topology = render::Topology::points;
    index_in_order(mesh);
  }
  validate_mesh(mesh);
  const bool textured = header.textures.size() == 1 && !(mesh.uvs.empty() && corner_uvs.empty());
  const auto material = builder.keep(plain_scan_material(textured || !mesh.colors.empty()));
  if (header.textures.size() > 1) {
    builder.warn("its textures are left out, as a PLY may have only one; export it as OBJ or GLB");
  }
  if (textured) {
    builder.request_texture_file(material->base_color_map, header.textures[0],
                                 render::PixelFormat::srgb8);
    builder.textures().start();
    mesh.colors.clear();  // a scan that has both has the same colours in each
  }
  if (textured && !corner_uvs.empty()) {
    separate_corners(mesh);
    mesh.uvs = std::move(corner_uvs);
    validate_mesh(mesh);
    weld_vertices(mesh);
  }
  if (mesh.normals.empty() && mesh.topology == render::Topology::triangles) {
    make_smooth_normals(mesh);
  }
  builder.add_part({render::share(std::move(mesh)), origin}, material);
}

}  // namespace vitrine::exhibits
