#include <fstream>
#include <sstream>

#include "exhibits/assets/models/mesh_export.hpp"
#include "exhibits/assets/models/model_file.hpp"
#include "tests/exhibits/maths/examples.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::exhibits::maths {
namespace {

std::string contents_of(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace

TEST_CASE("an exported surface loads again, in its own x, y and z") {
  const char* name = GENERATE("egg.obj", "egg.STL", "egg.glb");
  CAPTURE(name);
  const tests::ScratchFolder folder;
  const SurfaceMesh egg = meshed(surface_of("x^2 + 4y^2 + 16(z-1)^2 = 1", {}, 33));
  export_mesh(egg, folder.path() / name);
  const LoadedModel model = load_model(folder.path() / name);
  CHECK(model.triangles == egg.mesh.triangle_count());
  CHECK(glm::distance(model.origin, glm::dvec3(0, 0, 1)) < 0.01);
  CHECK(glm::distance(model_bounds(model).size(), glm::vec3(2, 1, 0.5F)) < 0.02F);
}

TEST_CASE("a failed export says why, and spares the file that was there") {
  const tests::ScratchFolder folder;
  const SurfaceMesh curve = meshed(surface_of("(t, t, t)"));
  const std::filesystem::path old = folder.write("old.stl", "precious");
  CHECK_THROWS_WITH(
      export_mesh(curve, old),
      old.string() + ": STL holds only triangles, and this has none; use .obj or .glb");
  CHECK(contents_of(old) == "precious");
  CHECK_THROWS_AS(export_mesh(curve, folder.path() / "curve.fbx"), std::runtime_error);
  CHECK_THROWS_AS(export_mesh(curve, folder.path() / "absent" / "curve.obj"), std::runtime_error);
  CHECK_THROWS_AS(export_mesh({}, folder.path() / "nothing.obj"), std::runtime_error);
  export_mesh(curve, folder.path() / "curve.obj");
  CHECK(contents_of(folder.path() / "curve.obj").find("\nl 1 2 3 ") != std::string::npos);
}

}  // namespace vitrine::exhibits::maths
