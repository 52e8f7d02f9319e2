#pragma once

#include <glm/gtc/quaternion.hpp>

#include "exhibits/kinds/annotation_markers.hpp"
#include "exhibits/kinds/sight_lines.hpp"

namespace vitrine::exhibits {

/// Shows a model's open annotation. The model turns the spot to its viewpoint and the view closes
/// in, so the visitor is never moved, and it works on foot and in a headset too.
class ModelAnnotations {
 public:
  ModelAnnotations(Site& site, const ModelKeys& keys) : site_(site), keys_(keys) {}

  AnnotationMarkers& markers() { return markers_; }
  const AnnotationMarkers& markers() const { return markers_; }

  /// For each grade of the model, as it arrives.
  void set_model(std::shared_ptr<const FittedModel> fitted);
  /// With `at_once` it does not ease there.
  void open(std::size_t number, bool at_once);
  void show(bool shown);
  /// Says whether the turn has changed.
  bool advance(double seconds);
  bool at_rest() const { return progress_ >= 1; }

  /// About the piece's middle, in the exhibit's frame.
  glm::quat turn() const { return now().turn; }
  /// Keeps the markers and the view on the piece, which has been `moved` from its rest. Both are in
  /// the exhibit's frame.
  void follow(const glm::mat4& moved, const glm::vec3& eye);

  /// An annotation's point, and the direction from which it is seen, with the piece at rest.
  glm::vec3 spot_of(const Annotation& annotation) const;
  glm::vec3 facing_of(const Annotation& annotation, const SightLines& sight) const;

 private:
  struct Showing {
    glm::quat turn{1, 0, 0, 0};
    glm::vec3 centre{0};  // of what is framed, from the piece's middle and at rest
    float closeness = 0;  // from 0 for the whole piece to 1 for a detail
    float width = 1;      // of the detail, as a share of the piece
  };

  Showing now() const;
  Showing showing_of(const Annotation& annotation);
  const SightLines& sight();

  Site& site_;
  const ModelKeys& keys_;
  AnnotationMarkers markers_{site_, keys_.annotations};
  std::shared_ptr<const FittedModel> fitted_;
  std::optional<SightLines> sight_;
  Showing from_;
  Showing to_;
  float progress_ = 1;
  bool shown_ = false;
  std::vector<bool> in_sight_;  // for each annotation, from `seen_from_`
  glm::vec3 seen_from_{0};      // the eye, with the piece at rest
};

}  // namespace vitrine::exhibits
