#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

#include "exhibits/assets/models/gltf/draco_primitive.hpp"
#include "tests/exhibits/assets/gltf_sample.hpp"
#include "tests/exhibits/assets/model_checks.hpp"

namespace vitrine::exhibits {
namespace {

using tests::check_near;
using tests::check_warnings;

/// The corners of 800 triangles that fill the unit square.
std::vector<glm::vec3> tiled_square() {
  std::vector<glm::vec3> corners;
  for (int row = 0; row < 20; ++row) {
    for (int column = 0; column < 20; ++column) {
      for (const int corner : {0, 1, 2, 2, 1, 3}) {
        corners.push_back(glm::vec3(column + (corner & 1), row + (corner >> 1), 0) / 20.0F);
      }
    }
  }
  return corners;
}

/// The corners as triangles, or as points in a format whose name starts with "cloud".
std::filesystem::path write_corners(tests::GltfSample& sample, const std::string& name,
                                    const std::vector<glm::vec3>& corners) {
  const bool cloud = name.starts_with("cloud");
  const std::string floats(reinterpret_cast<const char*>(corners.data()), corners.size() * 12);
  if (name.ends_with(".glb")) {
    const int positions = sample.add("VEC3", static_cast<int>(corners.size()), floats);
    const render::Box box = render::bounds_of(corners);
    sample.json["accessors"][positions]["min"] = {box.min.x, box.min.y, box.min.z};
    sample.json["accessors"][positions]["max"] = {box.max.x, box.max.y, box.max.z};
    sample.primitive() = {{"mode", cloud ? 0 : 4}, {"attributes", {{"POSITION", positions}}}};
    return sample.write();
  }
  const bool obj = name.ends_with(".obj");
  std::string vertices;
  std::string faces;
  std::string facets;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    vertices +=
        fmt::format("{}{} {} {}\n", obj ? "v " : "", corners[i].x, corners[i].y, corners[i].z);
    if (i % 3 == 0 && !cloud) {
      faces += obj ? fmt::format("f {} {} {}\n", i + 1, i + 2, i + 3)
                   : fmt::format("3 {} {} {}\n", i, i + 1, i + 2);
      facets += std::string(12, '\0') + floats.substr(i * 12, 36) + std::string(2, '\0');
    }
  }
  if (name.ends_with(".stl")) {
    const auto count = static_cast<std::uint32_t>(corners.size() / 3);
    return sample.folder.write(name, std::string(80, ' ') + tests::packed({count}) + facets);
  }
  const std::string header = fmt::format(
      "ply\nformat {} 1.0\nelement vertex {}\nproperty float x\nproperty float y\nproperty float "
      "z\nelement face {}\nproperty list uchar int vertex_indices\nend_header\n",
      cloud ? "binary_little_endian" : "ascii", corners.size(), cloud ? 0 : corners.size() / 3);
  return sample.folder.write(name,
                             obj ? vertices + faces : header + (cloud ? floats : vertices + faces));
}

TEST_CASE("points that are no numbers, or lie far out, are left out in every format") {
  const std::string name = GENERATE(as<std::string>(), "a.obj", "a.ply", "a.stl", "a.glb",
                                    "cloud.obj", "cloud.ply", "cloud.glb");
  const float bad = GENERATE(NAN, INFINITY, 100.0F, 1e30F);
  CAPTURE(name, bad);
  std::vector<glm::vec3> corners = tiled_square();
  corners[0].x = bad;
  corners[700].y = -bad;
  corners[1400].z = bad;
  tests::GltfSample sample;
  const auto file = write_corners(sample, name, corners);
  const LoadedModel model = load_model(file);
  check_warnings(model.warnings,
                 {std::isfinite(bad) ? "3 stray points are left out" : "3 points are left out"});
  CHECK(model.triangles == (name.starts_with("cloud") ? 0 : 797));
  check_near(model_bounds(model).size(), {1, 1, 0});
  check_near(model.origin, {0.5, 0.5, 0});
  if (std::isfinite(bad)) {
    CHECK_FALSE(probe_model(file));
  }
}

TEST_CASE("a stray that several faces share counts once") {
  std::vector<glm::vec3> corners = tiled_square();
  std::ranges::replace(corners, glm::vec3(0.5F, 0.5F, 0), glm::vec3(0, 0, 100));
  tests::GltfSample sample;
  const LoadedModel model = load_model(write_corners(sample, "a.stl", corners));
  check_warnings(
      model.warnings,
      {"1 stray point is left out for lying far from the rest, the first at [0, 0, 100]"});
  CHECK(model.triangles == 794);
}

TEST_CASE("a floor of few faces is no stray") {
  const float half = GENERATE(1.0F, 6.0F, 100.0F);
  std::vector<glm::vec3> corners = tiled_square();
  for (const int corner : {0, 1, 2, 2, 1, 3}) {
    corners.emplace_back(corner & 1 ? half : -half, corner & 2 ? half : -half, -1);
  }
  tests::GltfSample sample;
  const auto file = write_corners(sample, "a.glb", corners);
  const LoadedModel model = load_model(file);
  CHECK(model.triangles == 802);
  CHECK(model.warnings.size() == (half == 100 ? 1 : 0));
  CHECK((half > 1 || probe_model(file)));
}

TEST_CASE("one bad part, face, texture or animation of a glTF leaves the rest") {
  const auto [pointer, value, phrase] = GENERATE(table<const char*, const char*, const char*>({
      {"/meshes/0/primitives/1", R"({"attributes": {"POSITION": 0, "NORMAL": 1}})",
       "1 part is left out: accessor 1"},
      {"/meshes/0/primitives/1", R"({"attributes": {"POSITION": 0}, "material": 7})", "material 7"},
      {"/meshes/0/primitives/1", R"({"attributes": {"POSITION": 1}})", "three numbers"},
      {"/meshes/0/primitives/1", R"({"attributes": {"NORMAL": 0}})", "no positions"},
      {"/meshes/0/primitives/1", R"({"mode": 4})", "not valid glTF"},
      {"/meshes/0/primitives/0/indices", "1", "1 face is left out"},
      {"/materials/0/normalTexture/index", "7", "texture number 7 is left out"},
      {"/materials/0/normalTexture/index", "0", "lacking the UVs"},
      {"/materials/0",
       R"({"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0]}})",
       "nothing to see"},
      {"/nodes/0/translation", "[1, 2]", "too few numbers"},
      {"/animations",
       R"([{"samplers": [{"input": 1, "output": 0}], "channels": [{"sampler": 0, "target": {"node": 0, "path": "scale"}}]}])",
       "stands still"},
  }));
  tests::GltfSample sample;
  sample.add("SCALAR", 9, tests::packed<std::uint8_t>({0, 1, 2, 0, 1, 9, 2, 1, 0}), 5121);
  tests::write_row(sample.folder, "skin.png", {1, 2, 3, 255, 4, 5, 6, 255});
  sample.set("/images/0/uri", R"("skin.png")");
  sample.set("/textures/0/source", "0");
  sample.set("/materials/0/name", R"("clay")");
  sample.primitive()["material"] = 0;
  sample.set(pointer, value);
  const LoadedModel model = sample.load();
  check_warnings(model.warnings, {phrase});
  check_near(model_bounds(model).size(), {1, 1, 0});
}

