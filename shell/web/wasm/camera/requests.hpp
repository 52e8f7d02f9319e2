#pragma once

#include <map>

#include "exhibits/kinds/turntable.hpp"
#include "shell/web/wasm/camera/from_page.hpp"

namespace vitrine::web {

struct Visit {
  Walker walker;
  std::map<std::string, exhibits::Turntable> turntables;  // by the exhibit's id
};

/// Answers all that src/walker.ts can ask.
Json reply_to(Visit& visit, const Json& request);

Json numbers_of(const glm::dvec3& point);
std::string text_of(const Json& reply);

}  // namespace vitrine::web
