#pragma once

#include <array>
#include <cstddef>
#include <memory_resource>

namespace vitrine::camera {

/// Room on the stack for the short lists of one step, so that walking allocates nothing. A list
/// that outgrows it goes to the heap.
class Scratch {
 public:
  std::pmr::memory_resource* memory() { return &memory_; }

 private:
  std::array<std::byte, 1024> bytes_{};
  std::pmr::monotonic_buffer_resource memory_{bytes_.data(), bytes_.size()};
};

}  // namespace vitrine::camera
