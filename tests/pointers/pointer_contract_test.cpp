#include "pointers/aimed_pointer.hpp"
#include "pointers/centre_pointer.hpp"
#include "pointers/controller_pointer.hpp"
#include "pointers/cursor_pointer.hpp"
#include "pointers/gaze_pointer.hpp"
#include "pointers/touch_pointer.hpp"
#include "tests/pointers/bearings.hpp"
#include "tests/pointers/hands.hpp"

namespace vitrine::pointers {
namespace {

// How each kind is aimed from the origin, by degrees of yaw, and pressed. A kind that has no ray
// until it presses cannot hover.
template <typename Kind>
struct Driven {
  static constexpr bool hovers = true;
  Kind pointer;

  void aim(double degrees) {
    const camera::Pose pose{.yaw = glm::radians(degrees)};
    if constexpr (std::is_same_v<Kind, CursorPointer>) {
      pointer.set_view({}, glm::radians(90.0), {2000, 1000});
      pointer.move_to({1000 - 500 * std::tan(pose.yaw), 500});
    } else if constexpr (std::is_same_v<Kind, ControllerPointer>) {
      pointer.set_aim(camera::world_from_eye(pose));
    } else if constexpr (std::is_same_v<Kind, AimedPointer>) {
      pointer.point_at(camera::look_direction(pose) * 3.0);
    } else {
      pointer.set_eye(pose);
    }
  }
  void hold(bool down) {
    if constexpr (std::is_same_v<Kind, ControllerPointer>) {
      pointer.set_trigger(down ? 1 : 0);
    } else {
      pointer.set_pressed(down);
    }
  }
};

template <>
struct Driven<HandPointer> {
  static constexpr bool hovers = true;
  HandPointer pointer;
  double yaw = 0;
  bool pinching = false;

  explicit Driven(PointerId id) : pointer(id, Side::right) {}
  // Each pose is held long enough for the filter to settle.
  void aim(double degrees) {
    yaw = degrees;
    pointer.track(hand_towards(yaw, pinching ? 0.007F : 0.1F), level_head(), glm::mat4(1), 10);
  }
  void hold(bool down) {
    pinching = down;
    aim(yaw);
  }
};

template <>
struct Driven<TouchPointer> {
  static constexpr bool hovers = false;
  TouchPointer pointer;
  glm::vec2 spot{0};
  bool touching = false;

