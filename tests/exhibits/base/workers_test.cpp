#include "exhibits/base/workers.hpp"

#include <future>
#include <stdexcept>

#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

/// One loader, kept busy until `release`.
struct HeldWorkers {
  std::promise<void> started;
  std::promise<void> release;
  std::vector<int> finished;
  Workers workers{1};

  HeldWorkers() {
    workers.submit(
        [this] {
          started.set_value();
          release.get_future().wait();
          return noting(0)();
        },
        glm::vec3(0));
    started.get_future().wait();
  }
  Workers::Job noting(int number) {
    return
        [this, number] { return Workers::Finish([this, number] { finished.push_back(number); }); };
  }
  void drain() {
    release.set_value();
    while (workers.wait_and_finish()) {
    }
  }
};

TEST_CASE("the job nearest to the visitor goes first, and an urgent one does not wait") {
  HeldWorkers held;
  for (const int x : {1, 9, 5}) {
    held.workers.submit(held.noting(x), glm::vec3(x, 0, 0));
  }
  held.workers.set_visitor({10, 0, 0});
  held.workers.submit(held.noting(-1));
  held.workers.wait_and_finish();
  held.drain();
  CHECK(held.finished == std::vector{-1, 0, 9, 5, 1});
}

TEST_CASE("abandoned jobs are never finished, though they were running") {
  HeldWorkers held;
  held.workers.submit(held.noting(1), glm::vec3(0));
  held.workers.abandon();
  held.workers.submit(held.noting(2), glm::vec3(0));
  held.drain();
  CHECK(held.finished == std::vector{2});
}

TEST_CASE("what a job throws arrives on the frame's thread") {
  Workers workers(1);
  workers.submit([]() -> Workers::Finish { throw std::length_error("too long"); });
  CHECK_THROWS_AS(workers.wait_and_finish(), std::length_error);
}

}  // namespace
}  // namespace vitrine::exhibits
