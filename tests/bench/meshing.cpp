#include <benchmark/benchmark.h>

#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/maths/meshing/surface_mesh.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// From the formula's text to a mesh with normals, at 128 samples along each axis.
void formula_to_mesh(benchmark::State& state, const char* text, double half_width) {
  ThreadedJobs pool;
  const Range range{-half_width, half_width};
  std::size_t triangles = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const Surface surface({Formula(text), {}, {range, range, range}, {}, 128});
    triangles = mesh_surface(surface, pool).mesh.triangle_count();
  }
  state.counters["triangles"] = static_cast<double>(triangles);
}

void in_wall_milliseconds(benchmark::internal::Benchmark* timing) {
  timing->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(formula_to_mesh, hyperboloid, "x^2+y^2-z^2=1", 3)->Apply(in_wall_milliseconds);
BENCHMARK_CAPTURE(formula_to_mesh, waves, "sin(xy)+cos(yz)+sin(xz)=0.5", 3)
    ->Apply(in_wall_milliseconds);
BENCHMARK_CAPTURE(formula_to_mesh, torus, "(x^2+y^2+z^2+3)^2=16(x^2+y^2)", 3.2)
    ->Apply(in_wall_milliseconds);
BENCHMARK_CAPTURE(formula_to_mesh, graph, "z = sin x cos y", 3)->Apply(in_wall_milliseconds);
BENCHMARK_CAPTURE(formula_to_mesh, poles, "z = 1/(xy)", 2)->Apply(in_wall_milliseconds);

}  // namespace
}  // namespace vitrine::exhibits::maths
