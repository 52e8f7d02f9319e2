#include "exhibits/layout/cluster.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::exhibits {
namespace {

struct ClusterRow {
  std::vector<std::size_t> frames;
  glm::vec2 size{0};
};

struct Composition {
  std::vector<ClusterRow> rows;
  glm::vec2 size{0};
};

Composition in_rows(std::span<const glm::vec2> sizes, int count, float gap) {
  float total = 0;
  for (const glm::vec2& size : sizes) {
    total += size.x + gap;
  }
  Composition composition{std::vector<ClusterRow>(count), {0, -gap}};
  float passed = 0;
  for (std::size_t frame = 0; frame < sizes.size(); ++frame) {
    const float middle = passed + 0.49F * (sizes[frame].x + gap);
    ClusterRow& row =
        composition.rows[static_cast<int>(middle / total * static_cast<float>(count))];
    row.size = {row.size.x + sizes[frame].x + (row.frames.empty() ? 0 : gap),
                std::max(row.size.y, sizes[frame].y)};
    row.frames.push_back(frame);
    passed += sizes[frame].x + gap;
  }
  std::erase_if(composition.rows, [](const ClusterRow& row) { return row.frames.empty(); });
  for (const ClusterRow& row : composition.rows) {
    composition.size = {std::max(composition.size.x, row.size.x),
                        composition.size.y + row.size.y + gap};
  }
  return composition;
}

// Best is a block about twice as wide as it is high, with even rows, and all within easy sight.
float awkwardness(const Composition& composition) {
  constexpr float tallest = 1.5F;
  constexpr float short_row = 1.3F;
  const glm::vec2& size = composition.size;
  if (composition.rows.size() == 1 &&
      (size.x < short_row || composition.rows.front().frames.size() <= 3)) {
    return 0;
  }
  float narrowest = size.x;
  for (const ClusterRow& row : composition.rows) {
    narrowest = std::min(narrowest, row.size.x);
  }
  return std::abs(std::log(size.x / size.y / 1.8F)) + 1.5F * (1 - narrowest / size.x) +
         5 * std::max(size.y - tallest, 0.0F);
}

}  // namespace

std::vector<glm::vec2> cluster(std::span<const glm::vec2> sizes) {
  constexpr int most_rows = 8;
  float mean_side = 0;
  for (const glm::vec2& size : sizes) {
    mean_side += std::sqrt(size.x * size.y) / static_cast<float>(sizes.size());
  }
  const float gap = std::clamp(0.2F * mean_side, 0.07F, 0.16F);
  Composition best = in_rows(sizes, 1, gap);
  for (int count = 2; count <= most_rows; ++count) {
    if (Composition other = in_rows(sizes, count, gap); awkwardness(other) < awkwardness(best)) {
      best = std::move(other);
    }
  }
  std::vector<glm::vec2> middles(sizes.size());
  float top = best.size.y / 2;
  for (const ClusterRow& row : best.rows) {
    const float inward =
        (&row == &best.rows.back() ? 0.5F : 0) - (&row == best.rows.data() ? 0.5F : 0);
    float left = -row.size.x / 2;
    for (const std::size_t frame : row.frames) {
      const glm::vec2& size = sizes[frame];
      middles[frame] = {left + size.x / 2, top - row.size.y / 2 + inward * (row.size.y - size.y)};
      left += size.x + gap;
    }
    top -= row.size.y + gap;
  }
  return middles;
}

}  // namespace vitrine::exhibits
