#include <algorithm>
#include <random>

#include "exhibits/assets/models/mesh_repair.hpp"
#include "exhibits/assets/models/model_file.hpp"
#include "exhibits/assets/pictures/png_writer.hpp"
#include "render/shapes.hpp"
#include "tests/exhibits/assets/asset_checks.hpp"

namespace vitrine::exhibits {
namespace {

using tests::check_near;
using tests::packed;

constexpr const char* obj_triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
constexpr const char* stl_triangle =
    "solid a\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\n"
    "endloop\nendfacet\nendsolid a\n";

std::string ply_start(const std::string& format, const std::string& type, int vertices) {
  return "ply\nformat " + format + " 1.0\nelement vertex " + std::to_string(vertices) +
         "\nproperty " + type + " x\nproperty " + type + " y\nproperty " + type + " z\n";
}

std::string ply_face(const std::string& more = "") {
  return "element face 1\nproperty list uchar int vertex_indices\n" + more + "end_header\n";
}

std::string binary_stl_triangle() {
  return "solid" + std::string(75, ' ') + packed({1U}) +
         packed<float>({0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0}) + std::string(2, '\0');
}

std::vector<std::pair<std::string, std::string>> scan_triangles() {
  return {{"a.obj", obj_triangle},
          {"b.OBJ", "\xEF\xBB\xBFv 0 0 0\r\n  v 1 0 0 # note\r\n\r\nv\t0 1 0\r\nf -3 -2 -1"},
          {"a.stl", stl_triangle},
          {"b.stl", binary_stl_triangle()},
          {"padded.stl", binary_stl_triangle() + "\n"},
          {"really-stl.obj", binary_stl_triangle()},
          {"a.ply", ply_start("ascii", "float", 3) + ply_face() + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n"},
          {"little.ply", ply_start("binary_little_endian", "float", 3) + ply_face() +
                             packed<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}) + "\3" + packed({0, 1, 2})},
          {"big.ply", ply_start("binary_big_endian", "short", 3) + ply_face() +
                          packed<std::int16_t>({0, 0, 0, 256, 0, 0, 0, 256, 0}) + "\3" +
                          packed({0, 1 << 24, 2 << 24})}};
}

TEST_CASE("every scan format gives the same plaster triangle") {
  const tests::ScratchFolder folder;
  for (const auto& [name, content] : scan_triangles()) {
    INFO(name);
    const LoadedModel model = load_model(folder.write(name, content));
    CHECK(model.triangles == 1);
    CHECK(model.warnings.empty());
    check_near(model.origin, {0.5, 0.5, 0});
    check_near(model.parts.at(0).mesh->normals.at(0), {0, 0, 1});
    CHECK(model.parts[0].material->metallic == 0);
    CHECK(model.parts[0].material->roughness > 0.6F);
    CHECK_FALSE(probe_model(folder.path() / name));
  }
}

TEST_CASE("a surveyed scan keeps its millimetres") {
  const tests::ScratchFolder folder;
  const std::array<std::string, 3> at{"500000.001 6000000.001 0\n", "500000.003 6000000.001 0\n",
                                      "500000.001 6000000.004 0\n"};
  for (const auto& file :
       {folder.write("a.obj", "v " + at[0] + "v " + at[1] + "v " + at[2] + "f 1 2 3\n"),
        folder.write("a.ply", ply_start("ascii", "double", 3) + ply_face() + at[0] + at[1] + at[2] +
                                  "3 0 1 2\n")}) {
    const LoadedModel model = load_model(file);
    check_near(model_bounds(model).size(), {0.002, 0.003, 0}, 1e-8);
    check_near(model.origin, {500000.002, 6000000.0025, 0}, 1e-8);
  }
}

TEST_CASE("point clouds keep their colours") {
  const tests::ScratchFolder folder;
  const std::string colors = "property uchar red\nproperty uchar green\nproperty uchar blue\n";
  for (const auto& file : {folder.write("a.ply", ply_start("ascii", "float", 2) + colors +
                                                     "end_header\n0 0 0 255 128 0\n1 1 1 0 0 0\n"),
                           folder.write("a.obj", "v 0 0 0 1 0.502 0\nv 1 1 1 0 0 0\n")}) {
    INFO(file);
    const render::Part part = load_model(file).parts.at(0);
    CHECK(part.mesh->topology == render::Topology::points);
    CHECK(part.mesh->indices.size() == 2);
    check_near(part.mesh->colors.at(0), {1, 0.216, 0}, 1e-3);
    check_near(part.material->base_color, {1, 1, 1});
  }
}

TEST_CASE("a scan's texture is found, and is upright") {
  const tests::ScratchFolder folder;
  const auto picture = folder.write("maps/skin 1.png", "");
  write_png(picture, {2, 2, render::PixelFormat::srgb8, Bytes(16, 200)});
  folder.write("my pot.mtl",
               "\xEF\xBB\xBFnewmtl a\r\nKd 0 0 0\r\nTr 1\r\n"
               "map_Kd -s 1 1 1 C:\\Scans\\Skin 1.png\r\n");
  const std::string obj =
      "mtllib my pot.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0.25\n"
      "f 1/1 2/1 3/1\n";
  const std::string ply = ply_start("ascii", "float", 3) + "comment TextureFile maps/skin 1.png\n" +
                          ply_face("property list uchar float texcoord\n") +
                          "0 0 0\n1 0 0\n0 1 0\n3 0 1 2 6 0 0.25 0 0.25 0 0.25\n";
  for (const auto& file : {folder.write("pot.obj", obj), folder.write("pot.ply", ply)}) {
    INFO(file);
    const LoadedModel model = load_model(file);
    const render::Part& part = model.parts.at(0);
    CHECK(model.warnings.empty());
    CHECK(part.material->base_color_map.texture);
    CHECK(part.material->base_color == glm::vec4(1));
    CHECK(part.mesh->uvs.at(0).y == 0.75F);
    CHECK(model_texture_files(file) == std::vector{picture});
  }
  folder.write("my pot.mtl", "map_Kd before-any-name.png\n");
  CHECK(load_model(folder.path() / "pot.obj").triangles == 1);
  std::filesystem::remove(folder.path() / "my pot.mtl");
  const LoadedModel bare = load_model(folder.path() / "pot.obj");
  CHECK(bare.triangles == 1);
  REQUIRE(bare.warnings.size() == 1);
  CHECK(bare.warnings[0].find("my pot.mtl") != std::string::npos);
}

TEST_CASE("made normals are smooth on a sphere and sharp on a box") {
  render::Mesh sphere = render::sphere_mesh(1, 48);
  render::Mesh box = render::box_mesh({1, 2, 3});
  for (render::Mesh* mesh : {&sphere, &box}) {
    mesh->normals.clear();
    validate_mesh(*mesh);
    weld_vertices(*mesh);
    make_smooth_normals(*mesh);
  }
  CHECK(sphere.positions.size() < sphere.triangle_count());
  for (std::size_t i = 0; i < sphere.positions.size(); ++i) {
    if (std::abs(sphere.positions[i].y) < 0.99F) {
      check_near(sphere.normals[i], sphere.positions[i], 0.06);
    }
  }
  for (const glm::vec3& normal : box.normals) {
    CHECK(std::max({std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)}) == 1);
  }
}

