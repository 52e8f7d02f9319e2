#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/assets/models/model_file.hpp"
#include "tests/exhibits/assets/asset_checks.hpp"

namespace vitrine::tests {

/// A glTF of one right triangle in the XY plane, for a test to alter.
struct GltfSample {
  ScratchFolder folder;
  std::string binary;
  nlohmann::json json = nlohmann::json::parse(R"({
    "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})");

  GltfSample() { add("VEC3", 3, packed<float>({0, 0, 0, 1, 0, 0, 0, 1, 0})); }

  int add_view(const std::string& bytes) {
    json["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
    binary += bytes + std::string((4 - bytes.size() % 4) % 4, '\0');
    return static_cast<int>(json["bufferViews"].size()) - 1;
  }

  /// Returns the new accessor's index.
  int add(const char* type, int count, const std::string& bytes, int component_type = 5126) {
    const int view = add_view(bytes);
    json["accessors"].push_back({{"bufferView", view},
                                 {"type", type},
                                 {"count", count},
                                 {"componentType", component_type}});
    return static_cast<int>(json["accessors"].size()) - 1;
  }

  /// Sets what the JSON pointer names.
  void set(const char* pointer, const char* value) {
    json[nlohmann::json::json_pointer(pointer)] = nlohmann::json::parse(value);
  }

  nlohmann::json& primitive() { return json["meshes"][0]["primitives"][0]; }

  std::string glb() {
    json["buffers"][0] = {{"byteLength", binary.size()}};
    std::string text = json.dump();
    text.append((4 - text.size() % 4) % 4, ' ');
    const auto size = [](std::size_t bytes) { return packed({static_cast<std::uint32_t>(bytes)}); };
    return "glTF" + size(2) + size(28 + text.size() + binary.size()) + size(text.size()) + "JSON" +
           text + size(binary.size()) + std::string("BIN\0", 4) + binary;
  }

  std::filesystem::path write() { return folder.write("sample.glb", glb()); }
  exhibits::LoadedModel load() { return exhibits::load_model(write()); }
};

}  // namespace vitrine::tests
