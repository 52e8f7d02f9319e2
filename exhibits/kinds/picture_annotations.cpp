#include "exhibits/kinds/picture_annotations.hpp"

#include "exhibits/base/change.hpp"
#include "exhibits/scene/publication.hpp"

namespace vitrine::exhibits {
namespace {

/// A detail at the picture's edge is shown off centre, so that the picture still fills the view.
Zoom zoom_to(const Annotation& annotation, const glm::dvec2& size) {
  const double height = annotation.width * size.x / size.y / design_aspect;
  const glm::dvec2 half = glm::min(glm::dvec2(annotation.width, height) / 2.0, 0.5);
  return {glm::clamp(glm::dvec2(annotation.at), half, 1.0 - half), annotation.width};
}

}  // namespace

PictureAnnotations::PictureAnnotations(Site& site, std::span<const Annotation> annotations,
                                       PictureCanvas& canvas, NodeId node, const glm::vec2& size)
    : site_(site),
      annotations_(annotations),
      canvas_(canvas),
      node_(node),
      size_(size),
      markers_(site, annotations) {}

void PictureAnnotations::apply_change(const ExhibitChange& change) {
  const std::size_t number = markers_.number_after(change);
  std::optional<Zoom> zoom = canvas_.zoom_after(change);
  const bool names_one = change.values.contains("params") && !change.values["params"].empty();
  if (names_one && !change.values.contains("zoom")) {
    if (number > 0) {
      zoom = zoom_to(annotations_[number - 1], size_);
    } else if (markers_.opened() != nullptr) {
      zoom.reset();
    }
  }
  canvas_.set_zoom(zoom);
  markers_.open(zoom ? number : 0);
}

void PictureAnnotations::on_focus(bool focused) {
  markers_.show(focused);
  if (!focused) {
    canvas_.set_zoom({});
    markers_.open(0);
    return;
  }
  for (std::size_t index = 0; index < annotations_.size(); ++index) {
    const glm::vec3 spot = spot_of(annotations_[index]);
    const auto distance = static_cast<float>(
        glm::distance(site_.viewpoint.spot, glm::dvec2(site_.placement.position)));
    markers_.place_flat(index, spot, distance);
  }
}

void PictureAnnotations::publish(Publication& publication) const {
  for (const Annotation& each : annotations_) {
    publication.notes.push_back(
        {spot_of(each), {0, 0, 1}, static_cast<float>(each.width) * size_.x, each.text});
  }
}

glm::vec3 PictureAnnotations::spot_of(const Annotation& annotation) const {
  const glm::vec2 from_middle = (glm::vec2(annotation.at) - 0.5F) * size_ * glm::vec2(1, -1);
  const SceneTree& tree = site_.tree;
  return glm::inverse(tree.world_from(site_.root)) * tree.world_from(node_) *
         glm::vec4(from_middle, 0, 1);
}

}  // namespace vitrine::exhibits
