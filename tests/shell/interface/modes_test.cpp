#include "shell/modes/mode.hpp"
#include "tests/support/catch.hpp"

using namespace vitrine;
using namespace vitrine::shell;

namespace {

struct BareFloor {
  camera::WalkableArea area;
  config::Settings settings;
  World world{area, settings, settings.radians(config::Setting::cl_fov)};

  void hold_for_a_second(Mode& mode, Input input) const {
    input.seconds = camera::tick_seconds;
    for (int tick = 0; tick < 60; ++tick) {
      mode.advance(input, world);
    }
  }
};

Input left_controller_alone(glm::vec2 stick) {
  HeadsetInput headset{.head = TrackedPose{{0, 1.6F, 0}}, .focused = true};
  headset.controllers[0] = {.aim = TrackedPose{{0, 1, 0}}, .stick = stick};
  return {.headset = headset};
}

}  // namespace

TEST_CASE_METHOD(BareFloor, "while a control is held the mouse moves the reticle, not the view") {
  const auto mode = make_first_person_mode();
  mode->place({}, world);
  const Input to_the_right{.size = {640, 360}, .mouse = {.motion = {50, 0}, .captured = true}};
  world.handling = true;
  mode->advance(to_the_right, world);
  CHECK(mode->pose().yaw == 0);
  CHECK(mode->pointers().front()->ray()->direction.x < -0.01F);
  world.handling = false;
  mode->advance(to_the_right, world);
  CHECK(mode->pose().yaw < -0.01);
}

TEST_CASE_METHOD(BareFloor, "one controller both walks and turns") {
  const auto mode = make_headset_mode();
  mode->place({}, world);
  hold_for_a_second(*mode, left_controller_alone({0.2F, 1}));
  CHECK(mode->pose().position.z > 1);
  CHECK(std::abs(mode->pose().yaw) < 1e-6);
  hold_for_a_second(*mode, left_controller_alone({1, 0}));
  CHECK(std::abs(mode->pose().yaw + settings.radians(config::Setting::vr_snap_turn)) < 1e-6);
}

TEST_CASE_METHOD(BareFloor, "a headset out of focus has no pointers and does not walk") {
  const auto mode = make_headset_mode();
  mode->place({}, world);
  Input input = left_controller_alone({0, 1});
  input.headset->focused = false;
  hold_for_a_second(*mode, input);
  CHECK_FALSE(mode->pointers().front()->ray());
  CHECK(std::abs(mode->pose().position.z) < 1e-6);
}

TEST_CASE_METHOD(BareFloor, "a controller's click travels to the floor, but not to a wall") {
  const auto mode = make_headset_mode();
  const auto click_at = [&](glm::vec3 point) {
    return mode->handle(
        {.action = pointers::PointerAction::click, .hit = pointers::Hit{.point = point}});
  };
  CHECK(click_at({1, 0, 2}).value().spot == glm::dvec2(1, 2));
  CHECK_FALSE(click_at({1, 1, 2}));
}
