#pragma once

#include <vector>

#include "exhibits/maths/formula/tokens.hpp"

namespace vitrine::exhibits::maths {

/// Turns each < and > that stand round a vector into brackets, and leaves the others as relations.
/// `wants_vector` settles `t<1, y> - 2`, which could be two inequalities.
std::vector<Token> with_angle_brackets(std::vector<Token> tokens, bool wants_vector);

}  // namespace vitrine::exhibits::maths
