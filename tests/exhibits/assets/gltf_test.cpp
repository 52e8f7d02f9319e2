#include <random>

#include "exhibits/assets/pictures/png_writer.hpp"
#include "tests/exhibits/assets/gltf_sample.hpp"

namespace vitrine::exhibits {
namespace {

using tests::check_near;
using tests::GltfSample;
using tests::packed;

void check_gltf_refused(const std::filesystem::path& file, const std::string& cause) {
  tests::check_refused([](const auto& path) { load_model(path); }, file, cause);
}

TEST_CASE("a glTF without normals or material is flat and not metal") {
  const LoadedModel model = GltfSample().load();
  REQUIRE(model.parts.size() == 1);
  CHECK(model.triangles == 1);
  CHECK(model.memory_bytes == 84);
  CHECK(model.warnings.empty());
  CHECK(model.parts[0].material->metallic == 0);
  check_near(model.parts[0].mesh->normals.at(2), {0, 0, 1});
  check_near(model.origin, {0.5, 0.5, 0});
  // The box of the turned triangle, which is half that of its turned box.
  const glm::mat3 turn = glm::mat3_cast(glm::angleAxis(glm::radians(45.0F), glm::vec3(0, 0, 1)));
  check_near(model_bounds(model, turn).size(), {std::sqrt(2), std::sqrt(0.5), 0});
}

TEST_CASE("a model far from its origin keeps its size, and the probe foresees it") {
  GltfSample sample;
  sample.set("/nodes/0",
             R"({"mesh": 0, "translation": [5e8, 5000, 0], "scale": [-0.001, 1000, 1]})");
  CHECK_FALSE(probe_model(sample.write()));
  sample.set("/accessors/0/min", "[0, 0, 0]");
  sample.set("/accessors/0/max", "[1, 1, 0]");
  const LoadedModel model = sample.load();
  check_near(model.origin, {5e8 - 0.0005, 5500, 0});
  check_near(model_bounds(model).max, {0.0005, 500, 0}, 1e-6);
  check_near(probe_model(sample.write()).value().max, {0.0005, 500, 0}, 1e-6);
  CHECK(glm::determinant(model.parts[0].transform) < 0);
}

TEST_CASE("strips, fans and loops become lists") {
  using Indices = std::vector<std::uint32_t>;
  const auto [mode, wanted] = GENERATE(table<int, Indices>({{0, {0, 1, 2, 3}},
                                                            {1, {0, 1, 2, 3}},
                                                            {2, {0, 1, 1, 2, 2, 3, 3, 0}},
                                                            {3, {0, 1, 1, 2, 2, 3}},
                                                            {5, {0, 1, 2, 1, 3, 2}},
                                                            {6, {1, 2, 0, 2, 3, 0}}}));
  GltfSample sample;
  const int corners = sample.add("VEC3", 4, packed<float>({0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1}));
  sample.primitive() = {{"mode", mode},
                        {"attributes", {{"POSITION", corners}, {"NORMAL", corners}}}};
  CHECK(sample.load().parts.at(0).mesh->indices == wanted);
}

TEST_CASE("sparse, interleaved and quantised accessors are read") {
  GltfSample sample;
  const int uvs =
      sample.add("VEC2", 3, packed<std::uint8_t>({0, 0, 9, 9, 255, 51, 9, 9, 0, 0}), 5121);
  sample.set("/accessors/1/normalized", "true");
  sample.set("/bufferViews/1/byteStride", "4");
  sample.primitive()["attributes"]["TEXCOORD_1"] = uvs;
  sample.add_view(packed<std::uint16_t>({2}));
  sample.add_view(packed<float>({0, 7, 0}));
  sample.set("/accessors/0/sparse", R"({"count": 1, "values": {"bufferView": 3},
                                        "indices": {"bufferView": 2, "componentType": 5123}})");
  const LoadedModel model = sample.load();
  check_near(model_bounds(model).size(), {1, 7, 0});
  check_near({model.parts[0].mesh->second_uvs.at(1), 0}, {1, 0.2, 0});
}

TEST_CASE("only the default scene is shown, with its instances") {
  GltfSample sample;
  sample.add("VEC3", 2, packed<float>({0, 0, 0, 0, 0, 4}));
  sample.set("/nodes/1", R"({"mesh": 0, "scale": [2, 2, 2], "extensions":
                             {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1}}}})");
  sample.set("/scenes/1", R"({"nodes": [1]})");
  sample.set("/scene", "1");
  const LoadedModel model = sample.load();
  REQUIRE(model.parts.size() == 2);
  CHECK(model.parts[0].mesh == model.parts[1].mesh);
  check_near(model_bounds(model).size(), {2, 2, 8});
}

