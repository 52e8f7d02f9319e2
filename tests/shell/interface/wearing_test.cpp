#include "shell/modes/mode.hpp"
#include "shell/xr/refresh_period.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::shell {
namespace {

TrackedPose turned(glm::vec3 position, float degrees) {
  return {position, glm::angleAxis(glm::radians(degrees), glm::vec3(0, 1, 0))};
}

struct Rigged {
  Rigged() { mode->place({{1, 0, 2}, 0.5}, world); }

  void pass(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      mode->advance({.seconds = camera::tick_seconds, .headset = headset}, world);
    }
  }

  /// As a living head does, it never keeps quite still.
  void wear(const TrackedPose& pose, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      headset.head = pose;
      headset.head->position.x += (ticks - tick) % 20 < 10 ? 0 : 0.004F;
      pass(1);
    }
  }

  void check_eye(glm::dvec3 position, double yaw) const {
    CHECK(glm::distance(mode->pose().position, position) < 0.01);
    CHECK(mode->pose().yaw == Approx(yaw).margin(1e-3));
  }

  bool points(std::size_t pointer) const { return mode->pointers()[pointer]->ray().has_value(); }

  camera::WalkableArea area;
  config::Settings settings;
  World world{area, settings};
  std::unique_ptr<Mode> mode = make_headset_mode();
  HeadsetInput headset{.head = turned({0, 1.6F, 0}, 0), .focused = true, .state = "focused"};
};

constexpr std::size_t right_controller = 1;
constexpr std::size_t gaze = 4;

TEST_CASE_METHOD(Rigged, "the way from the desk to the head is no walk") {
  const std::string sign = GENERATE("sensor", "session", "low", "still");
  const bool seated = GENERATE(false, true);
  headset.floor_guessed = GENERATE(false, true);
  CAPTURE(sign, seated, headset.floor_guessed);
  REQUIRE_FALSE(settings.set("vr_seated", seated ? "on" : "off"));
  headset.present = sign != "sensor";
  headset.focused = sign != "session";
  headset.state = headset.focused ? "focused" : "synchronized";
  headset.head = turned({0.7F, sign == "low" ? 0.8F : 1.05F, 0.4F}, 120);
  pass(sign == "still" ? 150 : 2);
  wear(turned({0.3F, 1.1F, 0.2F}, 60), 20);
  wear(turned({0, 1.3F, 0}, 0), 2);
  headset.present = headset.focused = true;
  wear(turned({0, 1.3F, 0}, 0), 60);
  const double standing = headset.floor_guessed ? 1.6 : 1.3;
  check_eye({1, seated ? 1.7 : standing, 2}, 0.5);
}

TEST_CASE_METHOD(Rigged, "a wearer who stands up, or walks under the runtime's menu, does move") {
  wear(turned({0, 1.2F, 0}, 0), 300);
  const camera::Pose before = mode->pose();
  headset.focused = false;
  headset.state = "visible";
  wear(turned({0, 1.7F, 0}, 90), 60);
  headset.focused = true;
  wear(turned({0, 1.7F, 0}, 90), 60);
  check_eye(before.position + glm::dvec3(0, 0.5, 0), 0.5 + glm::radians(90.0));
}

TEST_CASE_METHOD(Rigged, "a place given while the headset is carried is where its wearer starts") {
  headset.present = false;
  pass(2);
  wear(turned({2, 1, 1}, 70), 2);
  mode->place({{-1, 0, -1}, 1}, world);
  wear(turned({0, 1.5F, 3}, -40), 2);
  headset.present = true;
  wear(turned({0, 1.5F, 3}, -40), 2);
  check_eye({-1, 1.5, -1}, 1);
}

TEST_CASE_METHOD(Rigged, "an untracked controller points for as long as it is used") {
  ControllerInput& controller = headset.controllers[1];
  controller = {.aim = turned({0, 1, 0}, 0)};
  pass(1);
  controller.tracked = false;
  pass(30);
  CHECK(points(right_controller));
  controller.trigger = 1;
  pass(200);
  CHECK(points(right_controller));
  controller.trigger = 0;
  for (int tick = 0; tick < 600; ++tick) {
    controller.aim = turned({0, 1, 0}, 0.02F * static_cast<float>(tick));  // a gyroscope's drift
    pass(1);
  }
  CHECK((!points(right_controller) && points(gaze)));
  controller.aim = turned({0, 1, 0}, 30);
  pass(1);
  CHECK((points(right_controller) && !points(gaze)));
}

TEST_CASE_METHOD(Rigged, "the simple controller is a bare hand once it has joints") {
  headset.controllers[1] = {.aim = turned({0, 1, 0}, 0), .simple = true};
  pass(1);
  CHECK(points(right_controller));
  HandInput joints{};
  for (std::size_t joint = 0; joint < joints.size(); ++joint) {
    joints[joint] = {0.2F, 1.4F, -0.3F - 0.005F * static_cast<float>(joint)};
  }
  headset.hands[1] = joints;
  pass(1);
  CHECK_FALSE(points(right_controller));
  headset.hands[1].reset();
  pass(1);
  CHECK_FALSE(points(right_controller));
  headset.hands[1] = joints;
  headset.controllers[1].simple = false;
  pass(1);
  CHECK(points(right_controller));
}

TEST_CASE("a lower refresh rate is accepted, and a rate that is halved for a moment is not") {
  xr::RefreshPeriod period;
  const auto run = [&](double hertz, int seconds) {
    for (int frame = 0; frame < hertz * seconds; ++frame) {
      period.note(1 / hertz, 1 / hertz);
    }
    return 1 / period.seconds();
  };
  CHECK(run(120, 7) == Approx(120));
  CHECK(run(60, 4) == Approx(120));
  CHECK(run(120, 1) == Approx(120));
  CHECK(run(72, 11) == Approx(72));
  CHECK(run(90, 1) == Approx(90));
}

}  // namespace
}  // namespace vitrine::shell
