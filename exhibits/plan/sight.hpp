#pragma once

#include <vector>

#include "exhibits/plan/survey.hpp"

namespace vitrine::exhibits {

/// The bays, in ascending order, of which an eye below the tops of the walls may see a part within
/// `distance`. Walls count as lines, so it errs on the side of more. It takes time in proportion
/// to what is seen, and none for the rest of the plan.
std::vector<int> bays_in_sight(const Survey& survey, const glm::vec2& eye, float distance);

/// The same, with no wall in the way.
std::vector<int> bays_within(const Survey& survey, const glm::vec2& eye, float distance);

}  // namespace vitrine::exhibits
