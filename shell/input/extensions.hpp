#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "camera/pose.hpp"
#include "exhibits/exhibition/kind.hpp"
#include "pointers/pointer.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell {

/// A pointer that reads its own device. It serves in every mode, beside the mode's own pointers.
class DevicePointer : public pointers::Pointer {
 public:
  using Pointer::Pointer;

  /// Called before the pointers are routed: every frame, and after commands, when no time passes.
  virtual void advance(const camera::Pose& eye, const Input& input) = 0;
};

/// What a program built on Vitrine adds to it.
struct Extensions {
  std::vector<exhibits::Kind> kinds;
  /// Each is called once for a visit, with an id that no other pointer has.
  std::vector<std::function<std::unique_ptr<DevicePointer>(pointers::PointerId)>> pointers;
};

}  // namespace vitrine::shell
