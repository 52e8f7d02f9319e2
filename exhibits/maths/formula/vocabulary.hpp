#pragma once

#include <string>
#include <string_view>

#include "exhibits/maths/formula/operation.hpp"

namespace vitrine::exhibits::maths {

struct KnownFunction {
  std::string_view name;
  Operation operation;  // `constant` where it is made of several
  std::size_t fewest_arguments = 1;
  std::size_t most_arguments = 1;
};

/// The function that a lower-case word names, under its usual name, or null.
const KnownFunction* find_function(std::string_view word);

/// The Greek letter that a word spells, or else the word.
std::string_view greek_letter_or_same(std::string_view word);

/// A name as it is shown: `alpha_1` is α_1, and `a1` is a_1.
std::string standard_spelling(std::string_view name);

}  // namespace vitrine::exhibits::maths
