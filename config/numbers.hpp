#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace vitrine::config {

/// Both ends are allowed.
struct Bounds {
  double least = -std::numeric_limits<double>::infinity();
  double greatest = std::numeric_limits<double>::infinity();

  bool contains(double value) const { return value >= least && value <= greatest; }
};

/// "from 0 to 2", "at least 0" or "at most 2".
std::string to_string(const Bounds& bounds);

/// The whole text as one finite number, whatever the locale. Allows spaces around it, a leading
/// plus and a typographic minus.
std::optional<double> parse_number(std::string_view text);

/// As `parse_number`, but also reads a decimal comma, unless it could be separating thousands:
/// "1,5" and "0,125" are read, and "1,250" is not.
std::optional<double> parse_number_with_comma(std::string_view text);

/// true, yes, on or 1, and false, no, off or 0, in any letter case.
std::optional<bool> parse_bool(std::string_view text);

}  // namespace vitrine::config
