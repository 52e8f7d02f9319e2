#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <glm/glm.hpp>
#include <nlohmann/json.hpp>

namespace vitrine::exhibits::web_gltf {

enum class Component {
  int16 = 5122,
  uint16 = 5123,
  uint32 = 5125,
  float32 = 5126,
};

template <typename Value>
std::string_view bytes_in(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

/// Whether glTF lets a node have this matrix: it must neither shear nor flatten.
bool fits_node(const glm::mat4& transform);

/// A glTF file that is being put together, with its geometry under EXT_meshopt_compression.
class Document {
 public:
  Document();

  /// Appends to one of the top lists, such as "nodes", and gives the index.
  std::size_t add(const char* list, nlohmann::json item);
  /// The same, unless an equal item was added so before.
  std::size_t share(const char* list, const nlohmann::json& item);
  nlohmann::json& operator[](const char* key) { return json_[key]; }
  void use_extension(const char* name, bool required);

  // Each gives the index of a buffer view.
  std::size_t add_bytes(std::string_view bytes);
  /// `filter` is the extension's name for one, or empty.
  std::size_t add_vertices(std::string_view bytes, std::size_t stride,
                           std::string_view filter = {});

  // Each gives the index of an accessor.
  std::size_t add_indices(std::span<const std::uint32_t> indices, std::size_t vertex_count,
                          bool are_triangles);
  /// Not compressed. `type` is glTF's, such as "VEC3", and has `width` numbers.
  std::size_t add_floats(const std::vector<float>& values, const char* type, std::size_t width);

  /// What its geometry takes once it is decoded.
  std::size_t decoded_bytes() const { return decoded_bytes_; }
  /// The bytes of a .glb file.
  std::string finish() &&;

 private:
  std::size_t append(std::string_view bytes);
  std::size_t add_compressed(std::string_view bytes, nlohmann::json method, nlohmann::json view);

  nlohmann::json json_;
  std::map<std::string, std::size_t> shared_;
  std::string binary_;
  std::size_t decoded_bytes_ = 0;
};

}  // namespace vitrine::exhibits::web_gltf
