#include "tests/exhibits/assets/model_checks.hpp"

namespace vitrine::exhibits {
namespace {

using tests::check_near;
using tests::check_warnings;

constexpr const char* ply_corners = "property list uchar int vertex_indices\n";
constexpr const char* ply_rgb = "property uchar red\nproperty uchar green\nproperty uchar blue\n";
constexpr const char* square_rows = "0 0 0\n1 0 0\n0 1 0\n1 1 0\n";

/// The header goes on after four vertices' x, y and z.
std::string square_ply(const std::string& header, const std::string& body,
                       const char* format = "ascii") {
  return fmt::format(
      "ply\nformat {} 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float "
      "z\n{}end_header\n{}",
      format, header, body);
}

LoadedModel load_ply(const std::string& content) {
  return load_model(tests::ScratchFolder().write("a.ply", content));
}

std::string square_floats() {
  return tests::packed<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
}

TEST_CASE("a PLY's triangle strips are a mesh") {
  const std::string strips = "element tristrips 1\nproperty list int int vertex_indices\n";
  for (const std::string& content :
       {square_ply(strips, square_rows + std::string("4 0 1 2 3\n")),
        square_ply(strips, square_rows + std::string("8 0 1 2 -1 2 1 3 3\n")),
        square_ply(strips, square_floats() + tests::packed({5, 0, 1, 2, 3, -1}),
                   "binary_little_endian")}) {
    const LoadedModel model = load_ply(content);
    check_warnings(model.warnings, {});
    CHECK(model.triangles == 2);
    CHECK(tests::areas_of(model) == glm::vec2(1));
  }
}

TEST_CASE("a text PLY is read row by row") {
  const std::string faces = "element face 2\n" + std::string(ply_corners);
  const auto check_square = [&](const std::string& body, std::initializer_list<const char*> said) {
    const LoadedModel model = load_ply(square_ply(faces, body));
    check_warnings(model.warnings, said);
    CHECK(tests::areas_of(model) == glm::vec2(1));
  };
  check_square("0 0 0 9 9\n1 0 0 9 9\n0 1 0 9 9\n1 1 0 9 9\n3 0 1 2\n3 2 1 3\n",
               {"4 rows are read in part for holding more values than the header declares, the "
                "first on line 10"});
  check_square("0 0 0 1 0 0\n0 1 0 1 1 0\n3\n0 1 2 3 2 1 3", {});
  check_square("\r\n0 0 0\r\n1,0 0 0\r\n\r\n0 1 0\r\n1 1 0\r\n3 0 1 2\r\n3 2 1 3\r\n\r\n", {});
  check_square(square_rows + std::string("3 0 1 2\n3 2 1 3\n3 0 1 3\n"), {"after line 15"});

  const LoadedModel half =
      load_ply(square_ply(faces, "0 0\n1 0 0\n0 1 0\n1 1 0\n3 0 1 2\n3 2 1 3\n"));
  check_warnings(half.warnings, {"fewer values than the header declares, on line 10", "1 point"});
  CHECK(tests::areas_of(half) == glm::vec2(0.5F));
}

TEST_CASE("a PLY's faces may come first, and have colours") {
  const std::string faces = "element face 2\n" + std::string(ply_corners) + ply_rgb;
  const std::string face_rows = "3 0 1 2 255 0 0\n3 2 1 3 0 0 255\n";
  std::string faces_first = square_ply("", face_rows + square_rows);
  faces_first.insert(faces_first.find("element"), faces);
  for (const std::string& content :
       {square_ply(faces, square_rows + face_rows), faces_first,
        square_ply(ply_rgb + faces,
                   "0 0 0 9 9 9\n1 0 0 9 9 9\n0 1 0 9 9 9\n1 1 0 9 9 9\n" + face_rows)}) {
    const LoadedModel model = load_ply(content);
    check_warnings(model.warnings, {});
    const render::Mesh& mesh = *model.parts.at(0).mesh;
    for (std::size_t corner = 0; corner < 6; ++corner) {
      check_near(mesh.colors.at(mesh.indices.at(corner)), {corner < 3, 0, corner >= 3});
    }
    CHECK(model.parts[0].material->base_color == glm::vec4(1));
  }
}

TEST_CASE("a PLY's colours are read at the scale that they have") {
  const auto [type, orange] =
      GENERATE(table<std::string, std::string>({{"float", "1 0.502 0"},
                                                {"float", "255 128 0"},
                                                {"ushort", "255 128 0"},
                                                {"ushort", "65535 32896 0"}}));
  const LoadedModel model = load_ply(
      square_ply(fmt::format("property {0} red\nproperty {0} green\nproperty {0} blue\n", type),
                 fmt::format("0 0 0 {0}\n1 0 0 {0}\n0 1 0 {0}\n1 1 0 {0}\n", orange)));
  check_near(model.parts.at(0).mesh->colors.at(0), {1, 0.216, 0}, 1e-3);
}

TEST_CASE("Gaussian splats are coloured points, with a note") {
  const LoadedModel model =
      load_ply(square_ply("property float f_dc_0\nproperty float f_dc_1\nproperty float f_dc_2\n",
                          "0 0 0 9 0 -1\n1 0 0 0 0 0\n0 1 0 0 0 0\n1 1 0 0 0 0\n"));
  check_warnings(model.warnings, {"splats, which are shown as coloured points"});
  CHECK(model.parts.at(0).mesh->topology == render::Topology::points);
  check_near(model.parts[0].mesh->colors.at(0), {1, 0.2140, 0.0389}, 1e-3);
}

TEST_CASE("a PLY's partly transparent vertices are counted in a warning") {
  const std::string rgba = ply_rgb + std::string("property uchar alpha\n");
  const auto with_last = [&](int alpha) {
    return load_ply(square_ply(
        rgba,
        fmt::format("0 0 0 9 9 9 255\n1 0 0 9 9 9 255\n0 1 0 9 9 9 255\n1 1 0 9 9 9 {}\n", alpha)));
  };
  check_warnings(with_last(255).warnings, {});
  check_warnings(with_last(128).warnings, {"1 point is shown opaque"});
}

TEST_CASE("a PLY's colour may be packed into one number") {
  const LoadedModel model =
      load_ply(square_ply("property uint rgb\n", "0 0 0 16711680\n1 0 0 255\n0 1 0 0\n1 1 0 0\n"));
  check_near(model.parts.at(0).mesh->colors.at(0), {1, 0, 0}, 1e-3);
  check_near(model.parts[0].mesh->colors.at(1), {0, 0, 1}, 1e-3);
}

TEST_CASE("each face of a PLY has the texture that its texnumber names") {
  const tests::ScratchFolder folder;
  const Bytes red{255, 0, 0, 255};
  const Bytes blue{0, 0, 255, 255};
  tests::write_row(folder, "red.png", red);
  tests::write_row(folder, "deep blue.png", blue);
  const auto load = [&](int second) {
    return load_model(folder.write(
        "a.ply",
        square_ply(
            fmt::format("comment TextureFile red.png\ncomment texturefile \"deep blue.png\" \n"
                        "element face 2\n{}property list uchar float texcoord\n"
                        "property int texnumber\n",
                        ply_corners),
            fmt::format("{}3 0 1 2 6 0 0 1 0 0 1 0\n3 2 1 3 6 0 1 1 0 1 1 {}\n", square_rows,
                        second))));
  };
  const LoadedModel model = load(1);
  check_warnings(model.warnings, {});
  REQUIRE(model.parts.size() == 2);
  CHECK(tests::texels_of(model.parts[0].material->base_color_map) == red);
  CHECK(tests::texels_of(model.parts[1].material->base_color_map) == blue);
  CHECK(model.parts[1].mesh->uvs == std::vector<glm::vec2>{{0, 0}, {1, 1}, {1, 0}});
  check_warnings(load(-1).warnings, {});
  check_warnings(load(2).warnings, {"texnumber"});
}

TEST_CASE("what a PLY holds besides is drawn or named") {
  const LoadedModel wire =
      load_ply(square_ply("element edge 1\nproperty int vertex1\nproperty int vertex2\n",
                          square_rows + std::string("0 3\n")));
  CHECK(wire.parts.at(0).mesh->topology == render::Topology::lines);
  check_warnings(
      load_ply(square_ply("element cell 1\nproperty int a\n", square_rows + std::string("7\n")))
          .warnings,
      {"element 'cell'"});
  check_warnings(
      load_ply(square_ply("", square_floats() + "more", "binary_little_endian")).warnings,
      {"4 bytes are left out"});
  const tests::ScratchFolder folder;
  tests::check_model_refused(folder.write("a.ply", square_ply("", square_rows, "zipped")),
                             "unknown format on line 2");
  tests::check_model_refused(
      folder.write("a.ply", square_ply("element face 1\nproperty list uchar int corners\n",
                                       square_rows + std::string("3 0 1 2\n"))),
      "no vertex_indices");
}

}  // namespace
}  // namespace vitrine::exhibits
