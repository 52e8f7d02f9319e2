#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vitrine::config {

/// Lowers ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// Without the ASCII white space at either end.
std::string_view trimmed(std::string_view text);

/// The known name that `name` is most likely a slip for, or nothing if none is close.
std::optional<std::string> nearest_name(std::string_view name,
                                        const std::vector<std::string>& known);

/// The "what to do" for an unknown name: `did you mean "title"?`, or else `use "a", "b" or "c"`,
/// or, among too many to list, `the nearest known one is "title"`.
std::string suggest_name(std::string_view name, const std::vector<std::string>& known);

}  // namespace vitrine::config
