#pragma once

#include <string_view>

#include "config/table.hpp"
#include "exhibits/language/prompts.hpp"
#include "exhibits/text/card.hpp"

namespace vitrine::exhibits {

bool is_lesson(std::string_view kind);

/// The author's table with the defaults of a lesson kind showing through, and the lesson's title
/// and advice in whatever the caption lacks. The worked example, with its parameters, ranges and
/// presets, is left out where the author gives a formula. Any other kind changes nothing.
config::Table over_lesson(const config::Table& own, std::string_view kind, Caption& caption,
                          const Prompts& prompts);

}  // namespace vitrine::exhibits
