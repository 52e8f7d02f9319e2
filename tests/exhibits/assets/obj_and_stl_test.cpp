#include <numbers>
#include <random>

#include "tests/exhibits/assets/model_checks.hpp"

namespace vitrine::exhibits {
namespace {

using tests::check_near;
using tests::check_warnings;

constexpr const char* obj_square = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\n";

LoadedModel load_named(const char* name, const std::string& content) {
  return load_model(tests::ScratchFolder().write(name, content));
}

TEST_CASE("ZBrush's polypaint colours an OBJ") {
  const std::string faces = "f 1 2 3\nf 3 2 4\n";
  const LoadedModel model = load_named(
      "a.obj", obj_square + ("#MRGB ffff0000ff00ff00\n#MRGB 000000ffFF808080\n" + faces));
  check_warnings(model.warnings, {});
  const render::Mesh& mesh = *model.parts.at(0).mesh;
  check_near(mesh.colors.at(mesh.indices[0]), {1, 0, 0});
  check_near(mesh.colors.at(mesh.indices[2]), {0, 0, 1});
  check_near(mesh.colors.at(mesh.indices[5]), glm::dvec3(0.216), 1e-3);
  check_warnings(load_named("a.obj", obj_square + ("#MRGB ffff0000\n" + faces)).warnings,
                 {"1 for 4 vertices"});
}

TEST_CASE("an OBJ's odd but lawful forms give the same square") {
  const std::string content = GENERATE(
      as<std::string>(), "f 1 2 4 3\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\n",
      "v 0 0 0 1\nv 1,0 0 0 1 0 0 1\nv 0 1 0\nv +1 1e0 0 1 1 1\nf 1 2 \\\n 4 3 # whole\n",
      "v 0 0 0\rv 1 0 0\rv 0 1 0\rf -3 -2 -1\rv 1 1 0\rvn 0 0 1\rg b\rs off\rf -2//1 -3//1 -1//1",
      "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nvn 0 0 1\nvn nan 0 0\nf 1//1 2//1 4//2 3//1\n");
  INFO(content);
  const LoadedModel model = load_named("a.obj", content);
  check_warnings(model.warnings, {});
  CHECK(tests::areas_of(model) == glm::vec2(1));
  for (const render::Part& part : model.parts) {
    CHECK(part.mesh->normals == std::vector(part.mesh->positions.size(), glm::vec3(0, 0, 1)));
  }
}

TEST_CASE("one bad face of an OBJ is left out, with its line") {
  const auto [bad, phrase] = GENERATE(table<std::string, const char*>({
      {"f 1 2 9", "1 face is left out for an index that is out of range, on line 6"},
      {"f 0 1 2", "out of range, on line 6"},
      {"f 1 2 x", "out of range, on line 6"},
      {"f 1 2", "too few corners, on line 6"},
      {"surf 0 1 0 1 1 2 3 4", "free-form shape is left out"},
      {"face 1 2 3", "1 line is not understood, on line 6"},
  }));
  const LoadedModel model = load_named("a.obj", obj_square + ("f 1 2 3\n" + bad + "\nf 3 2 4\n"));
  check_warnings(model.warnings, {phrase});
  CHECK(tests::areas_of(model) == glm::vec2(1));
}

TEST_CASE("an OBJ's lines are drawn beside its faces") {
  const LoadedModel model = load_named("a.obj", obj_square + std::string("f 1 2 3\nl 2 4 3\n"));
  REQUIRE(model.parts.size() == 2);
  CHECK(model.parts[1].mesh->topology == render::Topology::lines);
  CHECK(model.parts[1].mesh->indices.size() == 4);
}

TEST_CASE("a concave polygon is covered once, and nothing outside it") {
  std::mt19937 random(1);
  for (int corners = 4; corners < 40; ++corners) {
    std::string vertices;
    std::string face = "f";
    std::vector<glm::dvec2> points;
    for (int i = 0; i < corners; ++i) {
      const double angle = 2 * std::numbers::pi * i / corners;
      const auto radius = static_cast<double>(1 + random() % 9);
      points.emplace_back(radius * std::cos(angle), radius * std::sin(angle));
      vertices += fmt::format("v {} {} 0\n", points.back().x, points.back().y);
      face += fmt::format(" {}", i + 1);
    }
    double area = 0;
    for (int i = 0; i < corners; ++i) {
      area += glm::determinant(glm::dmat2(points[i], points[(i + 1) % corners])) / 2;
    }
    check_near({tests::areas_of(load_named("a.obj", vertices + face)), 0}, {area, area, 0}, 1e-3);
  }
}

TEST_CASE("a model with nothing to see says so") {
  check_warnings(load_named("a.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n").warnings,
                 {"nothing to see"});
  check_warnings(load_named("a.obj", obj_square + std::string("vt 0 0\n")).warnings, {"no faces"});
  check_warnings(load_named("a.stl", "solid a\nendsolid a\n").warnings, {"no mesh"});
}

std::string square_stl(std::string title, unsigned count, std::uint16_t first,
                       std::uint16_t second) {
  title.resize(80, ' ');
  return title + tests::packed({count}) +
         tests::packed<float>({0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0}) + tests::packed({first}) +
         tests::packed<float>({0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 1, 0}) + tests::packed({second});
}

TEST_CASE("a binary STL's colours are read in both conventions") {
  for (const std::string& content :
       {square_stl("", 2, 0xFC00, 0x801F),
        square_stl(std::string("COLOR=\0\0\xFF\xFF", 10), 2, 0x001F, 0x8000)}) {
    const LoadedModel model = load_named("a.stl", content);
    const render::Mesh& mesh = *model.parts.at(0).mesh;
    check_near(mesh.colors.at(mesh.indices[0]), {1, 0, 0});
    check_near(mesh.colors.at(mesh.indices[3]), {0, 0, 1});
  }
  CHECK(load_named("a.stl", square_stl("", 2, 0x2020, 0x2020)).parts.at(0).mesh->colors.empty());
}

TEST_CASE("a binary STL with too low a count is shown whole") {
  const LoadedModel model = load_named("a.stl", square_stl("solid", GENERATE(0U, 1U), 0, 0));
  check_warnings(model.warnings, {"but it holds 2"});
  CHECK(tests::areas_of(model) == glm::vec2(1));
}

TEST_CASE("a text STL's facet that lacks a corner does not shift the others") {
  const auto facet = [](const char* vertices) {
    return fmt::format("FACET normal 0 0 1\nouter loop\n{}\nendloop\nendfacet\n", vertices);
  };
  const LoadedModel model = load_named(
      "a.stl", "solid vertex\n" + facet("vertex 5 5 5 vertex 6 6 6") +
                   facet("vertex 0 0 0\nvertex 1 0 0\nvertex 1 1 0\nVertex 0 1 0") + "endsolid");
  check_warnings(model.warnings, {"too few corners, on line 2"});
  CHECK(tests::areas_of(model) == glm::vec2(1));
}

}  // namespace
}  // namespace vitrine::exhibits
