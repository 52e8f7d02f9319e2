#pragma once

#include <glm/gtc/type_precision.hpp>

#include "exhibits/publish/gltf/document.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits::web_gltf {

/// Of its size, by which a position may be moved in a mesh that a tape measures.
inline constexpr float studied_share = 0x1p-20F;

/// The order in which a mesh's vertices are written, and the streams in that order.
class VertexStreams {
 public:
  /// Unless it `keeps_order`, triangles are sorted for the GPU and for compression.
  VertexStreams(Document& document, const render::Mesh& mesh, bool keeps_order);

  const std::vector<std::uint32_t>& indices() const { return indices_; }
  std::size_t count() const { return order_.size(); }

  template <typename Value>
  std::vector<Value> in_order(const std::vector<Value>& stream) const {
    std::vector<Value> ordered;
    ordered.reserve(order_.size());
    for (const std::uint32_t vertex : order_) {
      ordered.push_back(vertex < stream.size() ? stream[vertex] : Value(0));
    }
    return ordered;
  }

  // Each gives the index of an accessor.
  /// Floats that are rounded by no more than `step`, and their bounds.
  template <int Size>
  std::size_t add_rounded(const std::vector<glm::vec<Size, float>>& stream, float step) const;
  /// Of unit length, with the sign of w if it `has_sign`.
  std::size_t add_directions(const std::vector<glm::vec4>& stream, bool has_sign) const;
  /// Whole numbers, or if `normalized` fractions of 65535.
  std::size_t add_shorts(const std::vector<glm::u16vec4>& stream, bool normalized) const;

 private:
  Document& document_;
  std::vector<std::uint32_t> indices_;
  std::vector<std::uint32_t> order_;  // of the mesh's vertices
};

/// A step, of at least `step`, that rounds every mesh within `bounds` to the same grid. So meshes
/// that meet still do.
float common_step(const render::Box& bounds, float step);

/// With fewer triangles, within `error`. It keeps a fifth of them, since colours and coordinate
/// lines need corners where the shape does not.
render::Mesh simplified(render::Mesh mesh, float error);

/// A glTF primitive, without its material. `step` is how far a position may be moved. One
/// that is not lit has no normals, unless it `keeps_normals`.
nlohmann::json add_primitive(Document& document, const VertexStreams& streams,
                             const render::Mesh& mesh, const render::Material& material, float step,
                             bool keeps_normals);

}  // namespace vitrine::exhibits::web_gltf
