#include "exhibits/publish/gltf/document.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <meshoptimizer.h>

namespace vitrine::exhibits::web_gltf {
namespace {

constexpr const char* meshopt = "EXT_meshopt_compression";
constexpr int array_buffer = 34962;
constexpr int element_array_buffer = 34963;

std::size_t aligned(std::size_t bytes) {
  return (bytes + 3) / 4 * 4;
}

void append_word(std::string& file, std::size_t word) {
  for (unsigned shift = 0; shift < 32; shift += 8) {
    file += static_cast<char>((word >> shift) & 0xFFU);
  }
}

}  // namespace

bool fits_node(const glm::mat4& transform) {
  const auto is_square = [&](int first, int second) {
    const glm::dvec3 a(transform[first]);
    const glm::dvec3 b(transform[second]);
    return std::abs(glm::dot(a, b)) < 1e-5 * glm::length(a) * glm::length(b);
  };
  return is_square(0, 1) && is_square(1, 2) && is_square(2, 0);
}

Document::Document() : json_{{"asset", {{"version", "2.0"}, {"generator", "Vitrine"}}}} {
  // The versions that the extension names, whatever the library's defaults are.
  [[maybe_unused]] static const bool once = [] {
    meshopt_encodeVertexVersion(0);
    meshopt_encodeIndexVersion(1);
    return true;
  }();
}

std::size_t Document::add(const char* list, nlohmann::json item) {
  json_[list].push_back(std::move(item));
  return json_[list].size() - 1;
}

std::size_t Document::share(const char* list, const nlohmann::json& item) {
  const auto [entry, is_new] = shared_.try_emplace(list + item.dump());
  if (is_new) {
    entry->second = add(list, item);
  }
  return entry->second;
}

void Document::use_extension(const char* name, bool required) {
  share("extensionsUsed", name);
  if (required) {
    share("extensionsRequired", name);
  }
}

std::size_t Document::append(std::string_view bytes) {
  const std::size_t offset = binary_.size();
  binary_ += bytes;
  binary_.resize(aligned(binary_.size()));
  return offset;
}

std::size_t Document::add_bytes(std::string_view bytes) {
  return add("bufferViews",
             {{"buffer", 0}, {"byteOffset", append(bytes)}, {"byteLength", bytes.size()}});
}

// The view itself lies in a second buffer, which exists only once it has been decoded.
std::size_t Document::add_compressed(std::string_view bytes, nlohmann::json method,
                                     nlohmann::json view) {
  use_extension(meshopt, true);
  const auto length = method["count"].get<std::size_t>() * method["byteStride"].get<std::size_t>();
  method.update({{"buffer", 0}, {"byteOffset", append(bytes)}, {"byteLength", bytes.size()}});
  view.update({{"buffer", 1}, {"byteOffset", decoded_bytes_}, {"byteLength", length}});
  view["extensions"][meshopt] = std::move(method);
  decoded_bytes_ += aligned(length);
  return add("bufferViews", std::move(view));
}

std::size_t Document::add_vertices(std::string_view bytes, std::size_t stride,
                                   std::string_view filter) {
  const std::size_t count = bytes.size() / stride;
  std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(count, stride));
  packed.resize(
      meshopt_encodeVertexBuffer(packed.data(), packed.size(), bytes.data(), count, stride));
  nlohmann::json method{{"mode", "ATTRIBUTES"}, {"count", count}, {"byteStride", stride}};
  if (!filter.empty()) {
    method["filter"] = filter;
  }
  return add_compressed(bytes_in(packed), std::move(method),
                        {{"byteStride", stride}, {"target", array_buffer}});
}

std::size_t Document::add_indices(std::span<const std::uint32_t> indices, std::size_t vertex_count,
                                  bool are_triangles) {
  const auto bound =
      are_triangles ? meshopt_encodeIndexBufferBound : meshopt_encodeIndexSequenceBound;
  std::vector<unsigned char> packed(bound(indices.size(), vertex_count));
  packed.resize(are_triangles ? meshopt_encodeIndexBuffer(packed.data(), packed.size(),
                                                          indices.data(), indices.size())
                              : meshopt_encodeIndexSequence(packed.data(), packed.size(),
                                                            indices.data(), indices.size()));
  const bool is_short = vertex_count <= std::numeric_limits<std::uint16_t>::max();
  const std::size_t view = add_compressed(bytes_in(packed),
                                          {{"mode", are_triangles ? "TRIANGLES" : "INDICES"},
                                           {"count", indices.size()},
                                           {"byteStride", is_short ? 2 : 4}},
                                          {{"target", element_array_buffer}});
  return add("accessors", {{"bufferView", view},
                           {"componentType", is_short ? Component::uint16 : Component::uint32},
                           {"count", indices.size()},
                           {"type", "SCALAR"}});
}

std::size_t Document::add_floats(const std::vector<float>& values, const char* type,
                                 std::size_t width) {
  nlohmann::json accessor{{"bufferView", add_bytes(bytes_in(values))},
                          {"componentType", Component::float32},
                          {"count", values.size() / width},
                          {"type", type}};
  if (width == 1) {
    accessor["min"] = {std::ranges::min(values)};
    accessor["max"] = {std::ranges::max(values)};
  }
  return add("accessors", std::move(accessor));
}

std::string Document::finish() && {
  add("buffers", {{"byteLength", binary_.size()}});
  add("buffers",
      {{"byteLength", decoded_bytes_}, {"extensions", {{meshopt, {{"fallback", true}}}}}});
  std::string text = json_.dump();
  text.resize(aligned(text.size()), ' ');
  constexpr std::size_t headers = 12 + 8 + 8;
  std::string file = "glTF";
  append_word(file, 2);
  append_word(file, headers + text.size() + binary_.size());
  append_word(file, text.size());
  file += "JSON" + text;
  append_word(file, binary_.size());
  file.append("BIN\0", 4);
  return file += binary_;
}

}  // namespace vitrine::exhibits::web_gltf
