#include "exhibits/cache/disk_cache.hpp"

#include <fstream>
#include <thread>

#include "exhibits/cache/prepared.hpp"
#include "tests/exhibits/sample_files.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

struct Cached {
  SampleFolder files;
  std::filesystem::path folder = files.write("anchor", "").parent_path() / "cache";
  DiskCache cache{folder, 1'000'000};

  std::vector<std::filesystem::path> entries() const {
    return {std::filesystem::directory_iterator(folder), {}};
  }
  Source source(const std::string& name) {
    const std::filesystem::path file = folder.parent_path() / name;
    return source_of(cache, file, {{file, state_of(file)}});
  }
};

TEST_CASE_METHOD(Cached, "an entry is found by its key and the program's version alone") {
  cache.write({1, 0}, "one");
  CHECK(DiskCache(folder, 1'000'000).read({1, 0}) == "one");
  CHECK_FALSE(cache.read({2, 0}));
  CHECK_FALSE(DiskCache(folder, 1'000'000, "another").read({1, 0}));
  cache.set_limit(0);
  cache.write({2, 0}, "two");
  CHECK_FALSE(cache.read({1, 0}));
  CHECK(entries().size() == 1);
}

TEST_CASE_METHOD(Cached, "a damaged entry is as good as none") {
  cache.write({1, 0}, std::string(100, 'a'));
  const std::filesystem::path file = entries().at(0);
  const int kept = GENERATE(0, 5, 60, -1);
  if (kept < 0) {
    std::fstream(file, std::ios::in | std::ios::out).seekp(50).put('b');
  } else {
    std::filesystem::resize_file(file, kept);
  }
  CHECK_FALSE(cache.read({1, 0}));
  cache.write({1, 0}, "mended");
  CHECK(cache.read({1, 0}) == "mended");
}

TEST_CASE_METHOD(Cached, "two writers keep to the limit, and to their own files") {
  cache.write({0, 0}, "first");
  std::ofstream(folder / "notes.txt") << "mine";
  const auto fill = [&](std::uint64_t writer) {
    DiskCache own(folder, 1'000'000);
    for (std::uint64_t number = 0; number < 150; ++number) {
      own.write({number, writer}, std::string(15'000, 'a'));
    }
  };
  {
    const std::jthread other(fill, 1);
    fill(2);
  }
  std::uintmax_t bytes = 0;
  for (const std::filesystem::path& file : entries()) {
    bytes += std::filesystem::file_size(file);
  }
  CHECK(bytes <= 1'000'000);
  CHECK(bytes > 500'000);
  CHECK_FALSE(cache.read({0, 0}));
  CHECK(std::filesystem::exists(folder / "notes.txt"));
}

TEST_CASE_METHOD(Cached, "a piece is known by its content, whatever its name or date") {
  const Source cube = source("cube.obj");
  const GradedModel made = prepared_model(cache, cube, glm::mat3(1), {});
  files.write_cube("twin.obj", 1, 0);
  const Source twin = source("twin.obj");
  std::filesystem::remove(twin.file);
  const GradedModel found = prepared_model(cache, twin, glm::mat3(1), {});
  CHECK(found.parts.at(0).mesh->positions == made.parts.at(0).mesh->positions);
  CHECK(found.origin == made.origin);

  files.write_cube("cube.obj", 2, 0);
  std::filesystem::last_write_time(cube.file, cube.states.at(cube.file).written);
  CHECK(prepared_model(cache, source("cube.obj"), glm::mat3(1), {}).bounds.size().x == 2);
}

TEST_CASE_METHOD(Cached, "a file that has changed gives no further grade of what it was") {
  const Source before = source("wide.png");
  files.write_picture("wide.png", 300, 200);
  CHECK_THROWS_AS(prepared_picture(cache, before, 64), AssetError);
  CHECK(prepared_picture(cache, source("wide.png"), 64).texture->levels[0].width == 75);
}

}  // namespace
}  // namespace vitrine::exhibits
