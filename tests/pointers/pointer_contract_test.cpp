#include <string>

#include "pointers/centre_pointer.hpp"
#include "pointers/controller_pointer.hpp"
#include "pointers/cursor_pointer.hpp"
#include "pointers/router.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::pointers {
namespace {

// How each kind is aimed from the origin, by degrees of yaw, and pressed.
void aim_at(CursorPointer& pointer, double yaw) {
  pointer.set_view({}, glm::radians(90.0), {2000, 1000});
  pointer.move_to({1000 - 500 * std::tan(glm::radians(yaw)), 500});
}
void aim_at(CentrePointer& pointer, double yaw) {
  pointer.set_eye({.yaw = glm::radians(yaw)});
}
void aim_at(ControllerPointer& pointer, double yaw) {
  pointer.set_aim(camera::world_from_eye({.yaw = glm::radians(yaw)}));
}
void hold(auto& pointer, bool down) {
  pointer.set_pressed(down);
}
void hold(ControllerPointer& pointer, bool down) {
  pointer.set_trigger(down ? 1 : 0);
}

// Target 1 lies ahead, 2 to its left, a wall to its right, and nothing beyond the wall.
std::optional<Hit> pick_by_bearing(const Ray& ray) {
  const float yaw = glm::degrees(std::atan2(ray.direction.x, ray.direction.z));
  if (yaw < -30) {
    return std::nullopt;
  }
  return Hit{yaw < -10 ? no_target : yaw < 10 ? 1 : 2, 3, ray.at(3)};
}

std::string spelled(const std::vector<PointerEvent>& events) {
  const std::vector<std::string> names{"enter",   "leave", "press", "drag",
                                       "release", "click", "cancel"};
  std::string text;
  for (const PointerEvent& event : events) {
    text += (text.empty() ? "" : " ") + names[static_cast<std::size_t>(event.action)] +
            std::to_string(event.target());
  }
  return text;
}

std::string frame_of(Router& router, const std::vector<Pointer*>& pointers) {
  return spelled(router.update(pointers, pick_by_bearing));
}

}  // namespace

TEMPLATE_TEST_CASE("every kind of pointer keeps the contract", "", CursorPointer, CentrePointer,
                   ControllerPointer) {
  TestType pointer(7);
  Router router;
  const auto frame = [&] { return frame_of(router, {&pointer}); };
  const auto aim = [&](double yaw) {
    aim_at(pointer, yaw);
    return frame();
  };
  const auto press = [&](bool down) {
    hold(pointer, down);
    return frame();
  };
  CHECK_FALSE(pointer.ray());
  CHECK(frame().empty());
  CHECK(aim(0) == "enter1");

  SECTION("hover follows the ray") {
    CHECK(aim(20) == "leave1 enter2");
    CHECK(glm::length(pointer.ray()->direction) == Approx(1));
    CHECK(router.hit(7)->point.x == Approx(3 * std::sin(glm::radians(20.0))));
    CHECK(aim(-20) == "leave2");
    CHECK(router.hit(7));
    CHECK(aim(-40).empty());
    CHECK(press(true) == "press0");
    CHECK(press(false) == "release0");
  }
  SECTION("a slightly shaky press is a click") {
    CHECK(press(true) == "press1");
    CHECK(pointer.pressed());
    CHECK(aim(0.3).empty());
    CHECK(press(false) == "release1 click1");
  }
  SECTION("a press captures its target, and a drag is no click even if it comes back") {
    press(true);
    CHECK(aim(20) == "drag1");
    CHECK(router.hovered(7) == 1);
    CHECK(router.dragging(7));
    CHECK(frame().empty());
    CHECK(aim(0) == "drag1");
    CHECK(press(false) == "release1");
  }
  SECTION("a press and release within a frame is a click") {
    hold(pointer, true);
    CHECK(press(false) == "press1 release1 click1");
  }
  SECTION("losing it cancels, and its return with the button held presses nothing") {
    press(true);
    pointer.lose();
    CHECK(frame() == "cancel1 leave1");
    CHECK_FALSE(router.hit(7));
    CHECK(aim(0) == "enter1");
    CHECK(press(false).empty());
    CHECK(press(true) == "press1");
    CHECK(frame_of(router, {}) == "cancel1 leave1");
  }
  SECTION("the caller can take a press over") {
    press(true);
    CHECK(spelled(router.cancel(7)) == "cancel1");
    CHECK(press(false).empty());
  }
  SECTION("another pointer works beside it") {
    TestType other(8);
    press(true);
    aim_at(other, 20);
    hold(other, true);
    const auto events = router.update(std::vector<Pointer*>{&pointer, &other}, pick_by_bearing);
    REQUIRE(spelled(events) == "enter2 press2");
    CHECK(events[1].pointer == 8);
    hold(pointer, false);
    CHECK(frame_of(router, {&pointer, &other}) == "release1 click1");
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
  aim_at(controller, 0);
  for (const float pull : {0.5F, 0.65F, 0.5F, 0.62F, 0.45F}) {
    controller.set_trigger(pull);
  }
  CHECK(frame_of(router, {&controller}) == "enter1 press1");
  CHECK(controller.take_pulse());
  CHECK_FALSE(controller.take_pulse());
}

}  // namespace vitrine::pointers
