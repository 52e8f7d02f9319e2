#include "shell/modes/mode.hpp"
#include "tests/support/catch.hpp"

using namespace vitrine;
using namespace vitrine::shell;

namespace {

struct Worn {
  Worn() {
    mode->place({}, world);
    headset.controllers.fill({.aim = TrackedPose{{0, 1, 0}}});
    pass(1);
  }

  void pass(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      mode->advance({.seconds = camera::tick_seconds, .headset = headset}, world);
    }
  }

  std::size_t rays() const {
    std::size_t count = 0;
    for (const pointers::Pointer* pointer : mode->pointers()) {
      count += pointer->ray() ? 1 : 0;
    }
    return count;
  }

  camera::WalkableArea area;
  config::Settings settings;
  World world{area, settings};
  std::unique_ptr<Mode> mode = make_headset_mode();
  HeadsetInput headset{.head = TrackedPose{{0, 1.6F, 0}}, .focused = true};
};

}  // namespace

TEST_CASE_METHOD(Worn, "a controller ticks on hovers and detents, unless that is switched off") {
  const auto moment = GENERATE(pointers::Feedback::hover, pointers::Feedback::detent);
  mode->pointers()[1]->feedback(moment);
  CHECK(mode->take_pulse(0) == 0);
  CHECK(mode->take_pulse(1) > 0);
  REQUIRE_FALSE(settings.set("vr_haptics", "off"));
  pass(1);
  mode->pointers()[1]->feedback(moment);
  CHECK(mode->take_pulse(1) == 0);
}

TEST_CASE_METHOD(Worn, "a teleport is made by letting go, and not by losing the controller") {
  const std::string end = GENERATE("let go", "controller off", "focus lost");
  REQUIRE_FALSE(settings.set("vr_stick", "teleport"));
  headset.controllers[0].stick = {0, 1};
  pass(2);
  CHECK(rays() == 1);
  headset.controllers[0].stick = {0, 0};
  headset.focused = end != "focus lost";
  if (end == "controller off") {
    headset.controllers[0] = {};
  }
  pass(30);
  CHECK((mode->pose().position.z > 3) == (end == "let go"));
}

TEST_CASE_METHOD(Worn, "a lone thumb that rolls while it aims neither turns nor teleports") {
  REQUIRE_FALSE(settings.set("vr_stick", "teleport"));
  headset.controllers[0] = {};
  headset.controllers[1].stick = {0, 1};
  pass(2);
  headset.controllers[1].stick = {0.9F, 0.3F};
  pass(30);
  CHECK(std::abs(mode->pose().yaw) < 1e-6);
  CHECK(std::abs(mode->pose().position.z) < 1e-6);
  headset.controllers[1].stick = {0, 0};
  pass(30);
  CHECK(mode->pose().position.z > 3);
}

TEST_CASE_METHOD(Worn, "the gaze points only after both hands have been gone a while") {
  headset.controllers = {};
  pass(60);
  CHECK(rays() == 0);
  pass(90);
  CHECK(rays() == 1);
  headset.focused = false;
  pass(150);
  CHECK(rays() == 0);
}
