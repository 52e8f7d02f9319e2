// This file is built twice, with the mover optimised and not. A change to how anybody moves changes
// the hashes, and makes old recordings end elsewhere.
#include <algorithm>

#include "tests/camera/course.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::camera {

TEST_CASE("each profile ends the course on its pinned hash") {
  const auto hash_of = [](config::Profile profile) {
    return state_hash(run_course(config::Settings(profile)).back());
  };
  CHECK(hash_of(config::Profile::museum) == 0xad9bf8e03164b553);
  CHECK(hash_of(config::Profile::classic) == 0x49e7d0bed3eb96b3);
  CHECK(hash_of(config::Profile::arena) == 0x80453e973f44cc90);
}

TEST_CASE("the course uses every move of the arena") {
  const std::vector<MoveState> states = run_course(config::Settings(config::Profile::arena));
  const auto ever = [&](auto happened) { return std::ranges::any_of(states, happened); };
  CHECK(ever(&MoveState::sliding));
  CHECK(ever(&MoveState::climbing));
  CHECK(ever([](const MoveState& state) { return state.kicked_wall.x != 0; }));
  CHECK(ever([](const MoveState& state) { return state.grounded && state.feet.y == 0.25; }));
}

}  // namespace vitrine::camera
