#pragma once

#include "exhibits/plan/placing/room_placer.hpp"
#include "packaging/compat/exhibits/plan/placing/chambers.hpp"

namespace vitrine::exhibits {

using Curator = RoomPlacer;

}  // namespace vitrine::exhibits
