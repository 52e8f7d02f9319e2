#include <array>
#include <numeric>
#include <thread>
#include <vector>

#include "config/atomic_write.hpp"
#include "config/platform/files.hpp"
#include "config/platform/folder_lock.hpp"
#include "config/platform/process.hpp"
#include "config/pose_store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::config {
namespace {

TEST_CASE("checking a new file tells what writing it would, and leaves nothing") {
  const tests::ScratchFolder folder;
  CHECK_FALSE(check_new_file(folder.path() / "walk.txt"));
  CHECK(check_new_file(folder.path() / "absent/walk.txt") == std::errc::no_such_file_or_directory);
  CHECK(check_new_file(""));
  CHECK(is_empty(folder.path()));

  CHECK(check_new_file(folder.write("walk.txt", "")) == std::errc::file_exists);
}

TEST_CASE("a link to nothing takes a name, and a long name is called that", "[linux]") {
  const tests::ScratchFolder folder;
  CHECK(check_new_file(folder.path() / std::string(300, 'a')) == std::errc::filename_too_long);
  create_symlink("absent", folder.path() / "link");
  CHECK(check_new_file(folder.path() / "link") == std::errc::file_exists);
}

TEST_CASE("a folder has one lock at a time") {
  const tests::ScratchFolder folder;
  const std::chrono::milliseconds patience(5);
  {
    const FolderLock first(folder.path(), patience);
    CHECK(first);
    CHECK_FALSE(FolderLock(folder.path(), patience));
  }
  CHECK(FolderLock(folder.path(), patience));
  CHECK_FALSE(FolderLock(folder.path() / "absent", patience));
}

TEST_CASE("a stamp tells a file from the one that replaced it") {
  const tests::ScratchFolder folder;
  const std::filesystem::path file = folder.write("piece", "old");
  const FileStamp before = stamp_of(file).value_or(FileStamp{});
  CHECK(before.bytes == 3);
  CHECK(stamp_of(file).value_or(FileStamp{}).identity == before.identity);

  const auto time = last_write_time(file);
  REQUIRE_FALSE(replace_file(file, "new"));
  last_write_time(file, time);
  CHECK(stamp_of(file).value_or(before).identity != before.identity);
  CHECK_FALSE(stamp_of(folder.path()));
}

TEST_CASE("two saves within a second have different times") {
  const tests::ScratchFolder folder;
  const std::filesystem::path file = folder.write("piece", "old");
  std::error_code error;
  const auto first = exact_write_time(file, error);
  auto next = first;
  while (next == first && !error) {
    next = exact_write_time(folder.write("piece", "new"), error);
  }
  CHECK_FALSE(error);
  CHECK((next - first) % std::chrono::seconds(1) != std::chrono::seconds(0));
  exact_write_time(folder.path() / "absent", error);
  CHECK(error == std::errc::no_such_file_or_directory);
}

TEST_CASE("a thread's variable is whole when it is destroyed") {
  struct Witness {
    std::array<int, 8> numbers{1, 2, 3, 4, 5, 6, 7, 8};
    int* sum = nullptr;
    ~Witness() { *sum = std::accumulate(numbers.begin(), numbers.end(), 0); }
  };
  int sum = 0;
  std::thread([&] {
    thread_local Witness witness;
    witness.sum = &sum;
  }).join();
  CHECK(sum == 36);
}

TEST_CASE("the program finds its own file") {
  CHECK(program_file().stem() == "config_tests");
  CHECK_FALSE(program_build().empty());
}

TEST_CASE("a pose is written by a job, which is not waited for and cannot undo a later write") {
  const tests::ScratchFolder folder;
  const auto recalled = [&] { return PoseStore("show.toml", "a", folder.path()).recalled(); };
  std::vector<std::function<void()>> jobs;
  {
    PoseStore store("show.toml", "a", folder.path(), {},
                    [&](std::function<void()> job) { jobs.push_back(std::move(job)); });
    store.update({1, 1, 1}, 2);
    store.update({2, 2, 2}, 2);
    REQUIRE(jobs.size() == 1);
    CHECK_FALSE(recalled());
    jobs[0]();
    CHECK(recalled() == RememberedPose{1, 1, 1});

    store.update({3, 3, 3}, 2);
    store.update({4, 4, 4}, 2);
  }
  REQUIRE(jobs.size() == 2);
  jobs[1]();
  CHECK(recalled() == RememberedPose{4, 4, 4});
}

}  // namespace
}  // namespace vitrine::config