TEST_CASE("a skin and its morph stand in their rest pose") {
  GltfSample sample;
  auto& attributes = sample.primitive()["attributes"];
  attributes["JOINTS_0"] = sample.add("VEC4", 3, std::string(12, '\0'), 5121);
  attributes["WEIGHTS_0"] =
      sample.add("VEC4", 3, packed<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}));
  sample.set("/meshes/0/primitives/0/targets", R"([{"POSITION": 0}])");
  sample.set("/meshes/0/weights", "[0.5]");
  sample.set("/nodes", R"([{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"scale": [2, 4, 1]}])");
  sample.set("/skins", R"([{"joints": [1]}])");
  check_near(model_bounds(sample.load()).size(), {3, 6, 0});
}

TEST_CASE("node animation interpolates and loops") {
  GltfSample sample;
  sample.add("SCALAR", 2, packed<float>({0, 2}));
  sample.set("/animations", R"([{"samplers": [{"input": 1, "output": 2}],
    "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}])");
  const auto corner_at = [&](double seconds) {
    const LoadedModel model = sample.load();
    CHECK(model.animated());
    return glm::dvec3(part_transforms_at(model, seconds).at(0) * glm::vec4(1, 0, 0, 1)) +
           model.origin;
  };
  SECTION("linear and step") {
    sample.add("VEC3", 2, packed<float>({0, 0, 0, 0, 8, 0}));
    check_near(corner_at(0.5), {1, 2, 0});
    check_near(corner_at(4.5), {1, 2, 0});
    sample.set("/animations/0/samplers/0/interpolation", R"("STEP")");
    check_near(corner_at(1.9), {1, 0, 0});
  }
  SECTION("a cubic spline, here t cubed plus t") {
    sample.add("VEC3", 6, packed<float>({0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 13, 0, 0, 10, 0, 0, 0, 0}));
    sample.set("/animations/0/samplers/0/interpolation", R"("CUBICSPLINE")");
    check_near(corner_at(0.5), {1, 0.625, 0});
  }
  SECTION("rotation at an even pace, the short way round") {
    sample.add("VEC4", 2, packed<float>({0, 0, 0, 1, 0, 0, -0.7071068F, -0.7071068F}));
    sample.set("/animations/0/channels/0/target/path", R"("rotation")");
    check_near(corner_at(2.0 / 3), {std::sqrt(0.75), 0.5, 0});
  }
}

