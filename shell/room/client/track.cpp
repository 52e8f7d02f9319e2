// Interpolation between snapshots.
#include <algorithm>

#include "shell/room/client/crowd.hpp"
#include "shell/room/limits.hpp"

namespace vitrine::room {
namespace {

camera::Pose mixed(const camera::Pose& from, const camera::Pose& to, double share) {
  return {glm::mix(from.position, to.position, share),
          camera::wrap_angle(from.yaw + camera::wrap_angle(to.yaw - from.yaw) * share),
          glm::mix(from.pitch, to.pitch, share)};
}

// A teleport is a cut, and not a dash through whatever lies between.
Posture mixed(const Posture& from, const Posture& to, double share, double ticks) {
  constexpr double fastest = 0.75;  // metres a tick
  if (glm::distance(from.head.position, to.head.position) > fastest * ticks) {
    return share < 0.5 ? from : to;
  }
  Posture between{to.stance, mixed(from.head, to.head, share),
                  glm::mix(from.floor, to.floor, share)};
  for (std::size_t side = 0; side < between.hands.size(); ++side) {
    if (from.hands[side] && to.hands[side]) {
      between.hands[side] = mixed(*from.hands[side], *to.hands[side], share);
    }
  }
  return between;
}

}  // namespace

Posture Track::Sample::posture() const {
  ByteReader reader({bytes.data(), bytes.size()});
  return read_posture(reader);
}

// A posture is due when the next one should have come, so those who are sent seldom are shown
// further in the past, and still move evenly.
void Track::add(double tick, double now, std::string_view posture) {
  constexpr double longest_gap = 3 * ticks_per_second;
  const double gap = empty() ? ticks_per_snapshot : std::clamp(tick - last_tick_, 0.0, longest_gap);
  last_tick_ = tick;
  while (count_ > 1 && samples_[1].due < now - ticks_per_snapshot) {
    std::shift_left(samples_.begin(), samples_.end(), 1);
    --count_;
  }
  count_ = std::min(count_, samples_.size() - 1);
  double due = tick + gap + ticks_for_jitter;
  if (!empty()) {
    Sample& last = samples_[count_ - 1];
    last.due = std::max(last.due, now);  // the figure has been waiting there
    due = std::max(due, last.due + 1);
  }
  samples_[count_].due = due;
  std::ranges::copy(posture, samples_[count_++].bytes.begin());
}

Posture Track::between_samples(double now) const {
  std::size_t next = 0;
  while (next < count_ && samples_[next].due <= now) {
    ++next;
  }
  if (next == 0 || next == count_) {
    return samples_[next == 0 ? 0 : next - 1].posture();
  }
  const Sample& from = samples_[next - 1];
  const Sample& to = samples_[next];
  const double ticks = to.due - from.due;
  return mixed(from.posture(), to.posture(), (now - from.due) / ticks,
               std::max<double>(ticks, ticks_per_snapshot));
}

// The mean of two moments hides the beat between a client's messages and the snapshots.
Posture Track::at(double now) const {
  return mixed(between_samples(now - ticks_per_snapshot / 2.0), between_samples(now), 0.5,
               ticks_per_snapshot);
}

}  // namespace vitrine::room
