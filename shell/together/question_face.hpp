#pragma once

#include "shell/bar/faces.hpp"
#include "shell/together/question.hpp"

// The foot of a strip that is `room` wide, while there is a question with choices.
namespace vitrine::shell {

/// As many in a row as their labels allow.
void add_choice_keys(StripWords& words, std::vector<BarKey> keys, float room,
                     const exhibits::Typesetter& typesetter);

/// A bar for each choice, with its count and its share.
void add_result_bars(StripWords& words, const Question& question, float room,
                     const exhibits::Typesetter& typesetter);

}  // namespace vitrine::shell