  explicit Driven(PointerId id) : pointer(id) {
    pointer.set_view({}, glm::radians(90.0), {2000, 1000});
  }
  void aim(double degrees) {
    spot = {1000 - 500 * std::tan(glm::radians(degrees)), 500};
    if (touching) {
      pointer.touch(1, spot);
    }
  }
  void hold(bool down) {
    touching = down;
    down ? pointer.touch(1, spot) : pointer.lift(1);
  }
};

template <typename Kind>
Driven<Kind> driven(PointerId id) {
  if constexpr (std::is_aggregate_v<Driven<Kind>>) {
    return {Kind(id)};
  } else {
    return Driven<Kind>(id);
  }
}

template <typename... Kinds>
std::string frame_with(Router& router, Driven<Kinds>&... devices) {
  if constexpr ((std::is_same_v<Kinds, TouchPointer> && ...)) {
    (devices.pointer.advance(), ...);
  }
  return frame_of(router, {&devices.pointer...});
}

}  // namespace

TEMPLATE_TEST_CASE("every kind of pointer keeps the contract", "", CursorPointer, CentrePointer,
                   ControllerPointer, TouchPointer, HandPointer, GazePointer, AimedPointer) {
  Driven<TestType> device = driven<TestType>(7);
  Router router;
  const auto aim = [&](double yaw) {
    device.aim(yaw);
    return frame_with(router, device);
  };
  const auto press = [&](bool down) {
    device.hold(down);
    return frame_with(router, device);
  };
  const std::string arriving = device.hovers ? "" : "enter1 ";
  CHECK_FALSE(device.pointer.ray());
  CHECK(frame_with(router, device).empty());
  CHECK(aim(0) == (device.hovers ? "enter1" : ""));

  SECTION("hover follows the ray") {
    if (device.hovers) {
      CHECK(aim(20) == "leave1 enter2");
      CHECK(aim(-20) == "leave2");
      CHECK(router.hit(7));
    }
    CHECK(aim(-40).empty());
    CHECK(press(true) == "press0");
    CHECK(glm::length(device.pointer.ray()->direction) == Approx(1));
    CHECK(bearing_of(*device.pointer.ray()) == Approx(-40).margin(0.01));
    CHECK(press(false) == "release0");
  }
  SECTION("a press that strays within its tolerance is a click") {
    CHECK(press(true) == arriving + "press1");
    CHECK(device.pointer.pressed());
    CHECK(aim(glm::degrees(device.pointer.click_tolerance()) / 2).empty());
    CHECK(press(false) == "release1 click1");
  }
  SECTION("a handle follows the slightest move") {
    const Pick handle = [](const Ray& ray) { return Hit{1, 3, ray.at(3), true}; };
    const auto frame_on_handle = [&] {
      if constexpr (std::is_same_v<TestType, TouchPointer>) {
        device.pointer.advance();
      }
      return spelled(router.update(std::vector<Pointer*>{&device.pointer}, handle));
    };
    device.hold(true);
    CHECK(frame_on_handle() == arriving + "press1");
    device.aim(0.3);
    CHECK(frame_on_handle() == "drag1");
  }
  SECTION("a press captures its target, and a drag is no click even if it comes back") {
    press(true);
    CHECK(aim(20) == "drag1");
    CHECK(router.hovered(7) == 1);
    CHECK(router.dragging(7));
    CHECK(frame_with(router, device).empty());
    CHECK(aim(0) == "drag1");
    CHECK(press(false) == "release1");
  }
  SECTION("a press and release within a frame is a click") {
    device.hold(true);
    CHECK(press(false) == arriving + "press1 release1 click1");
  }
  SECTION("losing it cancels, and its return with the button held presses nothing") {
    press(true);
    device.pointer.lose();
    CHECK(frame_with(router, device) == "cancel1 leave1");
    CHECK_FALSE(router.hit(7));
    if (device.hovers) {
      CHECK(aim(0) == "enter1");
    }
    CHECK(press(false).empty());
    CHECK(press(true) == arriving + "press1");
    CHECK(frame_of(router, {}) == "cancel1 leave1");
  }
  SECTION("the caller can take a press over") {
    press(true);
    CHECK(spelled(router.cancel(7)) == "cancel1");
    CHECK(press(false).empty());
  }
  SECTION("another pointer works beside it") {
    Driven<TestType> other = driven<TestType>(8);
    press(true);
    other.aim(20);
    other.hold(true);
    CHECK(frame_with(router, device, other) == "enter2 press2");
    CHECK(router.hovered(8) == 2);
    device.hold(false);
    CHECK(frame_with(router, device, other) == "release1 click1");
  }
}

TEST_CASE("a cursor's top left is up and left, and a moving camera makes no drag of it") {
  CursorPointer cursor(0);
  Router router;
  cursor.set_view({}, glm::radians(90.0), {200, 100});
  cursor.move_to({0, 0});
  CHECK(glm::distance(cursor.ray()->direction, glm::normalize(glm::vec3(2, 1, 1))) < 1e-6);
  cursor.set_pressed(true);
  frame_of(router, {&cursor});
  cursor.set_view({.yaw = 0.3}, glm::radians(90.0), {200, 100});
  cursor.set_pressed(false);
  CHECK(frame_of(router, {&cursor}) == "release2 click2");
}

TEST_CASE("a trembling trigger presses once, and the hand feels it") {
  ControllerPointer controller(0);
  Router router;
  controller.set_aim(camera::world_from_eye({}));
  for (const float pull : {0.5F, 0.65F, 0.5F, 0.62F, 0.45F}) {
    controller.set_trigger(pull);
  }
  CHECK(frame_of(router, {&controller}) == "enter1 press1");
  CHECK(controller.take_pulse());
  CHECK_FALSE(controller.take_pulse());

  controller.set_aim(camera::world_from_eye({.yaw = 0.1}));
  const auto dragged = router.update(std::vector<Pointer*>{&controller}, pick_by_bearing);
  CHECK_FALSE(controller.take_pulse());
  dragged.at(0).feedback(Feedback::detent);
  CHECK(controller.take_pulse());
}

}  // namespace vitrine::pointers
