#include <filesystem>

#include "tests/exhibits/state/state_room.hpp"

namespace vitrine::exhibits {
namespace {

std::ptrdiff_t threads_of_process() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
}

TEST_CASE("2,000 formulas run on as many threads as 20 do", "[linux]") {
  const StateFolder folder;
  const Typesetter typesetter;
  const auto formulas = [&](std::size_t count) {
    std::string toml = "surround = 'dusk'\n";
    for (std::size_t index = 0; index < count; ++index) {
      toml += "[[exhibit]]\nformula = 'z = x y'\nresolution = 4\naxes = false\n";
    }
    return folder.read(toml);
  };
  Venue venue(formulas(20), typesetter);
  settle(venue);
  const std::ptrdiff_t for_twenty = threads_of_process();
  venue.revise(formulas(2000));
  CHECK(threads_of_process() == for_twenty);
  settle(venue);
  CHECK(venue.progress() == Progress{2000, 2000});
  CHECK(threads_of_process() == for_twenty);
}

// This program links no shell, and so no window, GPU or sound.
TEST_CASE("a venue runs with no visitor, and on inline jobs with no thread either", "[linux]") {
  const StateFolder folder;
  const Typesetter typesetter;
  const std::ptrdiff_t before = threads_of_process();
  Venue venue(folder.read(every_kind), typesetter, {}, {.jobs = std::make_shared<InlineJobs>()});
  venue.apply(param_change("ball", "r", 2));
  venue.wait_until_loaded();
  venue.update({.seconds = 1});
  CHECK(venue.progress() == Progress{6, 6});
  CHECK(venue.inspect("ball")["params"]["r"].get<double>() == 2);
  CHECK(venue.inspect("cube")["triangles"].get<int>() == 12);
  CHECK(threads_of_process() <= before);
}

}  // namespace

}  // namespace vitrine::exhibits
