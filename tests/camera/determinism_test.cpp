#include <algorithm>
#include <numbers>

#include "camera/first_person_rig.hpp"
#include "camera/trigonometry.hpp"
#include "tests/camera/course.hpp"
#include "tests/camera/scenes.hpp"

namespace vitrine::camera {

TEST_CASE("our own trigonometry agrees with the system's") {
  double worst = 0;
  for (int i = -20'000; i <= 20'000; ++i) {
    const double angle = i * 0.0007;
    const auto [sine, cosine] = sine_cosine(angle);
    worst = std::max({worst, std::abs(sine - std::sin(angle)), std::abs(cosine - std::cos(angle)),
                      std::abs(arc_tangent(sine * 3, cosine) - std::atan2(sine * 3, cosine))});
  }
  CHECK(worst < 1e-15);
  CHECK(ahead_of(std::numbers::pi / 2) == glm::dvec2(1, 0));
  CHECK(ahead_of(std::numbers::pi) == glm::dvec2(0, -1));
  CHECK(arc_tangent(0, -2) == std::numbers::pi);
}

TEST_CASE("the course ends on the same bits at any frame rate") {
  const config::Settings arena(config::Profile::arena);
  const WalkableArea area = obstacle_course();
  const int rate = GENERATE(6, 24, 60, 90, 144, 240);
  FirstPersonRig rig;
  for (const MoveCommand& command : course_commands()) {
    rig.look(command.yaw, command.pitch);
    for (int frame = 0; frame < rate / 6; ++frame) {
      rig.advance(1.0 / rate, command.input, area, arena);
    }
  }
  CHECK(state_hash(rig.state()) == state_hash(run_course(arena).back()));
}

TEST_CASE("going back to any state and applying the later inputs again ends on the same bits") {
  const config::Settings arena(config::Profile::arena);
  const WalkableArea area = obstacle_course();
  FirstPersonRig rig;
  std::vector<WalkedTick> history;
  for (const MoveCommand& command : course_commands()) {
    rig.look(command.yaw, command.pitch);
    rig.advance(0.0371, command.input, area, arena);
    history.insert(history.end(), rig.walked().begin(), rig.walked().end());
  }
  const MoveState end = rig.state();
  for (std::size_t start = 0; start < history.size(); start += 37) {
    rig.restore(history[start].from);
    for (const WalkedTick& tick : std::span(history).subspan(start)) {
      rig.face(tick.from.yaw, tick.from.pitch);
      rig.advance(tick_seconds, tick.input, area, arena);
    }
    REQUIRE(rig.state() == end);
  }
}

}  // namespace vitrine::camera
