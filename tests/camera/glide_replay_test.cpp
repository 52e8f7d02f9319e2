#include <type_traits>

#include "camera/first_person_rig.hpp"
#include "tests/camera/scenes.hpp"

namespace vitrine::camera {
namespace {

static_assert(std::is_trivially_copyable_v<MoveState>);
static_assert(std::is_trivially_copyable_v<MoveCommand>);

const config::Settings usual;

/// What a visitor does before and in one tick.
struct Deed {
  std::optional<Viewpoint> click;
  double look = 0;
  MoveInput input;
};

std::vector<Deed> random_deeds(RandomScenes& random) {
  std::vector<Deed> deeds(90);
  for (std::size_t tick = 0; tick < deeds.size(); ++tick) {
    const double roll = random.between(0, 1);
    if (tick == 0 || roll < 0.02) {
      deeds[tick].click = Viewpoint{random.point(6), at_height(random.point(6), 1.4)};
    } else if (roll < 0.08) {
      deeds[tick].look = random.between(-0.1, 0.1);
    } else if (roll < 0.09) {
      deeds[tick].input.forward = 1;
    }
  }
  return deeds;
}

// Returns the command that would tell a server of it.
MoveCommand act(FirstPersonRig& rig, const Deed& deed, const WalkableArea& area) {
  rig.look(deed.look, 0);
  const MoveState before = rig.state();
  if (deed.click) {
    rig.glide_to(*deed.click, area, usual);
  }
  rig.advance(tick_seconds, deed.input, area, usual);
  return {before.yaw, before.pitch, deed.input, deed.click,
          before.glide ? before.glide->looked : 0};
}

}  // namespace

TEST_CASE("a glide that is replayed from a saved state ends on the same bits") {
  check_at_random("by a fresh rig, and by the mover alone", [](RandomScenes& random) {
    std::vector<Footprint> boxes = random.boxes();
    boxes.resize(4);
    boxes.push_back(box(-2, 2, -2, 2, 0.25));
    const WalkableArea area = room(boxes, 6);
    const std::vector<Deed> deeds = random_deeds(random);
    FirstPersonRig rig;
    rig.place({at_height(area.nearest_clear(random.point(6), body).value(), 0)}, usual);
    rig.advance(0, {}, area, usual);
    std::vector<MoveState> states{rig.state()};
    std::vector<MoveCommand> commands;
    for (const Deed& deed : deeds) {
      commands.push_back(act(rig, deed, area));
      states.push_back(rig.state());
    }
    RC_ASSERT(states[1].glide.has_value());

    const auto saved = static_cast<std::size_t>(random.between(0, 40));
    FirstPersonRig fresh;
    fresh.restore(states[saved]);
    MoveState alone = states[saved];
    GlidePathCache cache;
    for (std::size_t tick = saved; tick < deeds.size(); ++tick) {
      act(fresh, deeds[tick], area);
      alone = tick % 16 == 0 ? move(alone, commands[tick], area, usual)
                             : move_cached(alone, commands[tick], area, usual, cache);
      RC_ASSERT(fresh.state() == states[tick + 1]);
      RC_ASSERT(alone == states[tick + 1]);
    }
  });
}

TEST_CASE("going back into a glide resumes it, and it still arrives once") {
  const WalkableArea area = room({});
  FirstPersonRig rig;
  rig.glide_to(viewpoint_facing({4, -4}, 0, 1.7), area, usual);
  rig.advance(0.2, {}, area, usual);
  const MoveState saved = rig.state();
  rig.glide_to(viewpoint_facing({-9, 0}, 0, 1.7), area, usual);
  rig.advance(0.2, {}, area, usual);
  rig.restore(saved);
  rig.advance(0.5, {}, area, usual);
  check_at(on_floor(rig.pose().position), 4, -4, 0);
  const std::vector<Arrival> arrivals = rig.take_arrivals();
  REQUIRE(arrivals.size() == 1);
  CHECK_FALSE(arrivals[0].cancelled);
}

TEST_CASE("a first-person view is restored exactly, also on top of a box") {
  const config::Settings tall = settings_with(config::Setting::sv_eye_height, 1.93);
  const WalkableArea area = room({box(1, 5, 1, 5, 0.9)});
  FirstPersonRig rig;
  rig.restore({.feet = GENERATE(glm::dvec3(-1.1, 0, 0.3), glm::dvec3(2.1, 0.9, 3.3)), .yaw = 2.7});
  rig.advance(0, {}, area, tall);
  const Pose saved = rig.pose();

  FirstPersonRig other;
  other.advance(0.123, {.forward = -1}, area, tall);
  other.restore_view(saved, area, tall);
  for (int frame = 0; frame < 9; ++frame) {
    CHECK(other.pose().position == saved.position);
    CHECK(other.pose().yaw == saved.yaw);
    other.advance(0.013, {}, area, tall);
  }
}

}  // namespace vitrine::camera