TEST_CASE("a bad scan is refused with its cause") {
  const tests::ScratchFolder folder;
  const auto refused = [&](const char* name, const std::string& content, const char* cause) {
    tests::check_refused([](const auto& path) { load_model(path); }, folder.write(name, content),
                         cause);
  };
  const std::string ply = ply_start("ascii", "float", 3) + ply_face() + "0 0 0\n1 0 0\n";
  refused("a.obj", "Dear curator,\n", "no vertices");
  refused("a.obj", "v 0 0 0\nv 1 nan 0\n", "line 2");
  refused("a.obj", std::string(obj_triangle) + "f 1 2", "line 5 is cut short");
  refused("a.obj", std::string(obj_triangle) + "f 1 2 9\n", "out of range");
  refused("a.stl", std::string(stl_triangle).substr(0, 90), "cut short");
  refused("a.stl", binary_stl_triangle().substr(0, 120), "cut short");
  refused("a.ply", ply, "cut short");
  refused("a.ply", ply + "0 1 0\n3 0 1 9\n", "out of range");
  refused("a.ply", ply + "0 nan 0\n3 0 1 2\n", "NaN");
  refused("a.ply", ply_start("ascii", "float", 100'000'000) + ply_face(), "cut short");
  refused("a.ply", ply_start("ascii", "float", 2'000'000'000) + ply_face(), "limit");
}

TEST_CASE("a scan with a damaged byte is refused or finite") {
  const tests::ScratchFolder folder;
  std::mt19937 random(1);
  for (const auto& [name, whole] : scan_triangles()) {
    for (int i = 0; i < 120; ++i) {
      std::string bytes = i % 4 == 0 ? whole.substr(0, 1 + random() % whole.size()) : whole;
      bytes[random() % bytes.size()] = static_cast<char>(random());
      try {
        const LoadedModel model = load_model(folder.write(name, bytes));
        REQUIRE((model.parts.empty() || std::isfinite(glm::length(model_bounds(model).size()))));
      } catch (const AssetError& error) {
        REQUIRE(!std::string_view(error.cause()).empty());
      }
    }
  }
}

}  // namespace
}  // namespace vitrine::exhibits
