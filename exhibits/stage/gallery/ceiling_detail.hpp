#pragma once

#include <set>
#include <utility>

#include "exhibits/stage/gallery/fittings.hpp"

namespace vitrine::exhibits {

/// The part of a ceiling that has all its fittings: the whole of it, or in a vast hall the part
/// nearest to the lamps. Their memory then does not grow with an empty floor.
class CeilingDetail {
 public:
  explicit CeilingDetail(const Rigging& rigging);

  bool covers(const glm::vec3& point) const;
  /// Whether it covers any point with this z.
  bool meets_row(float z) const;

 private:
  using Square = std::pair<long, long>;  // row, column
  static Square square_at(const glm::vec3& point);

  std::set<Square> squares_;  // none for the whole ceiling
};

}  // namespace vitrine::exhibits
