#include "exhibits/assets/models/mesh_export.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "config/atomic_write.hpp"
#include "config/platform/paths.hpp"

namespace vitrine::exhibits::maths {
namespace {

static_assert(std::endian::native == std::endian::little, "STL and glTF are little-endian");

template <class Value>
void append_bytes(std::string& bytes, const Value* values, std::size_t count = 1) {
  bytes.append(reinterpret_cast<const char*>(values), count * sizeof(Value));
}

void append_count(std::string& bytes, std::size_t count) {
  const auto word = static_cast<std::uint32_t>(count);
  append_bytes(bytes, &word);
}

std::string as_obj(const SurfaceMesh& surface) {
  std::string text;
  const auto out = std::back_inserter(text);
  const auto put = [&](std::string_view tag, const glm::vec3& v) {
    fmt::format_to(out, "{} {} {} {}\n", tag, v.x, v.y, v.z);
  };
  const render::Mesh& mesh = surface.mesh;
  for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
    put("v", mesh.positions[i]);
    put("vn", mesh.normals[i]);
  }
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    fmt::format_to(out, "f {0}//{0} {1}//{1} {2}//{2}\n", mesh.indices[i] + 1,
                   mesh.indices[i + 1] + 1, mesh.indices[i + 2] + 1);
  }
  std::size_t written = mesh.positions.size();
  for (const Polyline& line : surface.curves.lines) {
    std::string element = "l";
    for (const glm::dvec3& point : line) {
      put("v", point);
      element += fmt::format(" {}", ++written);
    }
    text += element + '\n';
  }
  for (const glm::dvec3& point : surface.curves.points) {
    put("v", point);
    fmt::format_to(out, "p {}\n", ++written);
  }
  return text;
}

std::string as_stl(const render::Mesh& mesh) {
  if (mesh.indices.empty()) {
    throw std::runtime_error("STL holds only triangles, and this has none; use .obj or .glb");
  }
  std::string bytes = "Vitrine surface";
  bytes.resize(80);
  append_count(bytes, mesh.triangle_count());
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const std::array corners{mesh.positions[mesh.indices[i]], mesh.positions[mesh.indices[i + 1]],
                             mesh.positions[mesh.indices[i + 2]]};
    const glm::dvec3 area =
        glm::cross(glm::dvec3(corners[1] - corners[0]), glm::dvec3(corners[2] - corners[0]));
    const glm::vec3 normal = area == glm::dvec3(0) ? area : glm::normalize(area);
    append_bytes(bytes, &normal);
    append_bytes(bytes, corners.data(), corners.size());
    bytes.append(2, '\0');
  }
  return bytes;
}

class GlbWriter {
 public:
  std::string write(const SurfaceMesh& surface) {
    constexpr int points_mode = 0;
    constexpr int line_strip_mode = 3;
    const render::Mesh& mesh = surface.mesh;
    if (!mesh.indices.empty()) {
      primitives_.push_back(
          {{"attributes",
            {{"POSITION", add_vectors(mesh.positions)}, {"NORMAL", add_vectors(mesh.normals)}}},
           {"indices", add_indices(mesh.indices)},
           {"material", 0}});
    }
    for (const Polyline& line : surface.curves.lines) {
      add_unindexed(line, line_strip_mode);
    }
    if (!surface.curves.points.empty()) {
      add_unindexed(surface.curves.points, points_mode);
    }
    document_.update(nlohmann::json::parse(R"({
        "asset": {"version": "2.0", "generator": "Vitrine"},
        "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "materials": [{"doubleSided": true, "pbrMetallicRoughness": {"metallicFactor": 0}}]})"));
    document_["meshes"][0]["primitives"] = primitives_;
    document_["buffers"][0]["byteLength"] = buffer_.size();
    std::string json = document_.dump();
    json.resize((json.size() + 3) / 4 * 4, ' ');
    std::string bytes = "glTF";
    append_count(bytes, 2);
    append_count(bytes, 28 + json.size() + buffer_.size());
    append_count(bytes, json.size());
    bytes.append("JSON").append(json);
    append_count(bytes, buffer_.size());
    return bytes.append("BIN\0", 4).append(buffer_);
  }

 private:
  template <class Value>
  std::size_t add_accessor(const std::vector<Value>& values, int target, nlohmann::json accessor) {
    const std::size_t index = document_["accessors"].size();
    document_["bufferViews"].push_back({{"buffer", 0},
                                        {"byteOffset", buffer_.size()},
                                        {"byteLength", values.size() * sizeof(Value)},
                                        {"target", target}});
    append_bytes(buffer_, values.data(), values.size());
    accessor.update({{"bufferView", index}, {"count", values.size()}});
    document_["accessors"].push_back(std::move(accessor));
    return index;
  }

  std::size_t add_vectors(const std::vector<glm::vec3>& vectors) {
    constexpr int array_buffer = 34962;
    constexpr int float_type = 5126;
    const auto [min, max] = render::bounds_of(vectors);
    return add_accessor(vectors, array_buffer,
                        {{"type", "VEC3"},
                         {"componentType", float_type},
                         {"min", {min.x, min.y, min.z}},
                         {"max", {max.x, max.y, max.z}}});
  }

  std::size_t add_indices(const std::vector<std::uint32_t>& indices) {
    constexpr int element_array_buffer = 34963;
    constexpr int unsigned_int_type = 5125;
    return add_accessor(indices, element_array_buffer,
                        {{"type", "SCALAR"}, {"componentType", unsigned_int_type}});
  }

  void add_unindexed(const std::vector<glm::dvec3>& points, int mode) {
    const std::vector<glm::vec3> positions(points.begin(), points.end());
    primitives_.push_back({{"attributes", {{"POSITION", add_vectors(positions)}}}, {"mode", mode}});
  }

  nlohmann::json document_;
  nlohmann::json primitives_;
  std::string buffer_;
};

std::string encoded(const SurfaceMesh& surface, std::string extension) {
  std::ranges::transform(extension, extension.begin(), [](char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  });
  if (extension != ".obj" && extension != ".stl" && extension != ".glb") {
    throw std::runtime_error("the format is unknown; end the name with .obj, .stl or .glb");
  }
  if (surface.mesh.indices.empty() && surface.curves.lines.empty() &&
      surface.curves.points.empty()) {
    throw std::runtime_error("the surface has no points in its box; change its formula or range");
  }
  if (extension == ".obj") {
    return as_obj(surface);
  }
  return extension == ".stl" ? as_stl(surface.mesh) : GlbWriter().write(surface);
}

void save_mesh(const std::filesystem::path& file, const std::string& bytes) {
  if (const std::error_code error = config::replace_file(file, bytes)) {
    throw std::runtime_error(
        fmt::format("cannot be written ({}); choose another place", error.message()));
  }
}

}  // namespace

void export_mesh(const SurfaceMesh& surface, const std::filesystem::path& file) {
  try {
    save_mesh(file, encoded(surface, config::utf8(file.extension())));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", config::utf8(file), error.what()));
  }
}

}  // namespace vitrine::exhibits::maths
