#pragma once

#include <glm/glm.hpp>

namespace vitrine::exhibits {

/// An exhibit whose piece a visitor can turn, so that a point marked on it has to turn too.
class Turnable {
 public:
  virtual ~Turnable() = default;

  /// In the frame of its root: from where the piece lies at rest to where it lies now.
  virtual glm::mat4 piece_turn() const = 0;

 protected:
  Turnable() = default;
  Turnable(const Turnable&) = default;
  Turnable& operator=(const Turnable&) = default;
};

}  // namespace vitrine::exhibits