TEST_CASE("materials, samplers and linked files are read as people name them") {
  GltfSample sample;
  sample.set("/meshes/0/primitives/0/material", "0");
  sample.set("/materials", R"([{"emissiveFactor": [1, 0.5, 0], "normalTexture": {"index": 1},
    "pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions": {
      "KHR_texture_transform": {"offset": [3, 0], "rotation": 1.57079633, "texCoord": 1}}}},
    "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4},
                   "KHR_materials_transmission": {"transmissionFactor": 0.5}}}])");
  sample.set("/textures", R"([{"source": 0, "sampler": 0}, {"source": 1}])");
  sample.set("/samplers", R"([{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728}])");
  sample.set("/images",
             R"([{"uri": "Maps\\caf%C3%A9 a+b.PNG"}, {"uri": "gone.png"}, {"uri": "unused"}])");
  sample.set("/buffers", R"([{"uri": "pot%20data.bin", "byteLength": 36}])");
  sample.folder.write("a/pot data.bin", sample.binary);
  const auto picture = sample.folder.write(u8"a/maps/café a+b.png", "");
  write_png(picture, {8, 8, render::PixelFormat::srgb8, Bytes(256, 200)});
  const auto file = sample.folder.write("a/pot.gltf", "\xEF\xBB\xBF" + sample.json.dump());

  const LoadedModel model = load_model(file, 4);
  const render::Material& material = *model.parts.at(0).material;
  const render::TextureMap& map = material.base_color_map;
  REQUIRE(map.texture);
  CHECK(map.texture->levels.size() == 3);
  CHECK((map.wrap_u == render::Wrap::clamp && map.wrap_v == render::Wrap::mirror));
  CHECK((map.nearest && map.second_uvs));
  check_near({map.uv_transform * glm::vec3(1, 0, 1), 0}, {3, -1, 0});
  check_near(material.emissive, {4, 2, 0});
  CHECK(material.transmission == 0.5F);
  REQUIRE(model.warnings.size() == 1);
  CHECK(model.warnings[0].find("'gone.png' is left out") != std::string::npos);
  const auto textures = model_texture_files(file);
  REQUIRE(textures.size() == 1);
  CHECK(equivalent(textures.front(), picture));
}

TEST_CASE("an image may be a data URI, with or without its type") {
  const std::string type = GENERATE(as<std::string>(), "image/png", "application/octet-stream");
  GltfSample sample;
  sample.set("/meshes/0/primitives/0/material", "0");
  sample.set("/materials/0/pbrMetallicRoughness/baseColorTexture/index", "0");
  sample.set("/textures/0/source", "0");
  sample.json["images"][0]["uri"] = "data:" + type +
                                    ";base64,"
                                    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGM4kW"
                                    "IEAANWAV/oF4RSAAAAAElFTkSuQmCC";
  const LoadedModel model = sample.load();
  const auto& texture = model.parts.at(0).material->base_color_map.texture;
  REQUIRE(texture);
  CHECK(texture->levels.at(0).pixels == Bytes{200, 100, 50, 255});
  CHECK(model.warnings.empty());
}

TEST_CASE("a specular-glossiness material is approximated") {
  GltfSample sample;
  sample.set("/meshes/0/primitives/0/material", "0");
  sample.set("/materials/0/extensions/KHR_materials_pbrSpecularGlossiness",
             R"({"diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.7, 0.3],
                 "glossinessFactor": 0.75})");
  const render::Material gold = *sample.load().parts.at(0).material;
  CHECK(gold.metallic == 1);
  CHECK(gold.roughness == 0.25F);
  check_near(gold.base_color, {1, 0.7, 0.3});
}

TEST_CASE("a glTF with no mesh, or with an extension that it can do without, gives a warning") {
  GltfSample sample;
  sample.set("/extensionsUsed", R"(["KHR_materials_sheen"])");
  sample.set("/nodes/0", R"({"name": "empty"})");
  const LoadedModel model = sample.load();
  CHECK(model.parts.empty());
  REQUIRE(model.warnings.size() == 2);
  CHECK(model.warnings[0].find("KHR_materials_sheen") != std::string::npos);
  CHECK(model.warnings[1].find("no mesh") != std::string::npos);
}

