#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

#include "exhibits/assets/models/gltf/gltf_accessors.hpp"
#include "exhibits/assets/models/gltf/gltf_model.hpp"
#include "exhibits/assets/models/gltf/gltf_sizes.hpp"
#include "exhibits/assets/models/linked_files.hpp"
#include "exhibits/assets/models/stray_points.hpp"

namespace vitrine::exhibits {
namespace {

/// A primitive's positions, as the JSON tells of them.
struct StatedPositions {
  const tinygltf::Accessor* accessor;
  glm::dmat4 transform;

  /// One of the eight of its box, in the file's coordinates.
  glm::dvec3 corner(std::size_t i) const {
    const auto end = [&](int axis) {
      return ((i >> axis & 1U) != 0 ? accessor->maxValues : accessor->minValues)[axis];
    };
    const double scale = accessor_scale(*accessor);
    return transform * glm::dvec4(end(0) * scale, end(1) * scale, end(2) * scale, 1);
  }
};

/// None if the box of one is unknown.
std::vector<StatedPositions> stated_positions(const GltfFile& file, const GltfScene& scene) {
  const std::vector<glm::dmat4> world = world_transforms(scene.nodes);
  std::vector<StatedPositions> stated;
  bool known = true;
  for (const GltfScene::MeshNode& node : scene.mesh_nodes) {
    for_each_primitive(file, *node.source, [&](const tinygltf::Primitive& primitive) {
      const tinygltf::Accessor* positions = position_accessor(file, primitive);
      known = known && positions->minValues.size() == 3 && positions->maxValues.size() == 3 &&
              instance_count(file, *node.source) == 1;
      stated.push_back({positions, node.source->skin < 0 ? world[node.place] : glm::dmat4(1)});
    });
  }
  return known ? stated : std::vector<StatedPositions>();
}

/// Reads single vertices, without the rest of their buffers.
class VertexSampler {
 public:
  explicit VertexSampler(const GltfFile& file) : file_(file) {}

  /// A corner of the box stands in for a vertex that is compressed or cannot be read.
  glm::dvec3 point(const StatedPositions& positions, std::size_t vertex) {
    const tinygltf::Accessor& accessor = *positions.accessor;
    if (accessor.bufferView < 0 || accessor.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT) {
      return positions.corner(vertex);
    }
    const auto& view = gltf_item(file_.model.bufferViews, accessor.bufferView, "buffer view");
    if (view.extensions.contains("EXT_meshopt_compression")) {
      return positions.corner(vertex);
    }
    const Buffer& buffer = opened(view.buffer);
    glm::vec3 position(NAN);
    const std::size_t at = buffer.start + view.byteOffset + accessor.byteOffset +
                           vertex * std::max(view.byteStride, sizeof position);
    buffer.stream->seekg(static_cast<std::streamoff>(at));
    buffer.stream->read(reinterpret_cast<char*>(&position), sizeof position);
    const glm::dvec3 placed = positions.transform * glm::dvec4(position, 1);
    return std::isfinite(glm::length(placed)) ? placed : positions.corner(vertex);
  }

 private:
  struct Buffer {
    std::unique_ptr<std::istream> stream;
    std::size_t start = 0;
  };

  const Buffer& opened(int index) {
    const std::string& uri = gltf_item(file_.buffers, index, "buffer").uri;
    Buffer& buffer = buffers_[index];
    if (buffer.stream) {
      return buffer;
    }
    if (uri.starts_with("data:")) {
      buffer.stream =
          std::make_unique<std::istringstream>(std::string(as_text(data_uri_bytes(uri))));
      return buffer;
    }
    const std::filesystem::path path = uri.empty() ? file_.path : linked_file(file_.path, uri);
    const Bytes start = read_bytes(path, 16);  // which also refuses what is not a plain file
    if (uri.empty() && start.size() == 16) {
      buffer.start = std::size_t{28} + stored_at<std::uint32_t>(&start[12]);
    }
    buffer.stream = std::make_unique<std::ifstream>(path, std::ios::binary);
    return buffer;
  }

  const GltfFile& file_;
  std::map<int, Buffer> buffers_;
};

/// Whether the stated boxes reach far beyond a sample of the vertices, as they do round strays.
bool reaches_beyond_bulk(const GltfFile& file, const std::vector<StatedPositions>& stated,
                         const std::vector<glm::dvec3>& corners) {
  std::size_t total = 0;
  for (const StatedPositions& positions : stated) {
    total += positions.accessor->count;
  }
  const std::size_t run = total / fewest_points_for_strays;
  if (run == 0) {
    return false;
  }
  VertexSampler sampler(file);
  std::minstd_rand random(1);
  std::vector<glm::dvec3> points;
  auto positions = stated.begin();
  std::size_t before = 0;
  for (std::size_t start = 0; start + run <= total; start += run) {
    const std::size_t vertex = start + random() % run;
    while (vertex - before >= positions->accessor->count) {
      before += positions++->accessor->count;
    }
    points.push_back(sampler.point(*positions, vertex - before));
  }
  const PointBulk bulk(std::move(points));
  return std::ranges::any_of(corners,
                             [&](const glm::dvec3& corner) { return bulk.is_far(corner); });
}

}  // namespace

std::size_t gltf_stated_primitives(const std::filesystem::path& path) {
  const GltfFile file = read_gltf_description(path);
  const GltfScene scene = read_gltf_scene(file);
  std::size_t count = 0;
  for (const GltfScene::MeshNode& node : scene.mesh_nodes) {
    for_each_primitive(file, *node.source, [&](const tinygltf::Primitive& primitive) {
      count += primitive.mode == TINYGLTF_MODE_POINTS ? position_accessor(file, primitive)->count
                                                      : stated_triangles(file, primitive);
    });
  }
  return count;
}

std::optional<render::Box> probe_gltf(const std::filesystem::path& path,
                                      const glm::mat3& rotation) {
  const GltfFile file = read_gltf_description(path);
  const GltfScene scene = read_gltf_scene(file);
  check_stated_size(file, scene);
  const std::vector<StatedPositions> stated = stated_positions(file, scene);
  std::vector<glm::dvec3> corners(stated.size() * 8);
  render::Box near_first;  // about the first corner, where floats are precise
  for (std::size_t i = 0; i < corners.size(); ++i) {
    corners[i] = stated[i / 8].corner(i);
    near_first.include(glm::vec3(corners[i] - corners[0]));
  }
  render::Box box;
  for (const glm::dvec3& corner : corners) {
    box.include(rotation * (glm::vec3(corner - corners[0]) - near_first.centre()));
  }
  const float size = glm::length(box.size());
  const bool usable =
      std::isfinite(size) && size > 0 && !reaches_beyond_bulk(file, stated, corners);
  return usable ? std::optional(box) : std::nullopt;
}

}  // namespace vitrine::exhibits
