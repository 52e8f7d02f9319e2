#pragma once

#include <string_view>

#include "config/editing/toml_value.hpp"

namespace vitrine::exhibits {

/// What a user has typed for a key that is no caption: a number, true or false, a list, or a text.
config::TomlValue typed_value(std::string_view typed);

}  // namespace vitrine::exhibits
