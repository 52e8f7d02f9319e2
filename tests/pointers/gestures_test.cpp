#include "pointers/aimed_pointer.hpp"
#include "pointers/gaze_pointer.hpp"
#include "pointers/touch_pointer.hpp"
#include "tests/pointers/bearings.hpp"
#include "tests/pointers/hands.hpp"

namespace vitrine::pointers {

TEST_CASE("fingers tap, drag and pinch") {
  TouchPointer touch(0);
  touch.set_view({}, glm::radians(90.0), {2000, 1000});
  Router router;
  const auto frame = [&] {
    touch.advance();
    return frame_of(router, {&touch});
  };
  touch.touch(1, {1000, 500});

  SECTION("two taps within one slow frame each click where they landed") {
    touch.lift(1);
    touch.touch(1, {800, 500});
    touch.lift(1);
    CHECK(frame() == "enter1 press1 release1 click1");
    CHECK(frame() == "leave1 enter2 press2 release2 click2");
    CHECK(frame() == "leave2");
  }
  SECTION("a swipe within one slow frame is a drag from where it landed") {
    touch.touch(1, {800, 520});
    touch.lift(1);
    CHECK(frame() == "enter1 press1");
    CHECK(frame() == "drag1 release1 leave1 enter2");
    CHECK(touch.motion() == glm::vec2(-200, 20));
  }
  SECTION("a second finger pinches, and neither finger clicks") {
    frame();
    touch.touch(2, {1100, 500});
    CHECK(frame() == "cancel1 leave1");
    touch.touch(1, {950, 500});
    touch.touch(2, {1150, 500});
    CHECK(frame().empty());
    CHECK(touch.pinch() == Approx(2));
    CHECK(touch.pinch_centre() == glm::vec2(1050, 500));
    touch.lift(2);
    touch.touch(1, {1000, 500});
    touch.lift(1);
    CHECK(frame().empty());
    CHECK((touch.pinch() == 1 && touch.motion() == glm::vec2(0)));
  }
}

TEST_CASE("a hand pinches once however it trembles, and a fist never") {
  HandPointer hand(0, Side::right);
  const auto changes_after = [&](std::initializer_list<float> gaps, float curl) {
    for (const float gap : gaps) {
      hand.track(hand_towards(0, gap, curl), level_head(), glm::mat4(1), 0.01);
    }
    return hand.button().changes();
  };
  CHECK(changes_after({0.12F, 0.025F}, 0.5F) == 0);
  CHECK(hand.pinch() > 0.9);
  CHECK(changes_after({0.015F, 0.03F, 0.018F, 0.033F}, 0.5F) == 1);
  CHECK(changes_after({0.04F}, 0.5F) == 2);
  CHECK(changes_after({0.04F, 0.007F}, 1.3F) == 2);
  CHECK(changes_after({0.007F, 0.1F}, 0) == 2);
  CHECK(changes_after({0.007F}, 0) == 3);
}

TEST_CASE("a hand's ray is steady, yet keeps up") {
  HandPointer hand(0, Side::right);
  const auto bearing = [&](double degrees, const glm::mat4& head = level_head(),
                           const glm::mat4& rig = glm::mat4(1)) {
    hand.track(hand_towards(degrees, 0.1F), head, rig, 1.0 / 90);
    return bearing_of(*hand.ray());
  };
  bearing(0);
  SECTION("a tremor shrinks to under a quarter") {
    for (int frame = 0; frame < 90; ++frame) {
      REQUIRE(std::abs(bearing(0.3 * std::sin(frame * 0.7))) < 0.075);
    }
  }
  SECTION("a sweep of 90 degrees a second trails by under 2") {
    for (int frame = 1; frame < 45; ++frame) {
      bearing(frame);
    }
    CHECK(bearing(45) > 43);
  }
  SECTION("looking round does not move it, and a snap turn moves it at once") {
    for (int frame = 0; frame < 30; ++frame) {
      REQUIRE(bearing(0, level_head(1)) == Approx(0).margin(0.01));
    }
    const glm::mat4 turned = camera::world_from_eye({.yaw = glm::radians(210.0)});
    CHECK(bearing(0, level_head(), turned) == Approx(30).margin(0.01));
  }
  SECTION("joints that are not numbers lose it") {
    hand.track(hand_towards(NAN, 0.1F), level_head(), glm::mat4(1), 0.01);
    CHECK_FALSE(hand.ray());
  }
}

TEST_CASE("a resting gaze clicks, grips and lets go") {
  GazePointer gaze(0);
  Router router;
  const auto rest = [&](double degrees, int frames, Dwell effect) {
    std::string events;
    for (int frame = 0; frame < frames; ++frame) {
      gaze.set_eye({.yaw = glm::radians(degrees)});
      gaze.dwell(0.1, 1, router.hovered(0), effect);
      const std::string more = frame_of(router, {&gaze});
      events += (events.empty() || more.empty() ? "" : " ") + more;
    }
    return events;
  };
  CHECK(rest(0, 2, Dwell::clicks) == "enter1");

  SECTION("it clicks once, until it has been elsewhere") {
    CHECK(rest(1, 5, Dwell::clicks).empty());
    CHECK(gaze.progress() == Approx(0.5));
    CHECK(rest(0, 50, Dwell::clicks) == "press1 release1 click1");
    CHECK(rest(6, 50, Dwell::clicks).empty());
    CHECK(gaze.progress() == 0);
    rest(20, 3, Dwell::clicks);
    CHECK(rest(0, 20, Dwell::clicks) == "leave2 enter1 press1 release1 click1");
  }
  SECTION("a wandering gaze, an idle target and one long frame press nothing") {
    for (const double degrees : {4, -4, 4, -4}) {
      CHECK(rest(degrees, 8, Dwell::clicks).empty());
    }
    CHECK(rest(0, 50, Dwell::nothing).empty());
    gaze.dwell(5, 1, 1, Dwell::clicks);
    CHECK(gaze.button().changes() == 0);
  }
  SECTION("it drags a slider") {
    CHECK(rest(0, 12, Dwell::grips) == "press1");
    CHECK(rest(7, 5, Dwell::grips) == "drag1");
    CHECK(rest(7, 50, Dwell::grips) == "release1");
  }
  SECTION("losing it ends a grip") {
    rest(0, 12, Dwell::grips);
    gaze.lose();
    CHECK(frame_of(router, {&gaze}) == "cancel1 leave1");
    CHECK_FALSE(gaze.pressed());
  }
}

TEST_CASE("an aimed pointer stays on its point, and the least nudge drags") {
  AimedPointer aimed(0);
  Router router;
  aimed.point_at({0, 0, 3});
  aimed.set_pressed(true);
  CHECK(frame_of(router, {&aimed}) == "enter1 press1");
  aimed.set_eye({{0, 0.5, 1}});
  aimed.point_at({0, 0, 3});
  CHECK(frame_of(router, {&aimed}).empty());
  CHECK(glm::distance(aimed.ray()->at(std::hypot(0.5F, 2.0F)), {0, 0, 3}) < 1e-6);
  aimed.set_eye({});
  aimed.nudge({0.002, 0.001});
  CHECK(frame_of(router, {&aimed}) == "drag1");
  CHECK(glm::distance(*aimed.point(), {-0.002, 0.001, 3}) < 1e-6);
}

}  // namespace vitrine::pointers
