#pragma once

#include <vector>

#include "exhibits/layout/faults.hpp"
#include "exhibits/plan/building.hpp"

namespace vitrine::exhibits {

/// A room, with or without a letter, that no visitor can walk to from the start.
struct ClosedRoom {
  int room = no_room;
  glm::ivec2 tile{0};  // one of its floor
};

struct PlanFaults {
  std::vector<LayoutFault> exhibits;  // at most one for each
  std::vector<ClosedRoom> rooms;
};

PlanFaults find_plan_faults(const Building& building, const Brief& brief, const Layout& layout);

}  // namespace vitrine::exhibits
