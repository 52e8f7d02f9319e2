#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <glm/glm.hpp>

#include "exhibits/maths/formula/formula.hpp"
#include "exhibits/maths/formula/interval.hpp"

namespace vitrine::exhibits::maths {

class Tape;

/// A value with its exact first and second derivatives, each NaN where its rule does not apply.
struct Jet {
  double value = 0;
  glm::dvec3 gradient{0};
  glm::dmat3 hessian{0};
};

/// A real function of up to three variables, compiled with its parameters' values folded in. It is
/// NaN where undefined. Immutable, cheap to copy, and safe to share between threads.
class Function {
 public:
  /// Compiles an expression, or an equation as its left side minus its right. Throws FormulaError
  /// for anything else, and for a name that is neither a variable nor a parameter.
  explicit Function(const Formula& formula, const Parameters& parameters = {},
                    const std::vector<std::string>& variables = {"x", "y", "z"});
  explicit Function(const Tape& tape);

  double operator()(const glm::dvec3& point) const;
  Jet jet(const glm::dvec3& point) const;
  Interval over(const glm::dvec3& low, const glm::dvec3& high) const;

  /// Many points at once, with SIMD.
  std::vector<double> values(std::span<const glm::dvec3> points) const;
  std::vector<glm::dvec3> gradients(std::span<const glm::dvec3> points) const;

  const Tape& tape() const;
  const Tape& gradient_tape() const;

 private:
  struct Tapes;
  std::shared_ptr<Tapes> tapes_;
};

}  // namespace vitrine::exhibits::maths
