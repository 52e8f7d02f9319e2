#pragma once

#include <vector>

#include "exhibits/plan/survey.hpp"
#include "exhibits/scene/stage_plan.hpp"

namespace vitrine::exhibits {

struct Prop {
  PropKind kind = PropKind::bench;
  Furniture body;  // the box that it fills

  bool operator==(const Prop&) const = default;
};

/// The prop on each of these tiles that has one. Columns reach up to `height`.
std::vector<Prop> props_in(const Survey& survey, const CellRange& tiles, float height);

}  // namespace vitrine::exhibits
