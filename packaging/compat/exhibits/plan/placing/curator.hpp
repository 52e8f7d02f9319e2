#pragma once

#include "packaging/compat/exhibits/plan/placing/chambers.hpp"
#include "exhibits/plan/placing/room_placer.hpp"

namespace vitrine::exhibits {

using Curator = RoomPlacer;

}  // namespace vitrine::exhibits
