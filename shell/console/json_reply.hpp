#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

namespace vitrine::shell {

/// One line of valid JSON, even where a file's name is not UTF-8.
inline std::string json_line(const nlohmann::json& reply) {
  return reply.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

inline nlohmann::json or_null(const std::optional<std::string>& text) {
  return text ? nlohmann::json(*text) : nlohmann::json(nullptr);
}

}  // namespace vitrine::shell
