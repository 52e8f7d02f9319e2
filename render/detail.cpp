#include "render/detail.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::render {

Level level_within(const std::shared_ptr<const Mesh>& mesh, float allowed) {
  const std::shared_ptr<const Mesh>* level = &mesh;
  while ((*level)->coarser && (*level)->coarser->error < allowed) {
    level = &(*level)->coarser;
  }
  const Mesh& chosen = **level;
  if (!chosen.coarser) {
    return {level};
  }
  const float end = chosen.coarser->error;
  const float start = std::max(chosen.error, 0.6F * end);
  return {level, allowed > start ? (allowed - start) / (end - start) : 0};
}

void Pace::note_frame(double seconds, double period) {
  constexpr double longest_patience = 16;
  const bool late = FrameTimes{seconds, period}.late();
  lateness_ += ((late ? 1 : 0) - lateness_) * 0.2;
  // One late frame is a hitch, which less detail would not have prevented.
  if (late && lateness_ > 0.3) {
    if (punctual_seconds_ > patience_seconds_ && coarsening_ > 1) {
      patience_seconds_ = std::min(2 * patience_seconds_, longest_patience);
    }
    punctual_seconds_ = 0;
    coarsening_ = std::min(coarsening_ * 1.1F, most_coarsening);
    return;
  }
  punctual_seconds_ += late ? 0 : seconds;
  if (!late && punctual_seconds_ > patience_seconds_) {
    coarsening_ = std::max(coarsening_ * static_cast<float>(std::exp2(-seconds / 2)), 1.0F);
    patience_seconds_ = coarsening_ > 1 ? patience_seconds_ : 1;
  }
}

void Pace::note_scaled_frame(const FrameTimes& frame, float least_scale) {
  if (scale() < 1) {
    punctual_seconds_ = 0;
  }
  note_frame(frame.seconds, frame.period);
  if (scale() < 1 || coarsening_ >= most_coarsening) {
    resolution_.note_frame(frame, least_scale);
  }
}

}  // namespace vitrine::render
