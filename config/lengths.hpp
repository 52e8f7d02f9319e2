#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vitrine::config {

/// In metres, a length that is written with its unit: "44.5 cm", "44,5cm", "17 1/2 in.", "17½″" or
/// "5 ft 6 in". The same length may follow in brackets, in another unit. Nothing for any other
/// text.
std::optional<double> parse_length(std::string_view text);

/// Whether `parse_length` knows this unit.
bool is_unit_of_length(std::string_view word);

// The parts of `parse_length`.

/// With the spaces, primes and fractions of typeset text as a keyboard gives them.
std::string as_typed(std::string_view text);
/// "44.5", "44,5", "1/2", "17 1/2" or "17-1/2".
std::optional<double> parse_amount(std::string_view text);
std::optional<double> metres_in(std::string_view unit);

}  // namespace vitrine::config
