#include "exhibits/assets/models/scans/scan_bytes.hpp"
#include "exhibits/base/threaded_jobs.hpp"
#include "tests/exhibits/assets/model_checks.hpp"

namespace vitrine::exhibits {
namespace {

using tests::check_warnings;

// A ribbon of so many unit squares runs through several of the pieces in which a file is read.
constexpr int ribbon_squares = 12'000;

LoadedModel load_with_threads(const char* name, const std::string& content) {
  ThreadedJobs jobs({.loaders = 1, .helpers = 3});
  return load_model(tests::ScratchFolder().write(name, content), 16, jobs);
}

void check_ribbon(const LoadedModel& model) {
  CHECK(tests::areas_of(model) == glm::vec2(ribbon_squares));
  REQUIRE(model.parts.size() == 1);
  CHECK(model.parts[0].mesh->positions.size() == 2 * ribbon_squares + 2);
}

TEST_CASE("a long OBJ keeps its numbers from piece to piece") {
  // Long enough for a piece to be used again.
  const std::string comment = "# " + std::string(400, '-') + "\n";
  std::string obj = "v 0 1 0\nv 0 0 0\nvt 0 1\nvt 0 0\n";
  for (int x = 1; x <= ribbon_squares; ++x) {
    obj += fmt::format("{1}v {0} 1 0\nv {0} 0 0\nvt {0} 1\nvt {0} 0\n", x, comment);
    obj += fmt::format("f -4/-4 -3/-3 \\\n{0}/{0} -2/-2\n", 2 * x + 2);
  }
  const LoadedModel model = load_with_threads("a.obj", obj + "v 0 0 0 0 0\nf 1 2 0\n");
  const int lines = 4 + 7 * ribbon_squares;
  check_warnings(model.warnings, {fmt::format("values, on line {};", lines + 1).c_str(),
                                  fmt::format("range, on line {};", lines + 2).c_str()});
  check_ribbon(model);
  const render::Mesh& mesh = *model.parts[0].mesh;
  CHECK(std::ranges::equal(mesh.positions, mesh.uvs, [&](const glm::vec3& at, const glm::vec2& uv) {
    return glm::vec2(at - mesh.positions[0]) == glm::vec2(uv.x, -uv.y);
  }));
}

TEST_CASE("a piece of an OBJ may end anywhere in a statement") {
  const std::string statements = "v 0 0 0\r\nv 1 0 0\rv 0 1 0\nf 1 \\\r\n2 \\\n3\r\nwhat\r\n";
  for (std::size_t within = 0; within < statements.size(); ++within) {
    CAPTURE(within);
    const std::string comment = std::string(ScanBytes::piece_size - within, '#') + '\n';
    const LoadedModel model = load_with_threads("a.obj", comment + statements);
    check_warnings(model.warnings, {"not understood, on line 8"});
    CHECK(model.triangles == 1);
  }
}

TEST_CASE("a long PLY or STL is whole") {
  std::string text;
  std::string binary;
  for (int x = 0; x <= ribbon_squares; ++x) {
    text += fmt::format("{0}.000 1.000 0\n{0}.000 0.000 0\n", x);
    binary += tests::packed<float>({static_cast<float>(x), 1, 0, static_cast<float>(x), 0, 0});
  }
  std::string stl = std::string(80, ' ') + tests::packed({2 * ribbon_squares});
  std::string text_stl = "solid\n";
  for (int x = 0; x < ribbon_squares; ++x) {
    text += fmt::format("4 {} {} {} {}\n", 2 * x, 2 * x + 1, 2 * x + 3, 2 * x + 2);
    binary += "\4" + tests::packed({2 * x, 2 * x + 1, 2 * x + 3, 2 * x + 2});
    const auto left = static_cast<float>(x);
    stl += tests::packed<float>({0, 0, 0, left, 1, 0, left, 0, 0, left + 1, 0, 0}) + "  " +
           tests::packed<float>({0, 0, 0, left, 1, 0, left + 1, 0, 0, left + 1, 1, 0}) + "  ";
    text_stl += fmt::format(
        "facet\nvertex {0} 1 0\nvertex {0} 0 0\nvertex {1} 0 0\nvertex {1} 1 0\n", x, x + 1);
  }
  const auto header = [](const char* format) {
    return fmt::format(
        "ply\nformat {} 1.0\nelement vertex {}\nproperty float x\nproperty float y\nproperty float "
        "z\nelement face {}\nproperty list uchar int vertex_indices\nend_header\n",
        format, 2 * ribbon_squares + 2, ribbon_squares);
  };
  std::string value_on_each_line = text;
  std::ranges::replace(value_on_each_line, ' ', '\n');
  for (const std::string& content :
       {header("ascii") + text, header("ascii") + value_on_each_line,
        header("binary_little_endian") + binary, stl, text_stl + "endsolid\n"}) {
    const LoadedModel model = load_with_threads("a.stl", content);
    check_warnings(model.warnings, {});
    check_ribbon(model);
  }
  check_warnings(load_with_threads("a.ply", header("ascii") + text + "\n7\n").warnings,
                 {fmt::format("after line {} is", 11 + 3 * ribbon_squares).c_str()});
  tests::check_model_refused(
      tests::ScratchFolder().write("a.ply", "ply\n" + std::string(1 << 20, ' ')), "first MiB");
}

TEST_CASE("corners of an OBJ are joined where they are alike, and only there") {
  const LoadedModel model =
      load_with_threads("a.obj",
                        "v 0 0 0\nv 1 0 0\nv 0 1 0\nv -1 0 0\nv 0 -1 0\nv -0 0 0\nvt 0 0\nvt 1 1\n"
                        "f 1/1 2/1 3/1\nf 1/2 3/2 4/2\nf 6/1 4/1 5/1\nf 1/2 5/2 2/2\n");
  const render::Mesh& mesh = *model.parts.at(0).mesh;
  CHECK(mesh.positions.size() == 10);
  for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    CHECK(mesh.uvs[mesh.indices[corner]].x == (corner % 6 < 3 ? 0.0F : 1.0F));
  }
}

}  // namespace
}  // namespace vitrine::exhibits
