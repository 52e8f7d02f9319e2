#include "shell/xr/loader_thread.hpp"

#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <mutex>
#include <thread>
#include <utility>

#include "config/platform/libraries.hpp"
#include "shell/xr/instance.hpp"

namespace vitrine::shell::xr {
namespace {

/// It belongs to the process, as the loader does. The thread has a share, and is never joined.
struct LoaderQueue {
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::function<void()>> work;  // the first stays until it is done
  std::thread::id thread;
  std::atomic<bool> runtime_stays = false;

  void serve() {
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [this] { return !work.empty(); });
      std::function<void()> next = std::move(work.front());
      lock.unlock();
      std::exchange(next, nullptr)();
      lock.lock();
      work.pop_front();
      changed.notify_all();
    }
  }
};

const std::shared_ptr<LoaderQueue>& loader_queue() {
  static const auto queue = std::make_shared<LoaderQueue>();
  return queue;
}

struct AbruptExit {
  int status;

  ~AbruptExit() {
    std::cout.flush();
    std::fflush(nullptr);
    std::_Exit(status);
  }
};

}  // namespace

void run_on_loader_thread(std::function<void()> work) {
  LoaderQueue& queue = *loader_queue();
  std::unique_lock lock(queue.mutex);
  if (queue.thread == std::this_thread::get_id()) {
    lock.unlock();
    work();
    return;
  }
  if (queue.thread == std::thread::id()) {
    quiet_the_loader();  // not on the new thread, while this one reads the environment
    std::thread thread([share = loader_queue()] { share->serve(); });
    queue.thread = thread.get_id();
    thread.detach();
  }
  queue.work.push_back(std::move(work));
  queue.changed.notify_all();
}

bool await_loader(std::chrono::milliseconds longest) {
  LoaderQueue& queue = *loader_queue();
  std::unique_lock lock(queue.mutex);
  return queue.changed.wait_for(lock, longest, [&] { return queue.work.empty(); });
}

void never_unload_runtime(void (*function)()) {
  if (config::keep_library_loaded(function)) {
    loader_queue()->runtime_stays = true;
  }
}

void prepare_to_exit(int status) {
  if (!await_loader(std::chrono::seconds(2)) || loader_queue()->runtime_stays) {
    static const AbruptExit first_to_be_destroyed{status};
  }
}

}  // namespace vitrine::shell::xr
