#include <string>

#include <benchmark/benchmark.h>

#include "exhibits/text/card.hpp"

namespace vitrine::exhibits {
namespace {

void set_changing_number(benchmark::State& state) {
  const Typesetter typesetter;
  int value = 0;
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(typesetter.set(std::to_string(++value % 1000 * 7), {}));
  }
}

void open_fonts_and_set_placard(benchmark::State& state) {
  const Caption caption{
      "Demosthenes", "After Polyeuktos", "150",
      "A Roman copy in marble of the bronze that stood in the market place of Athens.",
      "CC BY 4.0"};
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(placard(Typesetter(), caption, {}));
  }
}

BENCHMARK(set_changing_number)->Unit(benchmark::kMicrosecond);
BENCHMARK(open_fonts_and_set_placard)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace vitrine::exhibits