TEST_CASE("a bad glTF is refused with its cause") {
  const auto [pointer, value, cause] = GENERATE(table<const char*, const char*, const char*>({
      {"/extensionsRequired", R"(["KHR_texture_basisu"])", "requires KHR_texture_basisu"},
      {"/asset/version", R"("1.0")", "not glTF 2.0"},
      {"/nodes/0/children", "[0]", "cycle"},
      {"/nodes", R"([{"children": [1, 1]}, {"mesh": 0}])", "two parents"},
      {"/nodes/0/children", "[7]", "node 7"},
      {"/nodes/0/mesh", "7", "mesh 7"},
      {"/nodes/0/scale", "[1e300, 1e300, 1]", "infinite"},
      {"/nodes/0/scale", "[0, 0, 0]", "no size"},
      {"/scene", "7", "scene 7"},
      {"/meshes/0/primitives/0/material", "7", "material 7"},
      {"/meshes/0/primitives/0/indices", "1", "vertex 3 of 3"},
      {"/meshes/0/primitives/0/attributes/POSITION", "2", "NaN"},
      {"/meshes/0/primitives/0/attributes/NORMAL", "3", "where 3 are needed"},
      {"/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression/bufferView", "7", "view 7"},
      {"/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression/bufferView", "0", "Draco"},
      {"/bufferViews/0/extensions/EXT_meshopt_compression/buffer", "0", "meshopt"},
      {"/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/SCALE", "3", "instances"},
      {"/accessors/0/count", "4", "past the end"},
      {"/accessors/0/count", "4000000000", "limit"},
      {"/accessors/0/byteOffset", "18446744073709551612", "past the end"},
      {"/bufferViews/0/byteLength", "9999", "cut short"},
  }));
  GltfSample sample;
  sample.add("SCALAR", 3, packed<std::uint16_t>({0, 1, 3}), 5123);
  sample.add("VEC3", 3, packed<float>({0, 0, 0, 1, NAN, 0, 0, 1, 0}));
  sample.add("VEC3", 2'000'000'000, packed<float>({0, 0, 0}));
  sample.set(pointer, value);
  check_gltf_refused(sample.write(), cause);
}

TEST_CASE("deep nesting and missing data are refused") {
  GltfSample sample;
  const tests::ScratchFolder& folder = sample.folder;
  const std::string deep = R"({"a":)" + std::string(100'000, '[') + std::string(100'000, ']') + "}";
  check_gltf_refused(folder.write("a.gltf", deep), "nesting");
  check_gltf_refused(folder.write("a.glb", "<html>"), "not a glTF");
  sample.set("/buffers/0/uri", R"("gone.bin")");
  check_gltf_refused(folder.write("a.gltf", sample.json.dump()), "gone.bin");
  sample.set("/buffers/0/uri", R"("https://example.invalid/a.bin")");
  check_gltf_refused(folder.write("a.gltf", sample.json.dump()), "only local files");
  for (int i = 0; i < 300; ++i) {
    sample.json["nodes"][i]["children"] = {i + 1};
    sample.json["nodes"][i + 1]["name"] = "link";
  }
  check_gltf_refused(sample.write(), "levels of nodes");
}

TEST_CASE("a GLB cut anywhere is refused, and one with a damaged byte is refused or finite") {
  GltfSample sample;
  sample.primitive()["indices"] = sample.add("SCALAR", 3, packed<std::uint8_t>({0, 1, 2}), 5121);
  const std::string whole = sample.glb();
  for (std::size_t length = 4; length < whole.size(); length += 7) {
    check_gltf_refused(sample.folder.write("a.glb", whole.substr(0, length)), "cut short");
  }
  std::mt19937 random(1);
  for (int i = 0; i < 1000; ++i) {
    std::string bytes = whole;
    bytes[random() % bytes.size()] = static_cast<char>(i % 2 == 0 ? '0' + random() % 10 : random());
    try {
      const LoadedModel model = load_model(sample.folder.write("a.glb", bytes));
      REQUIRE((model.parts.empty() || std::isfinite(glm::length(model_bounds(model).size()))));
    } catch (const AssetError& error) {
      REQUIRE(!std::string_view(error.cause()).empty());
    }
  }
}

}  // namespace
}  // namespace vitrine::exhibits
