#pragma once

#include "exhibits/plan/placing/room_areas.hpp"

namespace vitrine::exhibits {

using Chamber = RoomArea;

inline std::vector<Chamber> chambers_from(const Survey& survey, const glm::vec2& start) {
  return room_areas_from(survey, start);
}

}  // namespace vitrine::exhibits
