#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exhibits/scene/exhibit.hpp"

namespace vitrine::shell {

using exhibits::CommandError;

using Words = std::vector<std::string>;

/// Splits at each `;` and line end that is outside quotes, and leaves out empty commands.
std::vector<std::string> split_commands(std::string_view script);

/// Splits at spaces outside quotes. A quote opens only at the start of a word, so `Ann's.png` is
/// one, and a backslash is an ordinary character, as in paths and in `\frac`.
Words split_words(std::string_view command);

/// The word as split_words() would read it back.
std::string quote_word(std::string_view word);

/// A finite number between `least` and `greatest`. `name` says which argument it is.
double read_number(std::string_view word, std::string_view name, double least, double greatest);
int read_count(std::string_view word, std::string_view name, int least, int greatest);

}  // namespace vitrine::shell
