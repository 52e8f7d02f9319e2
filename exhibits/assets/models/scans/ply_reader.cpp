#include "exhibits/assets/models/scans/ply_reader.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include <fmt/core.h>

#include "config/names.hpp"
#include "exhibits/assets/models/scans/ply_materials.hpp"
#include "exhibits/assets/models/scans/ply_rows.hpp"

namespace vitrine::exhibits {
namespace {

constexpr FaultKind too_few_ply_uvs{"face", "left untextured for lacking some UVs"};
constexpr FaultKind translucent_ply_point{"point", "shown opaque, whatever the alpha"};

bool has_all(const glm::ivec3& columns) {
  return std::min({columns.x, columns.y, columns.z}) >= 0;
}

glm::ivec3 ply_color_columns(const PlyRows& rows) {
  return {rows.column({"red", "r", "diffuse_red"}), rows.column({"green", "g", "diffuse_green"}),
          rows.column({"blue", "b", "diffuse_blue"})};
}

float ply_color_scale(const PlyRows& rows) {
  const int red = ply_color_columns(rows).r;
  return red >= 0 && rows.holds_whole_numbers(red) ? 255 : 1;
}

/// The Point Cloud Library packs 0xRRGGBB into one number, or into the bits of a float.
glm::vec3 unpacked_color(double value, bool is_whole) {
  const auto bits = is_whole ? static_cast<std::uint32_t>(std::llround(value))
                             : std::bit_cast<std::uint32_t>(static_cast<float>(value));
  return glm::vec3(bits >> 16U & 255U, bits >> 8U & 255U, bits & 255U) / 255.0F;
}

std::uint32_t ply_vertex_number(double value) {
  const auto number = static_cast<std::uint32_t>(value >= 0 && value < UINT32_MAX ? value : 0);
  return number == value ? number : ScanCorner::nowhere;
}

void read_ply_vertices(PlyRows& rows, ScanGeometry& geometry) {
  const glm::ivec3 position(rows.column({"x"}), rows.column({"y"}), rows.column({"z"}));
  const glm::ivec3 normal(rows.column({"nx", "normal_x"}), rows.column({"ny", "normal_y"}),
                          rows.column({"nz", "normal_z"}));
  const glm::ivec3 color = ply_color_columns(rows);
  const glm::ivec3 splat(rows.column({"f_dc_0"}), rows.column({"f_dc_1"}), rows.column({"f_dc_2"}));
  const int packed = rows.column({"rgb", "rgba"});
  const int alpha = rows.column({"alpha", "diffuse_alpha"});
  const double opaque = alpha >= 0 && rows.holds_whole_numbers(alpha) ? 255 : 1;
  const int u = rows.column({"s", "u", "texture_u", "texture_s"});
  const int v = rows.column({"t", "v", "texture_v", "texture_t"});
  if (rows.column({"packed_position"}) >= 0) {
    throw BadContent("it holds compressed Gaussian splats; export it as a plain PLY");
  }
  if (position.x < 0 || position.y < 0) {
    throw BadContent("the PLY's vertices have no x and y");
  }
  if (has_all(splat)) {
    geometry.builder().warn(
        "it holds Gaussian splats, which are shown as coloured points; for a solid look, export a "
        "mesh");
  }
  render::Mesh& mesh = geometry.vertices();
  mesh.positions.reserve(rows.count());
  mesh.normals.reserve(has_all(normal) ? rows.count() : 0);
  mesh.colors.reserve(has_all(color) || has_all(splat) ? rows.count() : 0);
  for (std::size_t i = 0; i < rows.count(); ++i) {
    rows.next();
    geometry.add_position(rows.vector(position), rows.line());
    if (has_all(normal)) {
      mesh.normals.emplace_back(rows.vector(normal));
    }
    if (has_all(color)) {
      mesh.colors.emplace_back(rows.vector(color), 1);
    } else if (packed >= 0) {
      mesh.colors.emplace_back(unpacked_color(rows.value(packed), rows.holds_whole_numbers(packed)),
                               1);
    } else if (has_all(splat)) {
      constexpr double first_harmonic = 0.28209479177387814;
      mesh.colors.emplace_back(glm::clamp(0.5 + first_harmonic * rows.vector(splat), 0.0, 1.0), 1);
    }
    // Programs that have no use for alpha write 0.
    if (rows.value(alpha) > 0 && rows.value(alpha) < opaque) {
      geometry.builder().faults().note(translucent_ply_point, rows.line());
    }
    if (u >= 0 && v >= 0) {
      mesh.uvs.emplace_back(rows.value(u), 1 - rows.value(v));
    }
  }
}

/// A negative number, or the greatest, starts a new strip.
void add_ply_strips(std::span<const ScanCorner> run, const ScanGroup& group, std::size_t line,
                    ScanGeometry& geometry) {
  std::size_t length = 0;
  for (std::size_t i = 0; i < run.size(); ++i) {
    length = run[i].vertex == ScanCorner::nowhere ? 0 : length + 1;
    if (length < 3) {
      continue;
    }
    const std::size_t flip = (length - 3) % 2;
    const std::array corners{run[i - 2 + flip], run[i - 1 - flip], run[i]};
    // Strips are joined by triangles that repeat a corner.
    if (corners[0].vertex != corners[1].vertex && corners[1].vertex != corners[2].vertex &&
        corners[0].vertex != corners[2].vertex) {
      geometry.add_face(group, corners, line);
    }
  }
}

void read_ply_faces(PlyRows& rows, bool strips, bool textured, ScanGeometry& geometry) {
  const int vertices = rows.column({"vertex_indices", "vertex_index", "vertex_ids"});
  const int uvs_column = textured ? rows.column({"texcoord"}) : -1;
  const int texture = textured ? rows.column({"texnumber"}) : -1;
  const glm::ivec3 color = ply_color_columns(rows);
  if (vertices < 0) {
    throw BadContent("the PLY's faces have no vertex_indices; export it again");
  }
  // Programs that write both kinds of colour fill the unused one with a single value.
  const std::vector<glm::vec4>& of_vertices = geometry.vertices().colors;
  const bool vertices_vary =
      std::ranges::adjacent_find(of_vertices, std::not_equal_to()) != of_vertices.end();
  ScanGroup group{.colors = has_all(color) && !vertices_vary};
  std::vector<ScanCorner> corners;
  geometry.expect_faces(rows.count());
  for (std::size_t face = 0; face < rows.count(); ++face) {
    rows.next();
    const std::span<const double> numbers = rows.list(vertices);
    const std::span<const double> uvs = rows.list(uvs_column);
    const double number = rows.value(texture);
    group.uvs = uvs_column >= 0 && uvs.size() >= numbers.size() * 2;
    group.material = texture < 0   ? -1
                     : number >= 0 ? static_cast<int>(std::min(number, 1e9))
                                   : untextured_ply_face;
    if (uvs_column >= 0 && !group.uvs && geometry.vertices().uvs.empty()) {
      geometry.builder().faults().note(too_few_ply_uvs, rows.line(), number >= 0 ? 1 : 0);
      group.material = untextured_ply_face;
    }
    corners.resize(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      corners[i].vertex = ply_vertex_number(numbers[i]);
      if (group.uvs) {
        corners[i].uv = glm::vec2(uvs[i * 2], 1 - uvs[i * 2 + 1]);
      }
      if (group.colors) {
        corners[i].color = rows.vector(color);
      }
    }
    if (strips) {
      add_ply_strips(corners, group, rows.line(), geometry);
    } else {
      geometry.add_face(group, corners, rows.line());
    }
  }
}

void read_ply_edges(PlyRows& rows, ScanGeometry& geometry) {
  const int from = rows.column({"vertex1"});
  const int to = rows.column({"vertex2"});
  const glm::ivec3 color = ply_color_columns(rows);
  const ScanGroup group{untextured_ply_face, render::Topology::lines, false, false, has_all(color)};
  for (std::size_t edge = 0; edge < rows.count(); ++edge) {
    rows.next();
    const auto end = [&](int column) {
      return ScanCorner{.vertex = ply_vertex_number(rows.value(column)),
                        .color = rows.vector(color)};
    };
    geometry.add_face(group, std::array{end(from), end(to)}, rows.line());
  }
}

PlyHeader read_ply_header(ScanBytes& content) {
  const std::string start = content.first(limits::ply_header_bytes);
  if (start.size() < content.size() &&
      config::lower_case(start).find("end_header") == std::string::npos) {
    throw BadContent("the PLY's header does not end within its first MiB; export it again");
  }
  std::string_view rest = start;
  PlyHeader header = take_ply_header(rest);
  content.skip(start.size() - rest.size());
  return header;
}

}  // namespace

ScanMaterials read_ply(ScanBytes content, ScanGeometry& geometry) {
  const PlyHeader header = read_ply_header(content);
  for (const PlyElement& element : header.elements) {
    const bool faces = element.name == "face";
    check_limit(element.count, faces ? limits::model_triangles : limits::model_vertices,
                faces ? "faces" : "vertices");
  }
  const auto vertices = std::ranges::find(header.elements, "vertex", &PlyElement::name);
  if (vertices == header.elements.end()) {
    throw BadContent("the PLY has no vertices; export it again");
  }
  // The vertices are read first, wherever they are.
  PlyRows rows(content, header, geometry.builder());
  PlyRows vertex_rows = rows;
  for (const PlyElement& element : std::span(header.elements.begin(), vertices)) {
    vertex_rows.begin(element);
    vertex_rows.skip_element();
  }
  vertex_rows.begin(*vertices);
  read_ply_vertices(vertex_rows, geometry);
  float corner_color_scale = 1;
  for (const PlyElement& element : header.elements) {
    if (&element == &*vertices) {
      rows = vertex_rows;
      continue;
    }
    rows.begin(element);
    if (element.count == 0 || element.name == "camera" || element.name == "range_grid") {
      rows.skip_element();  // these two tell how the points were taken
      continue;
    }
    corner_color_scale = std::max(corner_color_scale, ply_color_scale(rows));
    if (element.name == "face" || element.name == "tristrips") {
      read_ply_faces(rows, element.name == "tristrips", !header.textures.empty(), geometry);
    } else if (element.name == "edge" && rows.column({"vertex1"}) >= 0) {
      read_ply_edges(rows, geometry);
    } else {
      geometry.builder().warn(fmt::format(
          "it is shown without its element '{}', which Vitrine does not read; if something is "
          "missing, export it as GLB",
          element.name));
      rows.skip_element();
    }
  }
  rows.check_end();
  geometry.set_color_scales(ply_color_scale(vertex_rows), corner_color_scale);
  return ply_materials(header.textures, geometry.builder());
}

}  // namespace vitrine::exhibits
