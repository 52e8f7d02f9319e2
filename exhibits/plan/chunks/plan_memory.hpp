#pragma once

#include <cstddef>

#include "exhibits/plan/building.hpp"

namespace vitrine::exhibits {

/// An estimate, in bytes, of the chunks that are in memory for a visitor at `spot` who has seen all
/// that can be seen from as far away as chunks are shown.
std::size_t plan_memory(const Building& building, const glm::vec2& spot);

}  // namespace vitrine::exhibits
