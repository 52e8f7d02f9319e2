#pragma once

#include "exhibits/study/study_subject.hpp"
#include "pointers/ray.hpp"

namespace vitrine::exhibits {

struct StudySight {
  glm::dvec3 eye{0};
  double text_angle = 0.025;  // see `Moment`

  bool operator==(const StudySight&) const = default;
  /// The size of text at a point.
  double em_at(const glm::dvec3& point) const { return text_angle * glm::distance(eye, point); }
};

/// A disc about the piece, on which a direction is chosen. It faces the eye, or lies along a flat
/// piece. Its middle stands for the way that it faces, and its rim for a right angle to that, where
/// light rakes.
class Dial {
 public:
  Dial(const StudySubject& subject, const glm::dvec3& eye);

  /// At so many turns round it, and that share of the way to its rim.
  glm::dvec3 point_at(double turns, double share) const;
  glm::dvec3 place_of(Bearing bearing) const;
  /// Nothing for a ray that points away.
  std::optional<Bearing> bearing_under(const pointers::Ray& ray) const;

 private:
  glm::dvec3 centre_;
  glm::dvec3 facing_;
  double radius_;
};

enum class Handle { tape_start, tape_end, slice_depth, slice_facing, lamp };

inline constexpr std::array all_handles{Handle::tape_start, Handle::tape_end, Handle::slice_depth,
                                        Handle::slice_facing, Handle::lamp};

std::string_view name_of(Handle handle);
/// Nothing unless it is there to be dragged.
std::optional<glm::dvec3> place_of(Handle handle, const StudySubject& subject,
                                   const StudyState& state, const glm::dvec3& eye);

/// The ends of the line along which a slice's depth is dragged, from 0 to 1.
std::array<glm::dvec3, 2> rail_of(const SliceFrame& frame, double depth);

/// What must be in view for the handles to be reached from the front. It may be empty.
render::Box room_for_handles(const StudySubject& subject, const StudyState& state);

}  // namespace vitrine::exhibits
