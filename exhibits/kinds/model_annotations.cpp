#include "exhibits/kinds/model_annotations.hpp"

#include <algorithm>

namespace vitrine::exhibits {
namespace {

float elevation_of(const glm::vec3& direction) {
  return std::atan2(direction.y, glm::length(glm::vec2(direction.x, direction.z)));
}

/// Turns `facing` towards `to_eye`, which lies in the plane x = 0, and tilts no more than it must
/// to come within `slack` of it.
glm::quat turn_towards(const glm::vec3& facing, const glm::vec3& to_eye, float slack) {
  const float off = elevation_of(facing) - elevation_of(to_eye);
  return glm::angleAxis(off - std::clamp(off, -slack, slack), glm::vec3(1, 0, 0)) *
         glm::angleAxis(-std::atan2(facing.x, facing.z), glm::vec3(0, 1, 0));
}

}  // namespace

void ModelAnnotations::set_model(std::shared_ptr<const FittedModel> fitted) {
  fitted_ = std::move(fitted);
  sight_.reset();
  in_sight_.clear();
  if (markers_.opened() != nullptr) {
    to_ = showing_of(*markers_.opened());
  }
}

const SightLines& ModelAnnotations::sight() {
  return sight_ ? *sight_ : sight_.emplace(*fitted_);
}

glm::vec3 ModelAnnotations::spot_of(const Annotation& annotation) const {
  return fitted_->shown_from_file() * glm::dvec4(annotation.at, 1);
}

glm::vec3 ModelAnnotations::facing_of(const Annotation& annotation, const SightLines& sight) const {
  if (!annotation.from) {
    return sight.most_open(spot_of(annotation));
  }
  return glm::normalize(glm::dmat3(fitted_->shown_from_model) * (*annotation.from - annotation.at));
}

ModelAnnotations::Showing ModelAnnotations::showing_of(const Annotation& annotation) {
  const glm::vec3 spot = spot_of(annotation);
  const glm::vec2 from_viewpoint = glm::vec2(site_.viewpoint.spot) - site_.placement.position;
  const glm::vec3 to_eye(0, design_eye_height - spot.y, glm::length(from_viewpoint));
  // A statue should stay upright unless the spot would be seen too much aslant.
  const float slack = annotation.from ? 0 : glm::radians(40.0F);
  return {turn_towards(facing_of(annotation, sight()), to_eye, slack), spot - fitted_->box.centre(),
          1, static_cast<float>(annotation.width)};
}

void ModelAnnotations::open(std::size_t number, bool at_once) {
  if (number != markers_.open_number()) {
    markers_.open(number);
    from_ = now();
    to_ = fitted_ && number > 0 ? showing_of(*markers_.opened()) : Showing();
    progress_ = 0;
  }
  progress_ = at_once ? 1 : progress_;
}

void ModelAnnotations::show(bool shown) {
  if (const bool before = std::exchange(shown_, shown && fitted_); before != shown_) {
    markers_.show(shown_);
  }
}

bool ModelAnnotations::advance(double seconds) {
  constexpr double duration = 0.9;
  const float before = progress_;
  progress_ = std::min(1.0F, progress_ + static_cast<float>(seconds / duration));
  return progress_ != before;
}

ModelAnnotations::Showing ModelAnnotations::now() const {
  if (at_rest()) {
    return to_;
  }
  const float t = glm::smoothstep(0.0F, 1.0F, progress_);
  return {glm::slerp(from_.turn, to_.turn, t), glm::mix(from_.centre, to_.centre, t),
          glm::mix(from_.closeness, to_.closeness, t),
          from_.width * std::pow(to_.width / from_.width, t)};
}

void ModelAnnotations::follow(const glm::mat4& moved, const glm::vec3& eye) {
  if (!fitted_ || markers_.empty()) {
    return;
  }
  const Showing showing = now();
  const render::Box& whole = fitted_->box;
  const glm::vec3 size = whole.size();
  const glm::vec3 centre =
      glm::mix(whole.centre(), glm::vec3(moved * glm::vec4(whole.centre() + showing.centre, 1)),
               showing.closeness);
  const float side = std::max({size.x, size.y, size.z});
  const glm::vec3 half =
      glm::mix(size, glm::vec3(side, side, 0), showing.closeness) * (showing.width / 2);
  site_.piece = {centre - half, centre + half};
  if (!shown_) {
    return;
  }
  const glm::vec3 eye_at_rest = glm::inverse(moved) * glm::vec4(eye, 1);
  if (in_sight_.empty() ||
      glm::distance(eye_at_rest, seen_from_) > 0.02F * glm::distance(eye, whole.centre())) {
    seen_from_ = eye_at_rest;
    in_sight_.clear();
    for (const Annotation& annotation : keys_.annotations) {
      in_sight_.push_back(sight().is_clear(spot_of(annotation), eye_at_rest));
    }
  }
  for (std::size_t index = 0; index < in_sight_.size(); ++index) {
    markers_.place(index, moved * glm::vec4(spot_of(keys_.annotations[index]), 1), eye,
                   3 * sight().tolerance(), in_sight_[index]);
  }
}

}  // namespace vitrine::exhibits
