#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vitrine::exhibits {

/// The pieces of UTF-8 text between which a line may end, without the spaces after them.
std::vector<std::string_view> unbreakable_words(std::string_view text);

/// For each character, whether a line may start with it.
std::vector<bool> break_opportunities(const std::u32string& text);

}  // namespace vitrine::exhibits
