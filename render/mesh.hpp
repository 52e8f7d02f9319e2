#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "render/box.hpp"
#include "render/shared_bytes.hpp"

namespace vitrine::render {

enum class Topology { triangles, lines, points };

struct Successor {
  static constexpr std::uint32_t none = (1U << 31U) - 1;

  std::uint32_t vertex : 31 = none;
  std::uint32_t place_only : 1 = 0;  // it lies across a seam, so only its position will do
};

/// The bytes of those streams of a mesh that picking and baking do not read.
struct PackedStreams {
  SharedBytes normals;
  SharedBytes tangents;
  SharedBytes uvs;
  SharedBytes second_uvs;
  SharedBytes colors;
};

/// Indexed geometry. Every stream but `positions` is either empty or as long as `positions`.
/// A triangle's front is where its corners run anticlockwise.
struct Mesh {
  Topology topology = Topology::triangles;
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;   // without them a lit material is drawn in its plain colour
  std::vector<glm::vec4> tangents;  // as in glTF; without them they are derived at each pixel
  std::vector<glm::vec2> uvs;       // (0, 0) is a texture's top left
  std::vector<glm::vec2> second_uvs;
  std::vector<glm::vec4> colors;  // linear
  std::vector<std::uint32_t> indices;
  Box bounds;  // set by share()

  /// The next level of detail, if there is one. It has the same streams, or is empty: then what
  /// is blended fades away.
  std::shared_ptr<const Mesh> coarser;
  /// For each vertex, the one of `coarser` that it slides to before that level takes over, so that
  /// nothing jumps. Without them the levels just switch.
  std::vector<Successor> successors;
  float error = 0;  // how far this level strays from the original, in the mesh's units
  /// If it is set, the streams of those names above are empty. A model on show has it.
  std::shared_ptr<const PackedStreams> packed;

  bool has_normals() const { return packed ? !packed->normals.empty() : !normals.empty(); }
  std::size_t triangle_count() const {
    return topology == Topology::triangles ? indices.size() / 3 : 0;
  }
};

/// Sets the bounds and freezes the mesh. The renderer keeps its copy while anyone holds this one.
std::shared_ptr<const Mesh> share(Mesh mesh);

/// The memory that a mesh takes, with its coarser levels.
std::size_t bytes_of(const Mesh& mesh);

/// Adds `piece`, transformed, to `whole`, which is empty or has the same streams.
void append(Mesh& whole, const Mesh& piece, const glm::mat4& transform = glm::mat4(1));

}  // namespace vitrine::render
