#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

namespace vitrine::room {

/// A row for each visitor, from a session's `answers` to its `question`. It is UTF-8 with a mark
/// that says so, and a spreadsheet takes none of its words for a formula or a number.
std::string answers_csv(const nlohmann::json& question, const nlohmann::json& answers);

}  // namespace vitrine::room
