#include "render/resolution.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace vitrine::render {
namespace {

double median_of(std::span<FrameTimes> frames, double FrameTimes::* time) {
  std::ranges::sort(frames, {}, time);
  return frames[frames.size() / 2].*time;
}

// A frame that just misses a refresh takes two. If it takes far longer than the GPU does, something
// else holds it up, and the GPU may as well use that time.
double gpu_budget(const FrameTimes& frame) {
  return std::max(frame.period, 0.45 * frame.seconds);
}

}  // namespace

glm::ivec2 scaled_size(glm::ivec2 size, float scale) {
  return glm::max(glm::ivec2(glm::round(glm::vec2(size) * scale)), 1);
}

float least_scale_for(glm::ivec2 size, float wanted) {
  constexpr float fewest_lines = 360;
  const auto lines = static_cast<float>(std::min(size.x, size.y));
  return std::max(wanted, fewest_lines / std::max(lines, fewest_lines));
}

void Resolution::note_frame(const FrameTimes& frame, float least_scale) {
  const int least_steps = std::clamp(static_cast<int>(std::ceil(least_scale * whole)), 1, whole);
  if (steps_ < least_steps) {
    *this = {};
    steps_ = least_steps;
    return;
  }
  if (frame.gpu_seconds <= 0) {
    return;
  }
  frames_.at(count_) = frame;
  count_ = (count_ + 1) % frames_.size();
  if (count_ == 0) {
    const FrameTimes usual{median_of(frames_, &FrameTimes::seconds), frame.period,
                           median_of(frames_, &FrameTimes::gpu_seconds)};
    judge(usual, least_steps, usual.seconds * static_cast<double>(frames_.size()));
  }
}

void Resolution::judge(const FrameTimes& usual, int least_steps, double seconds) {
  seconds_since_futile_ += seconds;
  seconds_since_rise_ += seconds;
  if (const std::optional<Load> before = std::exchange(before_fall_, std::nullopt)) {
    const double hoped = before->gpu_seconds * (1 - std::pow(1.0 * steps_ / before->steps, 2));
    if (usual.late() && before->gpu_seconds - usual.gpu_seconds < 0.3 * hoped) {
      steps_ = before->steps;
      futile_gpu_seconds_ = before->gpu_seconds;
      seconds_since_futile_ = 0;
      return;
    }
  }
  const double budget = gpu_budget(usual);
  const int larger = steps_within(budget, usual.gpu_seconds);
  spare_seconds_ = larger > steps_ ? spare_seconds_ + seconds : 0;
  if (spare_seconds_ > patience_seconds_) {
    steps_ = larger;
    spare_seconds_ = 0;
    seconds_since_rise_ = 0;
  } else if (usual.late() && usual.gpu_seconds > 0.8 * budget && steps_ > least_steps) {
    fall(usual, least_steps);
  }
}

void Resolution::fall(const FrameTimes& usual, int least_steps) {
  // Each try is seen, so the same load is seldom tried again.
  const bool same_load =
      std::abs(usual.gpu_seconds - futile_gpu_seconds_) < 0.3 * futile_gpu_seconds_;
  if (seconds_since_futile_ < (same_load ? 60 : 5)) {
    return;
  }
  constexpr double longest_patience = 16;
  if (const double held = std::exchange(seconds_since_rise_, long_ago); held < long_ago) {
    patience_seconds_ =
        held < longest_patience ? std::min(2 * patience_seconds_, longest_patience) : 1;
  }
  before_fall_ = {steps_, usual.gpu_seconds};
  steps_ = std::max(steps_within(usual.period, usual.gpu_seconds), least_steps);
}

int Resolution::steps_within(double budget, double gpu_seconds) const {
  return static_cast<int>(std::min<double>(steps_ * std::sqrt(0.7 * budget / gpu_seconds), whole));
}

}  // namespace vitrine::render
