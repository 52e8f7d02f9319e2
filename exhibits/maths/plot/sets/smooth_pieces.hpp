#pragma once

#include <vector>

#include "exhibits/maths/formula/function.hpp"

// Absolute values, min and max make creases, which a mesh would round. These take them out.
namespace vitrine::exhibits::maths {

struct SmoothPiece {
  Function function;
  std::vector<Function> conditions;  // at most 0 where it is the whole function
};

/// At most sixteen, so some creases may be left.
std::vector<SmoothPiece> smooth_pieces(const Function& function);

/// The same set, with `|a| <= b` and `max(a, b) <= c` as two conditions each.
std::vector<Function> split_conditions(const std::vector<Function>& conditions);

}  // namespace vitrine::exhibits::maths
