#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "shell/state/json_fields.hpp"

namespace vitrine::shell {

/// One line of valid JSON, even where a file's name is not UTF-8.
inline std::string json_line(const nlohmann::json& reply) {
  return reply.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace vitrine::shell
