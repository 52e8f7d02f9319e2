#include "exhibits/study/handles.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vitrine::exhibits {
namespace {

constexpr double right_angle = std::numbers::pi / 2;
constexpr double past_the_rim = 1.15;  // as far as a dial goes, in radii

// A piece's depth counts for less, or one that is seen end on would be lost in its dial.
double dial_radius(const render::Box& box) {
  const glm::vec3 size = box.size();
  return 0.52 * std::max({size.x, size.y, 0.6F * size.z});
}

glm::dvec3 dial_facing(const render::Box& box, const glm::dvec3& eye) {
  constexpr float thickest_flat = 0.3F;
  constexpr double most_aslant = 0.35;  // a cosine
  const glm::dvec3 to_eye = direction_of(bearing_of(eye - glm::dvec3(box.centre())));
  const glm::vec3 size = box.size();
  for (int axis = 0; axis < 3; ++axis) {
    if (size[axis] < thickest_flat * std::min(size[(axis + 1) % 3], size[(axis + 2) % 3]) &&
        std::abs(to_eye[axis]) > most_aslant) {
      glm::dvec3 face(0);
      face[axis] = std::copysign(1.0, to_eye[axis]);
      return face;
    }
  }
  return to_eye;
}

}  // namespace

Dial::Dial(const StudySubject& subject, const glm::dvec3& eye)
    : centre_(subject.box.centre()),
      facing_(dial_facing(subject.box, eye)),
      radius_(dial_radius(subject.box)) {}

glm::dvec3 Dial::point_at(double turns, double share) const {
  const glm::dvec3 across = direction_of({bearing_of(facing_).x + 90, 0});
  const double angle = 4 * right_angle * turns;
  return centre_ + (across * std::cos(angle) + glm::cross(facing_, across) * std::sin(angle)) *
                       (radius_ * share);
}

glm::dvec3 Dial::place_of(Bearing bearing) const {
  const glm::dvec3 direction = direction_of(bearing);
  const double ahead = glm::dot(direction, facing_);
  const glm::dvec3 aside = direction - facing_ * ahead;
  const double share = std::min(std::atan2(glm::length(aside), ahead) / right_angle, past_the_rim);
  return centre_ + aside * (radius_ * share / std::max(glm::length(aside), 1e-12));
}

std::optional<Bearing> Dial::bearing_under(const pointers::Ray& ray) const {
  const glm::dvec3 origin = glm::dvec3(ray.origin) - centre_;
  const double rate = glm::dot(glm::dvec3(ray.direction), facing_);
  if (rate > -1e-6) {
    return std::nullopt;
  }
  const glm::dvec3 aside = origin - glm::dvec3(ray.direction) * (glm::dot(origin, facing_) / rate);
  const double angle = std::min(glm::length(aside) / radius_, past_the_rim) * right_angle;
  return bearing_of(facing_ * std::cos(angle) +
                    aside * (std::sin(angle) / std::max(glm::length(aside), 1e-12)));
}

std::string_view name_of(Handle handle) {
  constexpr std::array<std::string_view, all_handles.size()> names{
      "tape_start", "tape_end", "slice_depth", "slice_facing", "lamp"};
  return names.at(static_cast<std::size_t>(handle));
}

std::array<glm::dvec3, 2> rail_of(const SliceFrame& frame, double depth) {
  const glm::dvec3 corner = frame.centre + frame.across - frame.up;
  const glm::dvec3 through = frame.normal * (-2 * frame.reach);
  return {corner - through * depth, corner + through * (1 - depth)};
}

std::optional<glm::dvec3> place_of(Handle handle, const StudySubject& subject,
                                   const StudyState& state, const glm::dvec3& eye) {
  if (const auto end = static_cast<std::size_t>(handle); handle <= Handle::tape_end) {
    return end < state.tape.size() ? std::optional(subject.point_at(state.tape[end]))
                                   : std::nullopt;
  }
  if (handle == Handle::lamp) {
    return state.lamp && state.in_hand == Tool::light
               ? std::optional(Dial(subject, eye).place_of(*state.lamp))
               : std::nullopt;
  }
  if (!state.slice || state.in_hand != Tool::slice) {
    return std::nullopt;
  }
  if (handle == Handle::slice_facing) {
    return Dial(subject, eye).place_of(state.slice->facing);
  }
  const auto [start, end] = rail_of(subject.frame_of(*state.slice), state.slice->depth);
  return glm::mix(start, end, state.slice->depth);
}

render::Box room_for_handles(const StudySubject& subject, const StudyState& state) {
  if (state.in_hand != Tool::slice && state.in_hand != Tool::light) {
    return {};
  }
  const auto side = static_cast<float>(subject.longest_side());
  const glm::vec3 half =
      glm::vec3(1, 1, 0) * static_cast<float>(dial_radius(subject.box) * past_the_rim);
  render::Box room{subject.box.min - 0.03F * side, subject.box.max + 0.03F * side};
  room.include(render::Box{subject.box.centre() - half, subject.box.centre() + half});
  return room;
}

}  // namespace vitrine::exhibits
