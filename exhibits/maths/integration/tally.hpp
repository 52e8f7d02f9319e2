#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include <glm/glm.hpp>

namespace vitrine::exhibits::maths::integration {

enum class Trouble : std::uint8_t { none, diverges, undefined };

/// An integrand at a point, or its integral over anything.
struct Tally {
  glm::dvec4 value{0};  // the integrand, and then its three moments if they are wanted
  double size = 0;      // the same for the integrand's absolute value
  double error = 0;     // of each value
  Trouble trouble = Trouble::none;

  void add(const Tally& part, double weight = 1) {
    value += part.value * weight;
    size += part.size * std::abs(weight);
    error += part.error * std::abs(weight);
    trouble = std::max(trouble, part.trouble);
  }
};

inline double largest_part(const glm::dvec4& value) {
  return std::max({std::abs(value.x), std::abs(value.y), std::abs(value.z), std::abs(value.w)});
}

/// Counts work in steps of a tape, and not in time, so that every machine gets the same answer.
class Budget {
 public:
  /// What it costs to take one step on intervals, or on a whole rule's points at once.
  static constexpr std::size_t wide_step = 4;

  Budget(std::size_t for_refining, std::size_t in_all)
      : for_refining_(for_refining), in_all_(in_all) {}

  void spend(std::size_t steps) { spent_ += steps; }
  std::size_t spent() const { return spent_; }
  /// What is begun may be finished, but nothing is to be made more exact.
  bool is_low() const { return spent_ > for_refining_; }
  /// Everything stops, and its result is worthless.
  bool is_gone() const { return spent_ > in_all_; }

 private:
  std::size_t for_refining_;
  std::size_t in_all_;
  std::size_t spent_ = 0;
};

}  // namespace vitrine::exhibits::maths::integration
