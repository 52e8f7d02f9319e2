#include "exhibits/hanging/snapping.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace vitrine::exhibits {
namespace {

using enum GuideLine::Kind;

/// One guide along one axis.
struct Attraction {
  GuideLine::Kind kind = neighbour;
  float shift = 0;
  float line = 0;               // where it crosses the axis
  FloorRectangle joins;         // the line reaches from the piece to this
  std::vector<glm::vec2> gaps;  // in place of a line, each from and to
};

bool share_a_stretch(const FloorRectangle& one, const FloorRectangle& other, int axis) {
  return one.min[axis] < other.max[axis] && other.min[axis] < one.max[axis];
}

void add_lines(const FloorRectangle& moving, const SnappingPlane& plane, int axis,
               std::vector<Attraction>& all) {
  const bool upward = plane.eye_line && axis == 1;
  const float line = upward ? *plane.eye_line : plane.bounds.centre()[axis];
  all.push_back({upward ? eye_line : middle, line - moving.centre()[axis], line, plane.bounds});
  for (const FloorRectangle& other : plane.neighbours) {
    if (share_a_stretch(moving, other, 1 - axis)) {
      continue;  // in line with it would be on top of it
    }
    const auto align = [&](const glm::vec2& own, const glm::vec2& theirs) {
      all.push_back({neighbour, theirs[axis] - own[axis], theirs[axis], other});
    };
    align(moving.centre(), other.centre());
    if (plane.eye_line) {
      align(moving.min, other.min);
      align(moving.max, other.max);
    }
  }
}

// Midway between its neighbours in the row, or as far from one as that is from the next.
void add_gaps(const FloorRectangle& moving, const SnappingPlane& plane, int axis,
              std::vector<Attraction>& all) {
  std::vector<glm::vec2> row;
  for (const FloorRectangle& other : plane.neighbours) {
    if (share_a_stretch(moving, other, 1 - axis)) {
      row.emplace_back(other.min[axis], other.max[axis]);
    }
  }
  if (row.empty()) {
    return;
  }
  std::ranges::sort(row, {}, [](const glm::vec2& span) { return span.x; });
  const std::size_t before =
      std::ranges::count_if(row, [&](const glm::vec2& span) { return span.x < moving.min[axis]; });
  const float width = moving.size()[axis];
  const float from = before > 0 ? row[before - 1].y : plane.bounds.min[axis];
  const float to = before < row.size() ? row[before].x : plane.bounds.max[axis];
  const auto offer = [&](float start, const glm::vec2& own, const glm::vec2& like) {
    if (own.y > own.x) {
      all.push_back({.kind = even_gap, .shift = start - moving.min[axis], .gaps = {own, like}});
    }
  };
  const float half = (to - from - width) / 2;
  offer(from + half, {from, from + half}, {to - half, to});
  if (before > 1) {
    const glm::vec2 like(row[before - 2].y, row[before - 1].x);
    offer(from + like.y - like.x, {from, from + like.y - like.x}, like);
  }
  if (before + 1 < row.size()) {
    const glm::vec2 like(row[before].y, row[before + 1].x);
    offer(to - like.y + like.x - width, {to - like.y + like.x, to}, like);
  }
}

std::optional<Attraction> strongest(const FloorRectangle& moving, const SnappingPlane& plane,
                                    int axis, float reach) {
  std::vector<Attraction> all;
  add_lines(moving, plane, axis, all);
  if (!plane.eye_line || axis == 0) {
    add_gaps(moving, plane, axis, all);
  }
  // The eye line wins wherever it reaches, or neighbours of every size would crowd it out.
  const auto weakness = [reach](const Attraction& each) {
    return each.kind == eye_line && std::abs(each.shift) < reach ? -1 : std::abs(each.shift);
  };
  const auto best = std::ranges::min_element(all, {}, weakness);
  return weakness(*best) < reach ? std::optional(*best) : std::nullopt;
}

void add_guides(const Attraction& taken, const FloorRectangle& moved, int axis,
                std::vector<GuideLine>& guides) {
  const auto point = [axis](float along, float across) {
    return axis == 0 ? glm::vec3(along, across, 0) : glm::vec3(across, along, 0);
  };
  for (const glm::vec2& gap : taken.gaps) {
    const float across = moved.centre()[1 - axis];
    guides.push_back({even_gap, point(gap.x, across), point(gap.y, across)});
  }
  if (taken.gaps.empty()) {
    const FloorRectangle both = moved.joined(taken.joins);
    guides.push_back(
        {taken.kind, point(taken.line, both.min[1 - axis]), point(taken.line, both.max[1 - axis])});
  }
}

}  // namespace

Snapped snap_to_guides(const FloorRectangle& moving, const SnappingPlane& plane, float reach) {
  Snapped snapped;
  if (reach <= 0) {
    return snapped;
  }
  const std::array taken{strongest(moving, plane, 0, reach), strongest(moving, plane, 1, reach)};
  snapped.shift = {taken[0] ? taken[0]->shift : 0, taken[1] ? taken[1]->shift : 0};
  for (const int axis : {0, 1}) {
    if (const std::optional<Attraction>& each = taken.at(axis)) {
      add_guides(*each, {moving.min + snapped.shift, moving.max + snapped.shift}, axis,
                 snapped.guides);
    }
  }
  return snapped;
}

}  // namespace vitrine::exhibits
