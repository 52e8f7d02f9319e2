#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>

// Creating or destroying an OpenXR instance may never return: WiVRn answers only once a headset
// connects. OpenXR's loader allows a process one instance at a time, so one thread does all of
// that, in the order asked, and nobody has to wait for it.
namespace vitrine::shell::xr {

/// `work` must not throw. On the loader's thread itself it runs at once.
void run_on_loader_thread(std::function<void()> work);

/// Whether all that was asked for has been done within `longest`.
bool await_loader(std::chrono::milliseconds longest);

/// For a runtime that hangs as its library is unloaded. `function` is any in that library.
void never_unload_runtime(void (*function)());

/// Call it last, with the program's exit status. Where a runtime would hang or crash in the
/// libraries' destructors, exit() then leaves them out.
void prepare_to_exit(int status);

/// The result of some work on the loader's thread. Dropping it never waits: work that has not begun
/// is left out, and a late result is destroyed there.
template <typename Result>
class Pending {
 public:
  explicit Pending(std::function<Result()> work)
      : task_(std::make_shared<std::packaged_task<Result()>>(std::move(work))),
        result_(task_->get_future()) {
    run_on_loader_thread([wanted = std::weak_ptr(task_)] {
      if (const auto task = wanted.lock()) {
        (*task)();
      }
    });
  }

  bool await(std::chrono::milliseconds longest) const {
    return result_.wait_for(longest) == std::future_status::ready;
  }

  /// Once only. It throws what the work threw.
  Result take() { return result_.get(); }

 private:
  std::shared_ptr<std::packaged_task<Result()>> task_;
  std::future<Result> result_;
};

}  // namespace vitrine::shell::xr
