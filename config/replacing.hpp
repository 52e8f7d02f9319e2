#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace vitrine::config {

/// Replaces the first of each pair by its second, in one pass, so nothing is replaced twice.
inline std::string with_replaced(
    std::string_view text,
    std::initializer_list<std::pair<std::string_view, std::string_view>> pairs) {
  std::string result;
  while (!text.empty()) {
    const auto* const pair =
        std::ranges::find_if(pairs, [&](const auto& each) { return text.starts_with(each.first); });
    result += pair == pairs.end() ? text.substr(0, 1) : pair->second;
    text.remove_prefix(pair == pairs.end() ? 1 : pair->first.size());
  }
  return result;
}

}  // namespace vitrine::config
