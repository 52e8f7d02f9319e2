#include "exhibits/maths/integration/tail.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

constexpr double level_ratio = 0.98;  // that of the power -0.995

glm::dvec4 geometric_rest(const Tally& before, const Tally& last) {
  glm::dvec4 rest(0);
  for (int i = 0; i < 4; ++i) {
    const double ratio = last.value[i] / before.value[i];
    rest[i] = ratio > 0 && ratio < level_ratio ? last.value[i] * ratio / (1 - ratio) : 0;
  }
  return rest;
}

/// Raabe's test, for shells that shrink no faster than 1/n, as those of 1/(x ln x) do.
bool shrinks_too_slowly(double earlier_ratio, double ratio) {
  return ratio > 0.7 && earlier_ratio < ratio && 1 / (1 - ratio) - 1 / (1 - earlier_ratio) > 0.95;
}

}  // namespace

Tally tail_after(std::span<const Tally> shells, bool are_last) {
  const std::size_t count = shells.size();
  const Tally& last = shells.back();
  if (last.size <= last.error) {
    return {.error = last.size};  // nothing, or nothing but noise
  }
  const double ratio = count < 2 ? 1 : last.size / shells[count - 2].size;
  if (!(ratio < level_ratio)) {
    const bool diverges = are_last && count >= 2;
    return {.error = 100 * last.size, .trouble = diverges ? Trouble::diverges : Trouble::none};
  }
  const Tally& before = shells[count - 2];
  Tally tail{geometric_rest(before, last), last.size * ratio / (1 - ratio)};
  if (count == 2) {
    tail.error = last.size + tail.size;
    return tail;
  }
  const Tally& first = shells[count - 3];
  if (are_last && shrinks_too_slowly(before.size / first.size, ratio)) {
    tail.trouble = Trouble::diverges;
  }
  const double surprise = largest_part(geometric_rest(first, before) - last.value - tail.value);
  tail.error = (2 * surprise + ratio * last.error) / ((1 - ratio) * (1 - ratio)) +
               (are_last ? 0 : 1e-3 * tail.size);
  return tail;
}

}  // namespace vitrine::exhibits::maths::integration
