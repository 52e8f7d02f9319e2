#pragma once

#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "config/editing/toml_value.hpp"

namespace vitrine::exhibits {

/// Adds the keys of a tour's step that take an exhibit from the state `inherited` to `state`, as
/// far as a step has keys for it.
void add_state_keys(std::string_view kind, const nlohmann::json& state,
                    const nlohmann::json& inherited, config::TomlValue& step);

}  // namespace vitrine::exhibits
