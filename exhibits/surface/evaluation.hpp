#pragma once

#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

// Mathematics in a command, for the console and for a published site. They throw CommandError.
namespace vitrine::exhibits {

/// A number, or a constant such as pi/2.
double typed_number(std::string_view text);

/// The reply of `eval`. The first word is the formula, and the others are NAME=VALUE.
nlohmann::json evaluation_of(std::span<const std::string> words);

}  // namespace vitrine::exhibits
