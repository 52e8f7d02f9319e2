#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.hpp"

// One program serves every target; FUZZ_TARGET names the one to run.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace vitrine::fuzz;
  static const Target* const target = [] {
    const char* name = std::getenv("FUZZ_TARGET");
    const auto* found = std::ranges::find(targets, name != nullptr ? name : "", &Target::name);
    if (found == targets.end()) {
      throw std::invalid_argument("FUZZ_TARGET must name a folder of tests/fuzz/seeds");
    }
    return found;
  }();
  target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
