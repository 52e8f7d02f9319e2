#pragma once

#include "exhibits/study/handles.hpp"
#include "exhibits/study/inks.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// Draws the tools as flat shapes that face the eye, and keep their size in the view. Each has a
/// dark edge, so that it shows on any piece.
class MarkMaker {
 public:
  MarkMaker();

  /// The tape, the frame of the slice, and the dial, with their handles. `lit` is being pointed at.
  void draw(const StudySubject& subject, const StudyState& state, const StudySight& sight,
            std::optional<Handle> lit, std::vector<render::Part>& parts) const;

 private:
  class Pen;
  using MeshHandle = std::shared_ptr<const render::Mesh>;

  const std::shared_ptr<const render::Material>& ink_of(Ink ink) const {
    return inks_.at(static_cast<std::size_t>(ink));
  }

  MeshHandle square_;
  MeshHandle disc_;
  MeshHandle ring_;
  MeshHandle ring_edge_;
  std::shared_ptr<const render::Material> wire_;
  std::array<std::shared_ptr<const render::Material>, 3> inks_;  // all foremost
};

/// Leads from a sheet that faces +Z, in ems, to `point`. Higher layers are nearer to the eye.
glm::mat4 facing_eye(const StudySight& sight, const glm::dvec3& point, int layer = 0);

/// Likewise, to the middle of the tape's label, which is clear of the tape. `size` is in ems.
glm::mat4 label_sheet(const StudySubject& subject, const StudyState& state, const StudySight& sight,
                      glm::dvec2 size);

}  // namespace vitrine::exhibits
