#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exhibits/maths/formula/formula.hpp"
#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/formula/relations.hpp"
#include "exhibits/maths/level_values.hpp"
#include "exhibits/maths/quadric.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {

constexpr int min_resolution = 4;
constexpr int max_resolution = 512;

enum class SurfaceForm {
  graph,       // `z = f(x, y)`, `f(x, y) = ...`, or an expression without z
  implicit,    // any other equation; an expression with z is taken to equal 0; `f(x, y, z) = ...`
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
  std::vector<double> levels;   // of `f(x, y, z) = ...`; without any, round ones are chosen
};

/// Throws FormulaError if the formula is none of the four forms.
SurfaceForm form_of(const Formula& formula);

/// The names that are not the form's variables, in order of first use: each needs a value. r, θ, ρ
/// and φ are variables, unless they were declared, or the formula has x or y or is parametric.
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

  /// The implicit surface `function = 0`, where each condition is at most 0.
  Surface(const Function& function, std::vector<Function> conditions, const Region& box,
          int resolution);

  SurfaceForm form() const { return form_; }
  int resolution() const { return resolution_; }

  /// What is shown, with every fitted range filled in.
  const Region& box() const { return box_; }
  const Region& sites() const { return sites_; }

  /// A graph's f(x, y), an implicit equation's left side minus its right, or else z at a site.
  const Function& function() const { return function_; }

  /// Of a graph or an implicit surface: a function of the position that is 0 on it and positive in
  /// front of it. `rho = 2` gives x^2 + y^2 + z^2 - 4.
  const Function& equation() const { return equation_; }

  /// For `f(x, y, z) = ...`, round values of f. This surface is that of `level()`, and `function()`
  /// is `levelled()`, which is f, less that. Any other surface has no levels, and a level of 0.
  const std::vector<double>& levels() const { return levels_.levels; }
  double level() const { return levels_.chief; }
  const Function& levelled() const { return levelled_; }

  /// x, y and z as functions of the site.
  const std::vector<Function>& coordinates() const { return coordinates_; }
  glm::dvec3 position(const glm::dvec3& site) const;

  /// Functions of the site that are at most 0 inside the domain.
  const std::vector<Function>& conditions() const { return conditions_; }
  bool in_domain(const glm::dvec3& site) const;

  /// Present when a graph or an equation is of degree two or less.
  const std::optional<Quadric>& quadric() const { return quadric_; }

  /// The implicit surface `levelled() = level`, in the same box and domain.
  Surface level_surface(double level) const;

 private:
  void settle_implicit(const SurfaceDefinition& definition);

  SurfaceForm form_;
  int resolution_;
  std::vector<Function> coordinates_;
  Function function_;
  Function levelled_;
  Function equation_;
  LevelValues levels_;
  std::vector<Function> conditions_;
  std::size_t limits_ = 0;  // how many of them, at the end, only pick a half of the quadric
  Region sites_;
  Region box_;
  std::optional<Quadric> quadric_;
};

}  // namespace vitrine::exhibits::maths
