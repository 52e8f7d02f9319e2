#pragma once

#include "exhibits/kinds/annotation_markers.hpp"
#include "exhibits/streaming/picture_canvas.hpp"

namespace vitrine::exhibits {

struct Publication;

/// Shows a picture's open annotation by looking into the picture. Backing out of it closes it.
class PictureAnnotations {
 public:
  /// `node` faces +Z from the middle of the picture, and is a descendant of the site's root.
  PictureAnnotations(Site& site, std::span<const Annotation> annotations, PictureCanvas& canvas,
                     NodeId node, const glm::vec2& size);

  const AnnotationMarkers& markers() const { return markers_; }

  /// Sets both the annotation and the zoom, or throws CommandError.
  void apply_change(const ExhibitChange& change);
  void on_focus(bool focused);
  void publish(Publication& publication) const;

  /// In the exhibit's frame.
  glm::vec3 spot_of(const Annotation& annotation) const;

 private:
  Site& site_;
  std::span<const Annotation> annotations_;
  PictureCanvas& canvas_;
  NodeId node_;
  glm::vec2 size_;
  AnnotationMarkers markers_;
};

}  // namespace vitrine::exhibits
