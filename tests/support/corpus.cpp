#include "tests/support/corpus.hpp"

#include <cstdio>
#include <cstdlib>

namespace vitrine::tests {

std::filesystem::path corpus(const std::filesystem::path& name) {
  constexpr int skipped = 77;  // SKIP_RETURN_CODE in tests/CMakeLists.txt
  const std::filesystem::path folder = "../shared/corpus";
  if (!exists(folder)) {
    std::fprintf(stderr, "Skipped: there is no %s\n", folder.string().c_str());
    std::_Exit(skipped);
  }
  return folder / name;
}

}  // namespace vitrine::tests
