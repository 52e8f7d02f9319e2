#include <algorithm>
#include <atomic>
#include <latch>
#include <stdexcept>
#include <thread>
#include <vector>

#include "exhibits/base/async_job.hpp"
#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/base/workers.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

std::shared_ptr<JobSystem> jobs_of_either_form(bool threaded) {
  if (threaded) {
    return std::make_shared<ThreadedJobs>(ThreadCounts{.loaders = 2, .helpers = 3});
  }
  return std::make_shared<InlineJobs>();
}

TEST_CASE("nested loops in jobs run every index once") {
  const auto jobs = jobs_of_either_form(GENERATE(false, true));
  std::vector<std::atomic<int>> runs(8UL * 9 * 10);
  std::vector<AsyncJob<void>> outer;
  outer.reserve(8);
  for (std::size_t job = 0; job < 8; ++job) {
    outer.emplace_back(*jobs, static_cast<JobPriority>(job % 3), [&, job] {
      jobs->for_each(9, [&](std::size_t row) {
        jobs->for_each(10, [&](std::size_t column) { ++runs[90 * job + 10 * row + column]; });
      });
    });
  }
  outer.clear();
  CHECK(std::ranges::all_of(runs, [](const std::atomic<int>& count) { return count == 1; }));
}

TEST_CASE("what a loop or a job throws reaches whoever waits for it") {
  const auto jobs = jobs_of_either_form(GENERATE(false, true));
  const auto fail = [](std::size_t index) {
    if (index == 3) {
      throw std::length_error("too long");
    }
  };
  CHECK_THROWS_AS(jobs->for_each(9, fail), std::length_error);
  CHECK_THROWS_AS(AsyncJob<void>(*jobs, JobPriority::normal, [&] { fail(3); }).get(),
                  std::length_error);
}

TEST_CASE("a loop runs on its caller and on all its helpers at once") {
  ThreadedJobs jobs({.loaders = 1, .helpers = 3});
  std::latch together(4);
  std::vector<std::thread::id> threads(4);
  jobs.for_each(4, [&](std::size_t index) {
    threads[index] = std::this_thread::get_id();
    together.arrive_and_wait();
  });
  CHECK(std::ranges::count(threads, std::this_thread::get_id()) == 1);
}

TEST_CASE("an interactive job never waits for a load, and a normal one goes before loads") {
  std::latch busy(2);
  std::latch release(1);
  std::latch slid(1);
  std::latch saved(1);
  std::vector<int> order;
  {
    ThreadedJobs jobs({.loaders = 1, .helpers = 1});
    // One load, whose loop holds the helper as well.
    jobs.submit(JobPriority::background, [&] {
      jobs.for_each(2, [&](std::size_t /*index*/) {
        busy.count_down();
        release.wait();
      });
      saved.wait();
    });
    busy.wait();
    jobs.submit(JobPriority::background, [&] { order.push_back(3); });
    jobs.submit(JobPriority::normal, [&] {
      order.push_back(2);
      saved.count_down();
    });
    jobs.submit(JobPriority::interactive, [&] {
      order.push_back(1);
      slid.count_down();
    });
    slid.wait();
    // No thread is free for this one, so it runs where it is asked for.
    CHECK(AsyncJob<std::thread::id>(jobs, JobPriority::normal, [] {
            return std::this_thread::get_id();
          }).get() == std::this_thread::get_id());
    release.count_down();
    saved.wait();
  }
  CHECK(order == std::vector{1, 2, 3});
}

// On Windows this hangs without the repair in scripts/cross/recipes.sh.
TEST_CASE("threads that are asleep all end with their job system") {
  for (int round = 0; round < 100; ++round) {
    const auto jobs = jobs_of_either_form(true);
    std::atomic<int> runs = 0;
    jobs->for_each(4, [&](std::size_t) { ++runs; });
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    REQUIRE(runs == 4);
  }
}

TEST_CASE("workers on inline jobs still deliver only when they are asked to") {
  Workers workers(std::make_shared<InlineJobs>());
  int delivered = 0;
  workers.submit([&] { return Workers::Finish([&] { ++delivered; }); }, glm::vec3(0));
  CHECK(delivered == 0);
  CHECK(workers.wait_and_finish());
  CHECK_FALSE(workers.wait_and_finish());
  CHECK(delivered == 1);
}

}  // namespace

}  // namespace vitrine::exhibits
