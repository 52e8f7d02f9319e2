#include "shell/kiosk/attendance.hpp"

#include "tests/support/catch.hpp"

namespace vitrine::shell {
namespace {

using News = Attendance::News;

struct Unattended {
  config::Settings settings;
  Attendance attendance;

  Unattended() { REQUIRE_FALSE(settings.set(config::Setting::kiosk_idle, 30)); }

  News pass(double seconds, Input input = {}, bool telling = false) {
    input.seconds = seconds;
    return attendance.advance(input, telling, settings);
  }
};

Input headset_in(const std::string& state, float height = 1.6F) {
  return {.headset = HeadsetInput{
              .head = TrackedPose{{0, height, 0}}, .focused = state == "focused", .state = state}};
}

TEST_CASE_METHOD(Unattended, "a kiosk counts down its last seconds, and starts afresh once") {
  CHECK(pass(19) == News::none);
  CHECK_FALSE(attendance.countdown());
  CHECK(pass(1) == News::none);
  CHECK(attendance.countdown() == 10);
  CHECK(pass(9.5) == News::none);
  CHECK(attendance.countdown() == 1);
  CHECK(pass(0.5) == News::gone);
  CHECK_FALSE(attendance.countdown());
  CHECK(pass(1000) == News::none);
  CHECK(attendance.resting());
}

TEST_CASE_METHOD(Unattended, "any input cancels the countdown") {
  const Input input = GENERATE(
      Input{.keyboard = {.strokes = {{.key = Key::f1}}}}, Input{.mouse = {.motion = {1, 0}}},
      Input{.mouse = {.wheel = 1}}, Input{.mouse = {.left = true}},
      Input{.gamepad = {.right_stick = {0, 1}}}, Input{.touches = {{.finger = 1}}});
  pass(29);
  CHECK(pass(5, input) == News::none);
  CHECK_FALSE(attendance.countdown());
  CHECK(pass(29) == News::none);
  CHECK(pass(1) == News::gone);
}

TEST_CASE_METHOD(Unattended, "a narration keeps a kiosk awake, and a drifting stick does not") {
  CHECK(pass(100, {}, true) == News::none);
  CHECK(pass(29) == News::none);
  CHECK(pass(1, {.gamepad = {.left_stick = {0.1F, 0.1F}}}) == News::gone);
}

TEST_CASE_METHOD(Unattended, "a headset is off once it loses the focus for more than a moment") {
  CHECK(pass(1, headset_in("idle")) == News::none);
  CHECK(pass(1, headset_in("focused")) == News::none);
  CHECK(pass(2, headset_in("visible")) == News::none);
  CHECK(pass(1, headset_in("focused")) == News::none);
  CHECK(pass(3, headset_in("visible")) == News::gone);
  CHECK(pass(1, headset_in("synchronized")) == News::none);
  CHECK(pass(1, headset_in("focused")) == News::put_on);
  CHECK(pass(0, headset_in("synchronized")) == News::gone);
}

TEST_CASE_METHOD(Unattended, "a head that moves is there, and one as still as a table is not") {
  for (const float height : {1.6F, 1.55F, 1.6F}) {
    CHECK(pass(29, headset_in("focused", height)) == News::none);
  }
  CHECK(pass(30, headset_in("focused", 1.601F)) == News::gone);
}

TEST_CASE_METHOD(Unattended, "a headset that keeps the focus is off when its sensor says so") {
  Input nobody = headset_in("focused");
  nobody.headset.value().present = false;
  CHECK(pass(1, headset_in("focused")) == News::none);
  CHECK(pass(0, nobody) == News::gone);
  nobody.headset.value().head = TrackedPose{{0, 0.8F, 0}};
  CHECK(pass(1, nobody) == News::none);
  CHECK(pass(1, headset_in("focused")) == News::put_on);
}

}  // namespace
}  // namespace vitrine::shell
