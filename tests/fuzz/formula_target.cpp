#include <cmath>

#include "exhibits/maths/meshing/surface_mesh.hpp"
#include "tests/fuzz/targets.hpp"

namespace vitrine::fuzz {
namespace {

namespace maths = exhibits::maths;

void require_reads_back(const maths::Formula& formula) {
  const std::string plain = formula.read_as();
  // Explicit brackets may take it past a limit that the original kept.
  if (plain.size() > maths::max_formula_length ||
      std::ranges::count(plain, '(') + std::ranges::count(plain, '^') >=
          maths::max_formula_nesting / 4) {
    return;
  }
  try {
    const std::string again = maths::Formula(plain).read_as();
    require(again == plain, plain + " reads back as itself, not " + again);
  } catch (const maths::FormulaError& error) {
    require(false, plain + " reads back, but " + error.what());
  }
}

void require_sound_mesh(const maths::Surface& surface) {
  exhibits::InlineJobs alone;
  const render::Mesh mesh = mesh_surface(surface, alone).mesh;
  require(mesh.normals.size() == mesh.positions.size(), "each vertex has a normal");
  for (const std::uint32_t index : mesh.indices) {
    require(index < mesh.positions.size(), "each index names a vertex");
    for (int axis = 0; axis < 3; ++axis) {
      require(std::isfinite(mesh.positions[index][axis]), "positions are finite");
      require(std::isfinite(mesh.normals[index][axis]), "normals are finite");
    }
  }
}

}  // namespace

void formula(std::string_view bytes) {
  try {
    const maths::Formula read(bytes);
    require_reads_back(read);
    read.display();
    maths::Parameters values;
    for (const std::string& name : parameters_of(read)) {
      values[name] = static_cast<double>(values.size() % 3) - 1;  // -1, 0 and 1 are tidied away
    }
    read.display(values);
    read.latex(values);
    const maths::Surface surface({read, values, {}, {}, maths::min_resolution});
    surface.function().jet({0.5, -1, 0});
    require_sound_mesh(surface);
  } catch (const maths::FormulaError& error) {
    require(error.position() >= 1 && error.position() <= bytes.size() + 1,
            "an error has a place in the text");
  }
}

}  // namespace vitrine::fuzz
