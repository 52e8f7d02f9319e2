#pragma once

#include <span>
#include <vector>

#include <glm/glm.hpp>

namespace vitrine::exhibits {

/// Where a plane crosses one triangle. The solid is on its left, if the triangle faces out.
struct Crossing {
  glm::vec2 from;
  glm::vec2 to;
};

/// Crossings that follow each other.
struct Strand {
  std::vector<glm::vec2> points;  // the last is the first, if it is closed
  double length = 0;
  double sense = 0;  // the length that runs as its crossings do, less the length that does not

  bool is_closed() const { return points.front() == points.back(); }
  void reverse();
};

/// Joins crossings whose ends are equal, whichever way they run. One that is given twice counts
/// once. Where three or more meet, a strand is closed as soon as it can be.
std::vector<Strand> strands_of(std::span<const Crossing> crossings);

/// The closed strands, and those that can be closed by bridging holes that are small beside them.
/// What is left out is a sheet, which has no inside.
std::vector<Strand> closed_strands(std::span<const Strand> strands);

}  // namespace vitrine::exhibits
