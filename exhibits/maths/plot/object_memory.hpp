#pragma once

#include "exhibits/maths/plot/figures/figure.hpp"

namespace vitrine::exhibits::maths {

/// What was made of an object, each thing after what it was made from.
struct ObjectMemory {
  PlotObject description;
  Signature shape;
  Region limits;
  bool is_lone = false;
  std::optional<Region> reach;

  std::optional<Region> floor;  // the box, when only its x and y were known
  std::optional<Range> heights;

  Region box;
  int resolution = 0;
  std::shared_ptr<const Support> support;
  std::shared_ptr<const Quantity> quantity;
  std::optional<WorkedQuantity> worked;

  Tint tint;
  std::shared_ptr<const FigureBody> body;  // kept while it is hidden

  Signature marked;
  bool shows_direction = false;
  std::shared_ptr<const FigureMarks> marks;
};

inline bool same_region(const Region& a, const Region& b) {
  return a.min == b.min && a.max == b.max;
}

}  // namespace vitrine::exhibits::maths
