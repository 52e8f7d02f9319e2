#pragma once

#include "exhibits/kinds/annotations.hpp"
#include "exhibits/scene/exhibit.hpp"

namespace vitrine::exhibits {

/// The numbered markers on a piece in focus, and which of its annotations is open in the reader.
/// That is the parameter "annotation" of the piece's state: a number from 1, or 0 for none.
class AnnotationMarkers {
 public:
  /// The annotations must outlive it.
  AnnotationMarkers(Site& site, std::span<const Annotation> annotations);

  bool empty() const { return annotations_.empty(); }
  std::size_t open_number() const { return open_; }
  /// Null if none is open.
  const Annotation* opened() const { return open_ == 0 ? nullptr : &annotations_[open_ - 1]; }

  void write_state(ExhibitState& state, StateTime when) const;
  /// The number that is open after the change. Throws CommandError.
  std::size_t number_after(const ExhibitChange& change) const;
  void open(std::size_t number);

  /// The change that a click on a marker asks for: it opens, or closes if it is open.
  std::optional<ExhibitChange> change_for(const pointers::PointerEvent& event) const;
  /// The change that steps through them, and through none between the last and the first.
  ExhibitChange change_for(MediaKey key) const;
  ExhibitChange change_to(std::size_t number) const;

  void show(bool shown);
  /// Call it after `show(true)`. The point and the eye are in the exhibit's frame. The marker
  /// stands `clearance` nearer to the eye, so that the surface does not cut it.
  void place(std::size_t index, const glm::vec3& point, const glm::vec3& eye, float clearance,
             bool visible);
  /// Lays a marker on a picture that is seen from `distance`.
  void place_flat(std::size_t index, const glm::vec3& point, float distance);

  void inspect(nlohmann::json& reply) const;
  void describe(Description& description) const;

 private:
  Node& sized_marker(std::size_t index, const glm::vec3& place, float radius, float distance);
  std::vector<render::Part> parts_of(std::size_t number) const;

  Site& site_;
  std::span<const Annotation> annotations_;
  std::vector<NodeId> markers_;  // only while they are shown
  std::size_t open_ = 0;
};

}  // namespace vitrine::exhibits
