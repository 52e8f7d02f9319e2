#pragma once

#include "exhibits/study/handles.hpp"
#include "exhibits/study/section.hpp"

// What a visitor's presses and drags do to the tools. Each gives the new state.
namespace vitrine::exhibits {

/// Switches it on if it is off, with a tape that shows the piece's height.
StudyState with_in_hand(StudyState state, Tool tool);

/// `key` is a tool's name, which takes it in hand or else puts it away; "turn", for the next of
/// the three square cuts; "flip", to keep the other half; "color"; or "done".
StudyState after_key(StudyState state, std::string_view key);

/// All that a pointer can meet. `section` may be null.
struct Workpiece {
  const StudySubject& subject;
  const Specimen& specimen;
  const Section* section = nullptr;

  /// The first point along the ray, the cut's face too. One that passes within `snap` radians of
  /// the cut's outline gets a point of that, so that a wall's thickness can be measured.
  std::optional<glm::dvec3> touch(const pointers::Ray& ray, double snap = 0) const;
  /// The same or else, if the ray passes within `reach` radians, the nearest of its silhouette.
  std::optional<glm::dvec3> reach_for(const pointers::Ray& ray, double snap, double reach) const;
  /// For the console. Throws CommandError if either ray misses.
  std::vector<glm::dvec3> tape_between(const std::array<pointers::Ray, 2>& rays) const;
};

/// A click on the piece starts the tape, or ends it.
StudyState after_click(StudyState state, const Workpiece& piece, const StudySight& sight,
                       const pointers::Ray& ray);
/// The handle belongs on the ray. An end of the tape keeps to the piece.
StudyState after_drag(StudyState state, const Workpiece& piece, const StudySight& sight,
                      Handle handle, const pointers::Ray& ray);

}  // namespace vitrine::exhibits
