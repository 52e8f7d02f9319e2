#pragma once

#include <map>
#include <optional>
#include <string>

#include <glm/glm.hpp>
#include <tiny_gltf.h>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {

/// A buffer or an image: in a file, in a data URI, or within the GLB.
struct GltfSource {
  std::string uri;
  int buffer_view = -1;
};

/// A glTF's description. tinygltf parses it without its buffers and images, which are read only if
/// they are used, and with their indices and lengths checked.
struct GltfFile {
  std::filesystem::path path;
  tinygltf::Model model;
  std::vector<GltfSource> buffers;
  std::vector<GltfSource> images;
  std::string passed_over;  // the first fault for which tinygltf dropped something
};

/// From a .gltf, or a .glb up to the end of its JSON. Throws BadContent.
GltfFile parse_gltf(const std::filesystem::path& path, ByteView bytes);

/// As above, reading no more of the file than it must.
GltfFile read_gltf_description(const std::filesystem::path& path);

/// A GLB's binary chunk; empty if there is none. Throws BadContent if it is cut short.
ByteView glb_binary_chunk(ByteView bytes);

[[noreturn]] void throw_missing_item(const char* what, int index, std::size_t count);

/// items[index], or BadContent.
template <typename Item>
const Item& gltf_item(const std::vector<Item>& items, int index, const char* what) {
  if (index < 0 || index >= std::ssize(items)) {
    throw_missing_item(what, index, items.size());
  }
  return items[index];
}

/// Null if absent.
const tinygltf::Value* gltf_extension(const tinygltf::ExtensionMap& extensions, const char* name);

/// Null if absent, or if `object` is null or no object.
const tinygltf::Value* gltf_member(const tinygltf::Value* object, const std::string& key);

double gltf_number(const tinygltf::Value* object, const std::string& key, double fallback);

/// -1 if absent.
int gltf_index(const tinygltf::Value* object, const std::string& key);

/// `fallback`, with as many components replaced as the array has.
glm::vec4 gltf_vector(const tinygltf::Value* object, const std::string& key, glm::vec4 fallback);
glm::dvec4 gltf_vector(const std::vector<double>& numbers, glm::dvec4 fallback);

}  // namespace vitrine::exhibits
