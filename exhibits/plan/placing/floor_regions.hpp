#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "camera/footprint.hpp"

namespace vitrine::exhibits {

/// The connected parts of a window of floor in which the centre of a round body can be. It scans
/// lines 2 cm apart, each of them exactly, so the time grows with the window's depth alone.
class FloorRegions {
 public:
  struct Region {
    glm::dvec2 spot{0};  // one that is in it
    double area = 0;
    bool open = false;  // it reaches the edge of the window, and may go on beyond
  };

  FloorRegions(const camera::Extent& window, std::span<const camera::Footprint> solids,
               double radius);

  const std::vector<Region>& regions() const { return regions_; }
  /// The index of the nearest region, if that is within a few centimetres.
  std::optional<std::size_t> region_at(const glm::dvec2& spot) const;

 private:
  struct Span {
    double from = 0;
    double to = 0;
    std::size_t region = 0;  // until all are joined, an earlier span of the same region
  };

  double line_z(std::size_t line) const;
  std::size_t root_of(std::size_t span);
  void join_to_line_before(std::size_t line);
  void number_regions();

  camera::Extent window_;
  std::vector<Span> spans_;
  std::vector<std::size_t> first_of_line_;  // and one more, for the end
  std::vector<Region> regions_;
};

}  // namespace vitrine::exhibits
