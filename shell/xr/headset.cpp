#include "shell/xr/headset.hpp"

#include <algorithm>
#include <cmath>

#include "shell/xr/controllers.hpp"
#include "shell/xr/eye_images.hpp"
#include "shell/xr/hands.hpp"
#include "shell/xr/refresh_period.hpp"

namespace vitrine::shell::xr {
namespace {

EyeInput eye_input(const XrView& view) {
  return {.pose = tracked_pose(view.pose),
          .left = std::tan(view.fov.angleLeft),
          .right = std::tan(view.fov.angleRight),
          .down = std::tan(view.fov.angleDown),
          .up = std::tan(view.fov.angleUp)};
}

// Some headsets' displays are canted outwards, so neither eye alone tells where the head faces.
TrackedPose between(const TrackedPose& left, const TrackedPose& right) {
  return {(left.position + right.position) * 0.5F,
          glm::slerp(left.orientation, right.orientation, 0.5F)};
}

// False if the runtime has gone.
bool try_to_leave(Session& session) noexcept {
  try {
    session.leave();
    return true;
  } catch (const HeadsetError&) {
    return false;
  }
}

}  // namespace

struct Headset::Parts {
  Parts(const Instance& instance, render::vulkan::Renderer& shared_renderer)
      : renderer(shared_renderer),
        session(instance, renderer.handles()),
        area(session.get()),
        controllers(instance, session.get()),
        hands(instance, session.get()),
        images(instance, session.get()) {}

  render::vulkan::Renderer& renderer;
  Session session;
  PlayArea area;
  Controllers controllers;
  Hands hands;
  EyeImages images;
  std::optional<XrTime> last_time;
  RefreshPeriod period;
  std::optional<std::array<XrView, 2>> eyes_to_draw;
};

Headset::Headset(const Runtime& runtime, render::vulkan::Renderer& renderer)
    : parts_(std::make_unique<Parts>(runtime.instance(), renderer)) {}

Headset::~Headset() {
  parts_->renderer.release_targets();
  try_to_leave(parts_->session);
}

HeadsetFrame Headset::next_frame() {
  auto& [renderer, session, area, controllers, hands, images, last_time, period, eyes_to_draw] =
      *parts_;
  eyes_to_draw.reset();
  session.end_frame(nullptr);
  session.follow_states();
  if (session.take_mask_change()) {
    images.read_hidden_areas();
  }

  HeadsetFrame frame;
  frame.input.state = session.state_name();
  frame.input.focused = session.state() == XR_SESSION_STATE_FOCUSED;
  frame.input.present = session.wearer_present();
  frame.input.floor_guessed = !area.knows_floor();
  frame.exited = session.state() == XR_SESSION_STATE_EXITING;
  const std::optional<XrFrameState> timing = session.begin_frame();
  if (!timing) {
    last_time.reset();
    return frame;
  }

  const XrTime time = timing->predictedDisplayTime;
  frame.seconds = std::max(0.0, static_cast<double>(time - last_time.value_or(time)) * 1e-9);
  last_time = time;
  period.note(static_cast<double>(timing->predictedDisplayPeriod) * 1e-9, frame.seconds);
  frame.period = period.seconds();
  frame.input.eye_size = images.size();
  frame.input.controllers = controllers.read(area, time);
  frame.input.hands = hands.read(area, time);
  if (const auto eyes = area.locate_eyes(time)) {
    frame.input.eyes = {eye_input((*eyes)[0]), eye_input((*eyes)[1])};
    frame.input.head = between(frame.input.eyes[0].pose, frame.input.eyes[1].pose);
    // Asked last, since a runtime may move the space as it announces that, during our wait.
    area.expect(session.take_recentrings());
    frame.recentred = area.take_recentring(time);
    frame.wants_picture = timing->shouldRender == XR_TRUE;
    eyes_to_draw = frame.wants_picture ? eyes : std::nullopt;
  }
  return frame;
}

void Headset::present(const render::DrawList& list, const std::array<render::View, 2>& eyes,
                      std::optional<glm::ivec2> mirror_size, float scale) {
  const auto located = std::exchange(parts_->eyes_to_draw, std::nullopt);
  if (const auto target = located ? parts_->images.acquire(scale) : std::nullopt) {
    parts_->renderer.draw_stereo(list, eyes, *target, mirror_size);
    parts_->images.submit(parts_->session, parts_->area.get(), *located, eyes);
  }
}

void Headset::pulse(std::size_t hand, float strength) {
  parts_->controllers.pulse(hand, strength);
}

}  // namespace vitrine::shell::xr
