#pragma once

#include "exhibits/assets/models/gltf/gltf_buffers.hpp"

// Interleaved, sparse and quantised alike. Each function throws BadContent.
namespace vitrine::exhibits {

/// What a stored integer is multiplied by: 1 unless the accessor is normalised.
float accessor_scale(const tinygltf::Accessor& accessor);

/// Fills `out`, whose elements have `width` floats each and must be as many as the accessor's.
/// Components that the accessor lacks stay as they are.
void read_floats(GltfBuffers& buffers, int accessor, std::span<float> out, std::size_t width);

/// The number of elements, once it is known that the file holds that many.
std::size_t checked_count(GltfBuffers& buffers, int accessor);

std::vector<std::uint32_t> read_indices(GltfBuffers& buffers, int accessor);

/// The floats of an array of floats, glm vectors or glm matrices.
template <typename Value>
std::span<float> floats_of(std::vector<Value>& values) {
  return {reinterpret_cast<float*>(values.data()), values.size() * sizeof(Value) / sizeof(float)};
}

template <typename Value>
std::vector<Value> read_accessor(GltfBuffers& buffers, int accessor) {
  std::vector<Value> values(checked_count(buffers, accessor), Value(0));
  constexpr std::size_t element_bytes = sizeof(Value);
  read_floats(buffers, accessor, floats_of(values), element_bytes / sizeof(float));
  return values;
}

}  // namespace vitrine::exhibits
