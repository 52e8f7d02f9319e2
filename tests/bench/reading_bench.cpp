#include <cstdlib>
#include <fstream>
#include <string>

#include <benchmark/benchmark.h>

#include "exhibits/assets/models/model_file.hpp"
#include "exhibits/base/threaded_jobs.hpp"

namespace vitrine::exhibits {
namespace {

/// getrusage would give that of the process that started this one, if it was higher.
double peak_resident_bytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  double kibibytes = 0;
  status >> kibibytes;
  return kibibytes * 1024;
}

/// From the file that $VITRINE_SCAN names to meshes with normals, and textures with mipmaps.
void read_a_scan(benchmark::State& state) {
  const char* const file = std::getenv("VITRINE_SCAN");
  if (file == nullptr) {
    state.SkipWithError("VITRINE_SCAN names no model");
    return;
  }
  ThreadedJobs jobs;
  std::size_t triangles = 0;
  for ([[maybe_unused]] auto iteration : state) {
    triangles = load_model(file, render::portable_texture_side, jobs).triangles;
  }
  state.counters["triangles"] = static_cast<double>(triangles);
  state.counters["peak_bytes"] = peak_resident_bytes();
}

BENCHMARK(read_a_scan)
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace vitrine::exhibits
