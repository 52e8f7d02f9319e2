#pragma once

#include <optional>
#include <string_view>

#include "exhibits/text/latex/math_node.hpp"

namespace vitrine::exhibits {

/// What a command with no argument stands for, such as "alpha", "int", "sin" or "quad".
std::optional<MathNode> symbol_of_command(std::string_view name);
/// The same for a character that is typed as itself.
MathNode symbol_of_character(char32_t character);

/// Unicode's mathematical letter, or else the character itself.
char32_t in_alphabet(char32_t character, MathAlphabet alphabet);

}  // namespace vitrine::exhibits