TEST_CASE("a Draco mesh is counted before it is decoded") {
  const std::vector<glm::vec3> corners = tiled_square();
  draco::TriangleSoupMeshBuilder soup;
  soup.Start(800);
  const int positions = soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  for (std::size_t face = 0; face < 800; ++face) {
    soup.SetAttributeValuesForFace(positions, draco::FaceIndex(static_cast<std::uint32_t>(face)),
                                   &corners[face * 3], &corners[face * 3 + 1],
                                   &corners[face * 3 + 2]);
  }
  const std::unique_ptr<draco::Mesh> mesh = soup.Finalize();
  if (GENERATE(false, true)) {
    auto metadata = std::make_unique<draco::GeometryMetadata>();
    metadata->AddEntryString("name", "square");
    mesh->AddMetadata(std::move(metadata));
  }
  draco::Encoder encoder;
  encoder.SetEncodingMethod(
      GENERATE(draco::MESH_SEQUENTIAL_ENCODING, draco::MESH_EDGEBREAKER_ENCODING));
  draco::EncoderBuffer encoded;
  REQUIRE(encoder.EncodeMeshToBuffer(*mesh, &encoded).ok());
  std::string bytes(encoded.data(), encoded.size());
  const DracoSize size = stated_draco_size(Bytes(bytes.begin(), bytes.end()));
  CHECK((size.triangles == 800 && size.vertices == 441));

  // 800 becomes 2^26 and the data goes, so that decoding could only find it damaged.
  bytes = bytes.substr(0, bytes.find("\xA0\x06")) + "\x80\x80\x80\x20\x03";
  tests::GltfSample sample;
  sample.primitive()["extensions"]["KHR_draco_mesh_compression"] = {
      {"bufferView", sample.add_view(bytes)}, {"attributes", {{"POSITION", 0}}}};
  tests::check_model_refused(sample.write(), "67108864 triangles or more, and the limit");
}

}  // namespace
}  // namespace vitrine::exhibits
