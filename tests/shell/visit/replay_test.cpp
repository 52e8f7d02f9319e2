#include "shell/recording/replay.hpp"

#include "shell/process/script.hpp"
#include "shell/recording/body_state.hpp"
#include "tests/camera/course.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::shell {

TEST_CASE("a replay holds keys and axes for ticks") {
  const config::Settings museum;
  CHECK(
      parse_replay("w + LEFT+CROUCH 60; NONE 2; W+S+A+Q 1;side=0.5+Yaw=90+PITCH=-1rad 0", museum) ==
      std::vector<ReplayStep>{{{.forward = 1, .turn_left = 1, .crouch = true}, {}, {}, 60},
                              {.ticks = 2},
                              {{.right = -1}, {}, {}, 1},
                              {{.right = 0.5}, glm::radians(90.0), -1, 0}});
  const config::Settings classic(config::Profile::classic);
  CHECK(parse_replay("A+LEFT+E 1", classic).at(0).input == camera::MoveInput{0, 1, 1});
  for (const char* bad : {"W", "60", "W+ 60", "X 60", "W -1", "W 200000; W 200000", "SIDE=2 1",
                          "UP=1 1", "YAW= 1", "YAW=nan 1", "PITCH=2rad 1"}) {
    CHECK_THROWS_AS(parse_replay(bad, museum), CommandError);
  }
}

TEST_CASE("steps and states are written so that they read back to the bit") {
  const config::Settings settings(GENERATE(config::Profile::classic, config::Profile::arena));
  for (const camera::MoveCommand& command : camera::course_commands()) {
    const ReplayStep step{command.input, command.yaw, command.pitch * 1e-9, 3};
    REQUIRE(parse_replay(format_step(step, settings), settings) == std::vector{step});
  }
  for (camera::MoveState state : camera::run_course(settings)) {
    state.yaw = state.pitch = 0;
    REQUIRE(parse_body_state(format_body_state(state)) == state);
  }
  for (const char* bad : {"x", "w=1", "y=-1", "speed_x=1e9", "crouched=2"}) {
    CHECK_THROWS_AS(parse_body_state(bad), CommandError);
  }
}

}  // namespace vitrine::shell
