#include "exhibits/maths/formula/batch.hpp"

#include <algorithm>
#include <array>

// Highway compiles the first half of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "exhibits/maths/formula/batch.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace vitrine::exhibits::maths::HWY_NAMESPACE {

namespace simd = hwy::HWY_NAMESPACE;
using Doubles = simd::CappedTag<double, 8>;

void calculate_each(Operation operation, const double* a, const double* b, double* result,
                    std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    result[i] = calculate(operation, a[i], b[i]);
  }
}

template <Operation operation>
void arithmetic_row(const double* a, const double* b, double* result, std::size_t count) {
  const Doubles tag;
  for (std::size_t i = 0; i < count; i += simd::Lanes(tag)) {
    auto x = simd::LoadU(tag, a + i);
    const auto y = simd::LoadU(tag, b + i);
    if constexpr (operation == Operation::add) {
      x = simd::Add(x, y);
    } else if constexpr (operation == Operation::subtract) {
      x = simd::Sub(x, y);
    } else if constexpr (operation == Operation::multiply) {
      x = simd::Mul(x, y);
    } else if constexpr (operation == Operation::divide) {
      x = simd::IfThenElse(simd::Eq(y, simd::Zero(tag)), simd::Set(tag, no_value), simd::Div(x, y));
    } else if constexpr (operation == Operation::negate) {
      x = simd::Neg(x);
    } else if constexpr (operation == Operation::abs) {
      x = simd::Abs(x);
    } else {
      x = simd::Sqrt(x);
    }
    simd::StoreU(x, tag, result + i);
  }
}

/// Highway's functions hold only between `low` and `high`; the C library takes the rest.
template <Operation operation>
void function_row(const double* a, double* result, std::size_t count, double low, double high) {
  const Doubles tag;
  for (std::size_t i = 0; i < count; i += simd::Lanes(tag)) {
    const auto x = simd::LoadU(tag, a + i);
    if (!simd::AllTrue(
            tag, simd::And(simd::Gt(x, simd::Set(tag, low)), simd::Lt(x, simd::Set(tag, high))))) {
      calculate_each(operation, a + i, a + i, result + i, simd::Lanes(tag));
    } else if constexpr (operation == Operation::sin) {
      simd::StoreU(simd::Sin(tag, x), tag, result + i);
    } else if constexpr (operation == Operation::cos) {
      simd::StoreU(simd::Cos(tag, x), tag, result + i);
    } else if constexpr (operation == Operation::exp) {
      simd::StoreU(simd::Exp(tag, x), tag, result + i);
    } else if constexpr (operation == Operation::sinh) {
      simd::StoreU(simd::Sinh(tag, x), tag, result + i);
    } else if constexpr (operation == Operation::cosh) {
      const auto growth = simd::Exp(tag, x);
      const auto half = simd::Set(tag, 0.5);
      simd::StoreU(simd::MulAdd(growth, half, simd::Div(half, growth)), tag, result + i);
    } else {
      simd::StoreU(simd::Log(tag, x), tag, result + i);
    }
  }
}

void calculate_row(Operation operation, const double* a, const double* b, double* result,
                   std::size_t count) {
  using enum Operation;
  switch (operation) {
    case add:
      return arithmetic_row<add>(a, b, result, count);
    case subtract:
      return arithmetic_row<subtract>(a, b, result, count);
    case square:
    case multiply:
      return arithmetic_row<multiply>(a, b, result, count);
    case divide:
      return arithmetic_row<divide>(a, b, result, count);
    case negate:
      return arithmetic_row<negate>(a, b, result, count);
    case abs:
      return arithmetic_row<abs>(a, b, result, count);
    case sqrt:
      return arithmetic_row<sqrt>(a, b, result, count);
    case sin:
      return function_row<sin>(a, result, count, -39000, 39000);
    case cos:
      return function_row<cos>(a, result, count, -39000, 39000);
    case exp:
      return function_row<exp>(a, result, count, -700, 700);
    case sinh:
      return function_row<sinh>(a, result, count, -300, 300);
    case cosh:
      return function_row<cosh>(a, result, count, -700, 700);
    case ln:
      return function_row<ln>(a, result, count, 1e-300, 1e300);
    default:
      return calculate_each(operation, a, b, result, count);
  }
}

std::uint64_t find_negative_bits(const double* row, std::size_t count) {
  const Doubles tag;
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < count; i += simd::Lanes(tag)) {
    std::array<std::uint8_t, 8> mask{};
    simd::StoreMaskBits(tag, simd::Lt(simd::LoadU(tag, row + i), simd::Zero(tag)), mask.data());
    bits |= std::uint64_t{mask[0]} << i;
  }
  return count < 64 ? bits & ((std::uint64_t{1} << count) - 1) : bits;
}

}  // namespace vitrine::exhibits::maths::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vitrine::exhibits::maths {

HWY_EXPORT(calculate_row);
HWY_EXPORT(find_negative_bits);

// The three rows after the instructions' own hold the coordinates of points.
Batch::Batch(const Tape& tape, std::size_t capacity)
    : tape_(&tape),
      stride_(padded_length(capacity)),
      storage_((tape.instructions().size() + 3) * stride_) {
  for (const Instruction& step : tape.instructions()) {
    double* const row = storage_.data() + rows_.size() * stride_;
    std::fill_n(row, stride_, step.constant);
    rows_.push_back(row);
  }
}

void Batch::run(std::span<const double* const> inputs, std::size_t count) {
  const std::vector<Instruction>& instructions = tape_->instructions();
  for (std::size_t i = 0; i < instructions.size(); ++i) {
    const Instruction& step = instructions[i];
    if (step.operation == Operation::input) {
      rows_[i] = inputs[step.a];
    } else if (step.operation != Operation::constant) {
      HWY_DYNAMIC_DISPATCH(calculate_row)
      (step.operation, rows_[step.a], rows_[step.b], storage_.data() + i * stride_, count);
    }
  }
}

void Batch::run(std::span<const glm::dvec3> points) {
  double* const x = storage_.data() + rows_.size() * stride_;
  double* const y = x + stride_;
  double* const z = y + stride_;
  for (std::size_t i = 0; i < points.size(); ++i) {
    x[i] = points[i].x;
    y[i] = points[i].y;
    z[i] = points[i].z;
  }
  run(std::array<const double*, 3>{x, y, z}, points.size());
}

std::uint64_t negative_bits(const double* row, std::size_t count) {
  return HWY_DYNAMIC_DISPATCH(find_negative_bits)(row, count);
}

}  // namespace vitrine::exhibits::maths
#endif
