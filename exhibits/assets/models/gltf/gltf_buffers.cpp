#include "exhibits/assets/models/gltf/gltf_buffers.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <meshoptimizer.h>

#include "exhibits/assets/models/linked_files.hpp"

namespace vitrine::exhibits {
namespace {

constexpr auto base64_values = [] {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<int, 256> values{};
  values.fill(-1);
  for (int value = 0; value < 64; ++value) {
    values[static_cast<unsigned char>(digits[value])] = value;
  }
  return values;
}();

std::string string_member(const tinygltf::Value* object, const char* key) {
  const tinygltf::Value* member = gltf_member(object, key);
  return member != nullptr ? member->Get<std::string>() : "";
}

std::size_t size_member(const tinygltf::Value* object, const char* key) {
  return std::max(gltf_index(object, key), 0);
}

// The library asserts what these two check.
bool decode_meshopt(const std::string& mode, ByteView source, std::size_t count, std::size_t stride,
                    void* out) {
  const bool index_stride = stride == 2 || stride == 4;
  if (mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0) {
    return meshopt_decodeVertexBuffer(out, count, stride, source.data(), source.size()) == 0;
  }
  if (mode == "TRIANGLES" && index_stride && count % 3 == 0) {
    return meshopt_decodeIndexBuffer(out, count, stride, source.data(), source.size()) == 0;
  }
  return mode == "INDICES" && index_stride &&
         meshopt_decodeIndexSequence(out, count, stride, source.data(), source.size()) == 0;
}

bool undo_meshopt_filter(const std::string& filter, std::size_t count, std::size_t stride,
                         void* data) {
  if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
    meshopt_decodeFilterOct(data, count, stride);
  } else if (filter == "QUATERNION" && stride == 8) {
    meshopt_decodeFilterQuat(data, count, stride);
  } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
    meshopt_decodeFilterExp(data, count, stride);
  } else {
    return filter.empty() || filter == "NONE";
  }
  return true;
}

}  // namespace

Bytes data_uri_bytes(std::string_view uri) {
  const std::size_t comma = uri.find(',');
  if (comma == std::string_view::npos || !uri.substr(0, comma).ends_with(";base64")) {
    throw BadContent("a data URI is not in base64");
  }
  Bytes bytes;
  bytes.reserve(uri.size() / 4 * 3);
  std::uint32_t bits = 0;
  int held = 0;
  for (const char digit : uri.substr(comma + 1)) {
    const int value = base64_values[static_cast<unsigned char>(digit)];
    if (value < 0) {
      continue;  // padding and line breaks
    }
    bits = bits << 6 | value;
    held += 6;
    if (held >= 8) {
      held -= 8;
      bytes.push_back(static_cast<std::uint8_t>(bits >> held));
    }
  }
  return bytes;
}

ByteView GltfBuffers::view(int index) {
  const tinygltf::BufferView& view = gltf_item(file_.model.bufferViews, index, "buffer view");
  const tinygltf::Value* meshopt = gltf_extension(view.extensions, "EXT_meshopt_compression");
  if (meshopt == nullptr) {
    return range(view.buffer, view.byteOffset, view.byteLength);
  }
  if (!decompressed_views_.contains(index)) {
    decompressed_views_[index] = decompress(meshopt);
  }
  return decompressed_views_[index];
}

ByteView GltfBuffers::range(int buffer, std::size_t offset, std::size_t length) {
  const std::string& uri = gltf_item(file_.buffers, buffer, "buffer").uri;
  const bool embedded = uri.empty() || uri.starts_with("data:");
  const std::string name = embedded ? std::to_string(buffer) : "'" + uri + "'";
  if (!uri.empty() && !buffers_.contains(buffer)) {
    try {
      buffers_[buffer] = embedded ? data_uri_bytes(uri) : read_bytes(linked_file(file_.path, uri));
    } catch (const BadContent& error) {
      throw BadContent(fmt::format("its buffer {} cannot be read: {}", name, error.what()));
    }
  }
  const ByteView bytes = uri.empty() ? glb_chunk_ : ByteView(buffers_[buffer]);
  if (offset > bytes.size() || length > bytes.size() - offset) {
    throw BadContent(fmt::format("its buffer {} is cut short: it has {} bytes, not {} after {}",
                                 name, bytes.size(), length, offset));
  }
  return bytes.subspan(offset, length);
}

Bytes GltfBuffers::decompress(const tinygltf::Value* meshopt) {
  const ByteView source = range(gltf_index(meshopt, "buffer"), size_member(meshopt, "byteOffset"),
                                size_member(meshopt, "byteLength"));
  const std::size_t count = size_member(meshopt, "count");
  const std::size_t stride = size_member(meshopt, "byteStride");
  check_limit(decompressed_bytes_ += count * stride, limits::file_bytes, "bytes once decompressed");
  Bytes bytes(count * stride);
  if (!decode_meshopt(string_member(meshopt, "mode"), source, count, stride, bytes.data()) ||
      !undo_meshopt_filter(string_member(meshopt, "filter"), count, stride, bytes.data())) {
    throw BadContent("its meshopt data is damaged");
  }
  return bytes;
}

}  // namespace vitrine::exhibits
