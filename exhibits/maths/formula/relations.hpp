#pragma once

#include <optional>
#include <span>
#include <vector>

#include "exhibits/maths/formula/compiler.hpp"
#include "exhibits/maths/formula/function.hpp"

// Equations and inequalities as functions. Those in r, θ, ρ and φ become the planes, cones and
// spheres that they are, which have no seam and no hole on the axis.
namespace vitrine::exhibits::maths {

/// A FormulaError in one of a list of inequalities, such as a definition's `domain`.
class DomainError : public FormulaError {
 public:
  DomainError(const FormulaError& error, std::size_t index) : FormulaError(error), index_(index) {}

  std::size_t index() const { return index_; }

 private:
  std::size_t index_;
};

/// Functions that are all at most 0 where the inequalities hold. Throws DomainError.
std::vector<Function> compile_inequalities(TapeBuilder& builder, Scope scope,
                                           std::span<const Formula> inequalities);

/// Where θ starts: at the least value that the inequalities give it, or else at 0.
double first_angle_of(std::span<const Formula> inequalities, const Parameters& parameters);

struct CartesianEquation {
  Function function;             // of the same sign as the left side minus the right
  Function polynomial;           // with the same zeros within the limits, and no root if it can be
  std::vector<Function> limits;  // at most 0 on the half that is meant
};

/// `left = right`, in a scope of x, y and z.
CartesianEquation compile_cartesian(TapeBuilder& builder, const Scope& scope, const Term& left,
                                    const Term& right);

}  // namespace vitrine::exhibits::maths
