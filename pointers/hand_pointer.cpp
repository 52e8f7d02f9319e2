#include "pointers/hand_pointer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vitrine::pointers {
namespace {

constexpr std::size_t thumb_tip = 5;
constexpr std::size_t index_knuckle = 7;
constexpr std::size_t index_tip = 10;
constexpr std::size_t middle_knuckle = 12;
constexpr std::array<std::size_t, 3> other_fingers{11, 16, 21};  // their metacarpals

// Metres between the tips.
constexpr float pinches_at = 0.02F;
constexpr float lets_go_at = 0.035F;
constexpr float wide_open = 0.08F;

// The sum of the bends at a finger's three joints, in radians.
float curl_of(const HandJoints& joints, std::size_t metacarpal) {
  float curl = 0;
  for (std::size_t joint = metacarpal + 1; joint < metacarpal + 4; ++joint) {
    const glm::vec3 before = joints[joint] - joints[joint - 1];
    const glm::vec3 after = joints[joint + 1] - joints[joint];
    curl += std::atan2(glm::length(glm::cross(before, after)), glm::dot(before, after));
  }
  return curl;
}

bool is_fist(const HandJoints& joints) {
  constexpr float clenched = glm::radians(150.0F);
  return std::ranges::all_of(
      other_fingers, [&](std::size_t finger) { return curl_of(joints, finger) > clenched; });
}

// The body is taken to face the hand, and not the way of the head, which may look round freely.
glm::vec3 shoulder_of(const glm::mat4& head, const glm::vec3& hand, Side side) {
  constexpr float half_width = 0.17F;
  constexpr float below_neck = 0.1F;
  constexpr float least_reach = 0.1F;  // nearer than this, the shoulder draws in to the neck
  const glm::vec3 neck = head * glm::vec4(0, -0.1F, 0.08F, 1);
  const glm::vec3 up(0, 1, 0);
  const glm::vec3 across = glm::cross(hand - neck, up);
  const glm::vec3 right = across / std::max(glm::length(across), least_reach);
  return neck + right * (side == Side::right ? half_width : -half_width) - up * below_neck;
}

float low_pass_share(float hertz, float seconds) {
  return 1 - std::exp(-2 * std::numbers::pi_v<float> * hertz * seconds);
}

}  // namespace

void HandPointer::track(const HandJoints& joints, const glm::mat4& tracking_from_head,
                        const glm::mat4& world_from_tracking, double seconds) {
  const glm::vec3 knuckles = (joints[index_knuckle] + joints[middle_knuckle]) / 2.0F;
  const glm::vec3 arm = knuckles - shoulder_of(tracking_from_head, knuckles, side_);
  if (!std::isnormal(glm::length(arm))) {
    lose();
    return;
  }
  const Ray raw{knuckles, glm::normalize(arm)};
  if (!ray_) {
    steady_ = raw;
    swing_ = glm::vec3(0);
  } else if (seconds > 0) {
    steady(raw, static_cast<float>(seconds));
  }
  ray_ = Ray{world_from_tracking * glm::vec4(steady_.origin, 1),
             glm::mat3(world_from_tracking) * steady_.direction};
  read_pinch(joints);
}

// A one-euro filter: the faster the hand swings, the less it is smoothed, so a resting ray does not
// tremble and a moving one does not lag.
void HandPointer::steady(const Ray& raw, float seconds) {
  constexpr float resting_hertz = 1;
  constexpr float hertz_per_swing = 4;
  constexpr float swing_hertz = 2;
  const glm::vec3 change = raw.direction - steady_.direction;
  swing_ += (change / seconds - swing_) * low_pass_share(swing_hertz, seconds);
  const float share =
      low_pass_share(resting_hertz + hertz_per_swing * glm::length(swing_), seconds);
  steady_.origin += (raw.origin - steady_.origin) * share;
  if (glm::length(change) > 1e-6F) {
    steady_.direction = glm::normalize(steady_.direction + change * share);
  }
}

// A fist brings the tips together too, and they are still together as it starts to open.
void HandPointer::read_pinch(const HandJoints& joints) {
  const float gap = glm::distance(joints[thumb_tip], joints[index_tip]);
  armed_ = !is_fist(joints) && (armed_ || gap >= lets_go_at);
  button_.set(pressed() ? gap < lets_go_at : armed_ && gap < pinches_at);
  pinch_ = pressed() ? 1 : armed_ ? 1 - glm::smoothstep(pinches_at, wide_open, gap) : 0;
}

// Pinching tugs at the whole hand.
float HandPointer::click_tolerance() const {
  return glm::radians(4.0F);
}

}  // namespace vitrine::pointers
