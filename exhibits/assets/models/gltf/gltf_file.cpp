#include "exhibits/assets/models/gltf/gltf_file.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {
namespace {

using Json = nlohmann::json;

constexpr std::size_t glb_json_start = 20;
constexpr const char* glb_cut_short = "the GLB is cut short; copy or export it again";

bool is_glb(ByteView bytes) {
  return as_text(bytes).starts_with("glTF");
}

std::size_t glb_json_end(ByteView bytes) {
  if (bytes.size() < glb_json_start) {
    throw BadContent(glb_cut_short);
  }
  if (const auto version = stored_at<std::uint32_t>(&bytes[4]); version != 2) {
    throw BadContent(fmt::format("it is a GLB of version {}; export it as glTF 2.0", version));
  }
  return glb_json_start + stored_at<std::uint32_t>(&bytes[12]);
}

std::string_view json_text(ByteView bytes) {
  if (!is_glb(bytes)) {
    return as_text(bytes);
  }
  const std::size_t end = glb_json_end(bytes);
  if (end > bytes.size()) {
    throw BadContent(glb_cut_short);
  }
  return as_text(bytes.first(end).subspan(glb_json_start));
}

// Writing JSON and tinygltf's reading of it both recurse.
void check_json_depth(const Json& json, int depth) {
  if (json.is_structured()) {
    check_limit(depth, limits::nesting, "levels of nesting in its JSON");
    for (const Json& child : json) {
      check_json_depth(child, depth + 1);
    }
  }
}

std::vector<GltfSource> take_sources(Json& json, const char* key) {
  std::vector<GltfSource> sources;
  for (const Json& source : json[key]) {
    sources.push_back({source.value("uri", ""), source.value("bufferView", -1)});
  }
  json.erase(key);
  return sources;
}

// tinygltf insists that indices have a buffer view, which Draco's have not. They are never read.
void lend_views_to_draco_indices(Json& json) {
  const Json::json_pointer draco_view("/extensions/KHR_draco_mesh_compression/bufferView");
  for (Json& mesh : json["meshes"]) {
    for (const Json& primitive : mesh["primitives"]) {
      if (primitive.contains(draco_view) && primitive.contains("indices")) {
        json["accessors"].at(primitive["indices"].get<std::size_t>())["bufferView"] =
            primitive[draco_view];
      }
    }
  }
}

/// The JSON that is left for tinygltf, once the buffers and images have been moved into `file`.
std::string mended_json(std::string_view text, GltfFile& file) {
  try {
    Json json = Json::parse(text);
    check_json_depth(json, 1);
    if (!json.value(Json::json_pointer("/asset/version"), "").starts_with('2')) {
      throw BadContent("it is not glTF 2.0; export it as that");
    }
    file.buffers = take_sources(json, "buffers");
    file.images = take_sources(json, "images");
    json.erase("cameras");
    json.erase("extensions");
    lend_views_to_draco_indices(json);
    return json.dump();
  } catch (const Json::exception& error) {
    // It starts with the exception's name, and may end with megabytes of the text last read.
    std::string_view reason = error.what();
    reason.remove_prefix(reason.find("] ") + 2);
    throw BadContent(fmt::format("its JSON is damaged or cut short ({})",
                                 reason.substr(0, reason.find("; last read"))));
  }
}

}  // namespace

GltfFile parse_gltf(const std::filesystem::path& path, ByteView bytes) {
  GltfFile file{path};
  const std::string json = mended_json(json_text(bytes), file);
  std::string error;
  std::string warning;
  if (!tinygltf::TinyGLTF().LoadASCIIFromString(&file.model, &error, &warning, json.data(),
                                                static_cast<unsigned>(json.size()), "")) {
    throw BadContent("it is not valid glTF: " + error.substr(0, error.find('\n')));
  }
  // It also complains of what the specification allows, or an extension explains.
  for (std::string_view rest = error; !rest.empty() && file.passed_over.empty();) {
    const std::string_view line = take_line(rest);
    const auto mentions = [&](const char* word) { return line.find(word) != std::string::npos; };
    if (!mentions("inverseBindMatrices") && !mentions("'node'") && !mentions("`node`")) {
      file.passed_over = line;
    }
  }
  return file;
}

GltfFile read_gltf_description(const std::filesystem::path& path) {
  const Bytes start = read_bytes(path, glb_json_start);
  return parse_gltf(path, is_glb(start) ? read_bytes(path, glb_json_end(start)) : read_bytes(path));
}

ByteView glb_binary_chunk(ByteView bytes) {
  if (!is_glb(bytes)) {
    return {};
  }
  if (stored_at<std::uint32_t>(&bytes[8]) > bytes.size()) {
    throw BadContent(glb_cut_short);
  }
  const std::size_t start = glb_json_end(bytes) + 8;
  if (start > bytes.size()) {
    return {};
  }
  const std::size_t length = stored_at<std::uint32_t>(&bytes[start - 8]);
  return bytes.subspan(start, std::min(length, bytes.size() - start));
}

void throw_missing_item(const char* what, int index, std::size_t count) {
  throw BadContent(
      fmt::format("an index is out of range: it names {} {}, but has {}", what, index, count));
}

const tinygltf::Value* gltf_extension(const tinygltf::ExtensionMap& extensions, const char* name) {
  const auto found = extensions.find(name);
  return found == extensions.end() ? nullptr : &found->second;
}

const tinygltf::Value* gltf_member(const tinygltf::Value* object, const std::string& key) {
  return object != nullptr && object->Has(key) ? &object->Get(key) : nullptr;
}

double gltf_number(const tinygltf::Value* object, const std::string& key, double fallback) {
  const tinygltf::Value* member = gltf_member(object, key);
  return member != nullptr && member->IsNumber() ? member->GetNumberAsDouble() : fallback;
}

int gltf_index(const tinygltf::Value* object, const std::string& key) {
  return static_cast<int>(std::clamp<double>(gltf_number(object, key, -1), -1, INT32_MAX));
}

glm::vec4 gltf_vector(const tinygltf::Value* object, const std::string& key, glm::vec4 fallback) {
  const tinygltf::Value* array = gltf_member(object, key);
  for (int i = 0; array != nullptr && i < 4 && i < static_cast<int>(array->ArrayLen()); ++i) {
    fallback[i] = static_cast<float>(array->Get(i).GetNumberAsDouble());
  }
  return fallback;
}

glm::dvec4 gltf_vector(const std::vector<double>& numbers, glm::dvec4 fallback) {
  for (int i = 0; i < 4 && i < std::ssize(numbers); ++i) {
    fallback[i] = numbers[i];
  }
  return fallback;
}

}  // namespace vitrine::exhibits
