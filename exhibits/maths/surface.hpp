#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exhibits/maths/formula/formula.hpp"
#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/quadric.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {

constexpr int min_resolution = 4;
constexpr int max_resolution = 512;

enum class SurfaceForm {
  graph,       // `z = f(x, y)`, `f(x, y) = ...`, or an expression without z
  implicit,    // any other equation in x, y and z; an expression with z is taken to equal 0
  parametric,  // `(a, b, c)` or `x = a, y = b, z = c`, in u and v
  curve,       // the same in t
};

/// A range that is left out is [-2, 2] for x, y and z and [0, 2 pi] for u, v and t, except that
/// a graph's z, and the x, y and z of a parametric surface or a curve, are fitted.
struct Ranges {
  std::optional<Range> x, y, z, u, v, t;
};

struct SurfaceDefinition {
  Formula formula;
  Parameters parameters;
  Ranges ranges;
  std::vector<Formula> domain;  // inequalities in x, y, z and the form's u, v or t; all must hold
  int resolution = 128;         // samples along an axis
};

/// Throws FormulaError if the formula is none of the four forms.
SurfaceForm form_of(const Formula& formula);

/// The names that are not the form's variables, in order of first use: each needs a value.
std::vector<std::string> parameters_of(const Formula& formula);

/// A definition compiled for its present parameter values, in well under a millisecond for a
/// typical formula. Immutable, and safe to share between threads.
///
/// A *site* says where on the surface a point is: (x, y, 0) on a graph, (x, y, z) on an implicit
/// surface, (u, v, 0) on a parametric one and (t, 0, 0) on a curve.
class Surface {
 public:
  /// Throws FormulaError for a fault in the formula, DomainError for one in the domain, and
  /// std::invalid_argument for a bad range or resolution.
  explicit Surface(const SurfaceDefinition& definition);

  SurfaceForm form() const { return form_; }
  int resolution() const { return resolution_; }

  /// What is shown, with every fitted range filled in.
  const Region& box() const { return box_; }
  const Region& sites() const { return sites_; }

  /// A graph's f(x, y), an implicit equation's left side minus its right, or else z at a site.
  const Function& function() const { return function_; }

  /// x, y and z as functions of the site.
  const std::vector<Function>& coordinates() const { return coordinates_; }
  glm::dvec3 position(const glm::dvec3& site) const;

  /// Functions of the site that are at most 0 inside the domain.
  const std::vector<Function>& conditions() const { return conditions_; }
  bool in_domain(const glm::dvec3& site) const;

  /// Present when a graph or an equation is of degree two or less.
  const std::optional<Quadric>& quadric() const { return quadric_; }

  /// The implicit surface `function() = level`, in the same box and domain.
  Surface level_surface(double level) const;

 private:
  SurfaceForm form_;
  int resolution_;
  std::vector<Function> coordinates_;
  Function function_;
  std::vector<Function> conditions_;
  Region sites_;
  Region box_;
  std::optional<Quadric> quadric_;
};

/// A FormulaError in one of a definition's `domain`.
class DomainError : public FormulaError {
 public:
  DomainError(const FormulaError& error, std::size_t index) : FormulaError(error), index_(index) {}

  std::size_t index() const { return index_; }

 private:
  std::size_t index_;
};

}  // namespace vitrine::exhibits::maths
