// What every program needs put right before `main`. config/CMakeLists.txt links it into them all.
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include <pthread.h>

#include "config/platform/windows/win32.hpp"

namespace vitrine::config {
namespace {

/// The manifest asks for long paths, but Windows grants them only where an administrator has. This
/// sets the flag that it would set, as Go's runtime does for every program.
[[gnu::constructor]] void allow_long_paths() {
  constexpr std::uint8_t is_long_path_aware = 0x80;
  reinterpret_cast<std::uint8_t*>(NtCurrentTeb()->ProcessEnvironmentBlock)[3] |= is_long_path_aware;
}

using Destructors = std::vector<std::pair<void (*)(void*), void*>>;

pthread_key_t destructors_key() {
  static const pthread_key_t key = [] {
    pthread_key_t made{};
    pthread_key_create(&made, [](void* list) {
      const std::unique_ptr<Destructors> destructors(static_cast<Destructors*>(list));
      for (; !destructors->empty(); destructors->pop_back()) {
        destructors->back().first(destructors->back().second);
      }
    });
    return made;
  }();
  return key;
}

/// Keys are seen to in the order of their making, and GCC makes one to free a thread's variables.
[[gnu::constructor]] void make_destructors_key_first() {
  destructors_key();
}

}  // namespace

/// MinGW's own runs the destructor of a thread_local after its memory has been freed.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __wrap___cxa_thread_atexit(void (*destructor)(void*), void* object, void* /*dll*/) {
  auto* destructors = static_cast<Destructors*>(pthread_getspecific(destructors_key()));
  if (destructors == nullptr) {
    destructors = std::make_unique<Destructors>().release();
    pthread_setspecific(destructors_key(), destructors);
  }
  destructors->emplace_back(destructor, object);
  return 0;
}

}  // namespace vitrine::config
