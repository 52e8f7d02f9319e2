#include "exhibits/kinds/hung_size.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/kinds/true_size.hpp"

namespace vitrine::exhibits {

glm::vec2 read_hung_size(const config::Table& table, std::optional<double> aspect,
                         float usual_area) {
  const auto shape = static_cast<float>(aspect.value_or(4.0 / 3));
  constexpr float longest_given = 30;
  const auto [width, height] = read_flat_size(table, aspect);
  if (width || height) {
    const auto tall = static_cast<float>(
        std::min(height.value_or(longest_given), width.value_or(longest_given) / shape));
    return {tall * shape, tall};
  }
  // Pieces of every shape carry the same weight on the wall when they have the same area.
  const float tall = std::min({std::sqrt(usual_area / shape), 1.25F, 2.8F / shape});
  return {tall * shape, tall};
}

}  // namespace vitrine::exhibits
