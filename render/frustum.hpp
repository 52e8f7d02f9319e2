#pragma once

#include <array>
#include <span>

#include "render/box.hpp"
#include "render/view.hpp"

namespace vitrine::render {

/// What one eye, or either of two, can see.
class Frustum {
 public:
  /// With no view, it holds everything.
  explicit Frustum(std::span<const View> views);

  /// It may err towards yes.
  bool reaches(const Box& box) const;

 private:
  using Planes = std::array<glm::vec4, 5>;

  std::array<Planes, 2> eyes_{};
  std::size_t eye_count_;
};

}  // namespace vitrine::render
