#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace vitrine::exhibits::maths {

constexpr std::size_t max_formula_length = 2000;  // characters
constexpr int max_formula_nesting = 64;

using Parameters = std::map<std::string, double, std::less<>>;

/// `what()` reads "what is wrong; what to do", without the place.
class FormulaError : public std::runtime_error {
 public:
  FormulaError(const std::string& message, std::size_t position)
      : std::runtime_error(message), position_(position) {}

  /// In characters, not bytes, from 1. One past the end when something is missing there.
  std::size_t position() const { return position_; }

 private:
  std::size_t position_;
};

/// A piece of a formula set in one style.
struct FormulaRun {
  enum class Level { baseline, raised, lowered };

  std::string text;  // UTF-8, with true minus signs
  bool italic = false;
  Level level = Level::baseline;

  bool operator==(const FormulaRun&) const = default;
};

struct Reading;
struct Syntax;

/// Mathematics as it was read: an expression, an equation, a chain of inequalities, or several of
/// these parted by commas. Immutable, cheap to copy, and safe to share between threads.
class Formula {
 public:
  /// Throws FormulaError. Letters side by side are a product unless they spell a function, a Greek
  /// letter or a name in `declared`, whose values are ignored.
  explicit Formula(std::string_view text, const Parameters& declared = {});
  /// In a plot, where it may name earlier objects.
  Formula(std::string_view text, const Parameters& declared, const Reading& reading);

  const std::string& text() const;

  /// Plain text with every product and argument made explicit, which reads back the same.
  std::string read_as() const;

  /// Variables and parameters in order of first use, spelt as declared.
  std::vector<std::string> names() const;

  /// The formula typeset. Names in `values` become numbers, and the result is tidied: terms with a
  /// coefficient of 0 go, coefficients of 1 go, and signs are merged.
  std::vector<FormulaRun> display(const Parameters& values = {}) const;

  /// The same as LaTeX, without dollar signs.
  std::string latex(const Parameters& values = {}) const;

  /// What `display` writes.
  Syntax with_values(const Parameters& values) const;

  /// The value of an expression, NaN where it is undefined. Throws FormulaError for a name without
  /// a value and for anything but one expression (which may follow `z =` or `f(x, y) =`).
  double evaluate(const Parameters& values = {}) const;

  const Syntax& syntax() const { return *syntax_; }

 private:
  std::shared_ptr<const Syntax> syntax_;
};

/// Reads a finite constant such as `2pi` or `-sqrt(2)/2`. Throws FormulaError.
double read_constant(std::string_view text, const Parameters& values = {});

/// A number for people: `digits` significant digits or all those before the point, no trailing
/// zeros, a true minus, and "undefined" for NaN.
std::string display_number(double value, int digits = 3);

/// The same as LaTeX, with a question mark for NaN.
std::string latex_number(double value, int digits = 3);

/// A slider's or an object's name as LaTeX. A vector's is bold.
std::string latex_name(std::string_view name, bool is_vector = false);

}  // namespace vitrine::exhibits::maths
