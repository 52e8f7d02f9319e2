#include "exhibits/study/gestures.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/scene/intersection.hpp"

namespace vitrine::exhibits {
namespace {

constexpr double snap_in_ems = 0.35;

StudyState put_away(StudyState state, Tool tool) {
  if (tool == Tool::measure) {
    state.tape.clear();
  } else if (tool == Tool::slice) {
    state.slice.reset();
  } else {
    state.lamp.reset();
    state.color = true;
  }
  state.in_hand.reset();
  for (const Tool other : all_tools) {
    state.in_hand = state.is_on(other) ? other : state.in_hand;
  }
  return state;
}

Slice next_square_slice(const Slice& slice) {
  const glm::dvec3 normal = glm::abs(direction_of(slice.facing));
  if (normal.z >= std::max(normal.x, normal.y)) {
    return {{0, 90}};
  }
  return {{normal.y > normal.x ? 90 : 0, 0}};
}

/// In whole degrees, and resting at square cuts.
Bearing tidied(Bearing bearing) {
  constexpr double detent = 2;
  const Bearing square = glm::round(bearing / 90.0) * 90.0;
  return glm::mix(glm::round(bearing), square,
                  glm::lessThan(glm::abs(bearing - square), Bearing(detent))) +
         0.0;
}

double depth_under(const StudySubject& subject, const Slice& slice, const pointers::Ray& ray) {
  constexpr double steps = 1e4;
  const auto [start, end] = rail_of(subject.frame_of(slice), slice.depth);
  const double share = glm::distance(start, passing(ray, start, end).point) /
                       std::max(glm::distance(start, end), 1e-12);
  return std::round(std::min(share, 1.0) * steps) / steps;
}

}  // namespace

StudyState with_in_hand(StudyState state, Tool tool) {
  state.in_hand = tool;
  if (tool == Tool::measure && state.tape.empty()) {
    state.tape = {{0, 0, 0.5}, {0, 1, 0.5}};
  } else if (tool == Tool::slice && !state.slice) {
    state.slice.emplace();
  } else if (tool == Tool::light && !state.lamp) {
    state.lamp = {-76, 22};  // relief is read as if lit from the upper left
  }
  return state;
}

StudyState after_key(StudyState state, std::string_view key) {
  if (const std::optional<Tool> tool = tool_named(key)) {
    return state.in_hand == tool ? put_away(std::move(state), *tool)
                                 : with_in_hand(std::move(state), *tool);
  }
  if (key == "turn" && state.slice) {
    state.slice = next_square_slice(*state.slice);
  } else if (key == "flip" && state.slice) {
    const auto [facing, depth] = *state.slice;
    state.slice = {{facing.x + (facing.x > 0 ? -180 : 180), 0 - facing.y}, 1 - depth};
  } else if (key == "color") {
    state.color = !state.color;
  } else if (key == "done") {
    state = {};
  }
  return state;
}

std::optional<glm::dvec3> Workpiece::touch(const pointers::Ray& ray, double snap) const {
  if (section == nullptr) {
    return specimen.touch(ray);
  }
  const glm::dvec3 origin = ray.origin;
  std::optional<glm::dvec3> first = specimen.touch(ray, section->plane);
  const auto is_hidden = [&](const glm::dvec3& point, double slack) {
    return first && glm::distance(origin, *first) < glm::distance(origin, point) - slack;
  };
  if (const auto distance = scan_mesh({ray.origin, ray.direction}, *section->parts.front().mesh);
      distance && !is_hidden(ray.at(*distance), 0)) {
    first = ray.at(*distance);
  }
  Passing nearest;
  for (const std::vector<glm::vec3>& outline : section->outlines) {
    for (std::size_t at = 1; at < outline.size(); ++at) {
      const Passing passed = passing(ray, outline[at - 1], outline[at]);
      nearest = passed.miss < nearest.miss ? passed : nearest;
    }
  }
  const double reach = snap * glm::distance(origin, nearest.point);
  return nearest.miss < reach && !is_hidden(nearest.point, 4 * reach) ? nearest.point : first;
}

std::optional<glm::dvec3> Workpiece::reach_for(const pointers::Ray& ray, double snap,
                                               double reach) const {
  if (const std::optional<glm::dvec3> point = touch(ray, snap)) {
    return point;
  }
  const std::optional<glm::dvec3> edge =
      specimen.nearest(ray, section != nullptr ? section->plane : CutPlane(0));
  return edge && passing(ray, *edge, *edge).miss <=
                     reach * glm::distance(glm::dvec3(ray.origin), *edge)
             ? edge
             : std::nullopt;
}

std::vector<glm::dvec3> Workpiece::tape_between(const std::array<pointers::Ray, 2>& rays) const {
  std::vector<glm::dvec3> tape;
  for (const pointers::Ray& ray : rays) {
    const std::optional<glm::dvec3> point = touch(ray);
    if (!point) {
      throw CommandError(std::string(tape.empty() ? "the first" : "the second") +
                         " pixel is not on the piece; give two that are");
    }
    tape.push_back(subject.fractions_of(*point));
  }
  return tape;
}

StudyState after_click(StudyState state, const Workpiece& piece, const StudySight& sight,
                       const pointers::Ray& ray) {
  if (const auto point = piece.reach_for(ray, snap_in_ems * sight.text_angle, sight.text_angle)) {
    if (state.tape.size() != 1) {
      state.tape.clear();
    }
    state.tape.push_back(piece.subject.fractions_of(*point));
  }
  return state;
}

StudyState after_drag(StudyState state, const Workpiece& piece, const StudySight& sight,
                      Handle handle, const pointers::Ray& ray) {
  if (!place_of(handle, piece.subject, state, sight.eye)) {
    return state;
  }
  const std::optional<Bearing> bearing = Dial(piece.subject, sight.eye).bearing_under(ray);
  if (handle <= Handle::tape_end) {
    if (const auto point = piece.reach_for(ray, snap_in_ems * sight.text_angle, 1)) {
      state.tape.at(static_cast<std::size_t>(handle)) = piece.subject.fractions_of(*point);
    }
  } else if (handle == Handle::slice_depth && state.slice) {
    state.slice->depth = depth_under(piece.subject, *state.slice, ray);
  } else if (handle == Handle::slice_facing && state.slice && bearing) {
    state.slice->facing = tidied(*bearing);
  } else if (handle == Handle::lamp && bearing) {
    state.lamp = glm::round(*bearing * 10.0) / 10.0;
  }
  return state;
}

}  // namespace vitrine::exhibits
