#pragma once

#include <optional>
#include <string_view>

namespace vitrine::config {

inline constexpr int most_key_parts = 16;

/// The first line that has a dotted key of more parts. toml++ sets no limit, and would run out of
/// stack.
std::optional<int> line_of_deep_key(std::string_view toml);

}  // namespace vitrine::config
