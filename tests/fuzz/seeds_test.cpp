#include <filesystem>
#include <fstream>
#include <iterator>

#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"

TEST_CASE("Every seed of every fuzz target, and all that the fuzzers have found, passes") {
  for (const vitrine::fuzz::Target& target : vitrine::fuzz::targets) {
    const auto folder = std::filesystem::path("tests/fuzz/seeds") / target.name;
    REQUIRE_FALSE(std::filesystem::is_empty(folder));
    for (const auto& seed : std::filesystem::directory_iterator(folder)) {
      INFO(seed.path());
      std::ifstream file(seed.path(), std::ios::binary);
      CHECK_NOTHROW(target.run(std::string(std::istreambuf_iterator<char>(file), {})));
    }
  }
}
