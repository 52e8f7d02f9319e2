#pragma once

#include <string>
#include <string_view>

// toml++ has undefined behaviour when it asks whether certain characters are white space, among
// them accented Latin, Greek and Cyrillic letters. It asks that outside quotes, and after a
// backslash inside them. So it is given stand-ins from a plane that Unicode leaves empty. Each is
// one character, so that lines and columns stay as they are.
namespace vitrine::config {

std::string with_stand_ins(std::string_view text);
std::string without_stand_ins(std::string_view text);

}  // namespace vitrine::config
