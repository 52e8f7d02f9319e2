#pragma once

#include <optional>
#include <string_view>

namespace vitrine::config {

/// In metres, a length that is written with its unit: "44.5 cm", "44,5cm", "17 1/2 in.", "17½″" or
/// "5 ft 6 in". The same length may follow in brackets, in another unit. Nothing for any other
/// text.
std::optional<double> parse_length(std::string_view text);

/// Whether `parse_length` knows this unit.
bool is_unit_of_length(std::string_view word);

}  // namespace vitrine::config
