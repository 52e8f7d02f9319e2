#pragma once

#include "exhibits/kinds/annotations.hpp"
#include "exhibits/kinds/model_stand.hpp"
#include "exhibits/scene/site.hpp"

namespace vitrine::exhibits {

void check_annotation_length(const Typesetter& typesetter, const ModelStand& stand,
                             const Annotation& annotation, config::Diagnostics& diagnostics);

/// Pins on a model, and labels beside it that are shown while it has the focus.
class AnnotationPins {
 public:
  /// `shown_from_file` leads from the file's coordinates to the frame of the exhibit.
  AnnotationPins(Site& site, const ModelStand& stand, const std::vector<Annotation>& annotations,
                 const glm::dmat4& shown_from_file);

  void show_labels(bool shown);
  /// Keeps the pins on the piece, which has been `moved` from its rest, and the labels beside it as
  /// `eye` sees it. Both are in the frame of the exhibit.
  void follow(const glm::mat4& moved, const glm::vec3& eye);

 private:
  struct Pin {
    glm::vec3 rest{0};
    glm::vec3 label_edge{0};  // on the sheet
    NodeId head;
    NodeId line;
  };
  SceneTree& tree_;
  NodeId labels_;
  NodeId sheet_;  // through the middle of the piece, and square to the line of sight
  glm::vec3 middle_;
  std::vector<Pin> pins_;
};

}  // namespace vitrine::exhibits
