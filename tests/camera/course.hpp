#pragma once

#include <cstdint>
#include <vector>

#include "camera/mover.hpp"
#include "camera/pose.hpp"

// A fixed walk that uses every move, made without the library's random numbers or trigonometry.
namespace vitrine::camera {

inline WalkableArea obstacle_course() {
  return {Extent().grown(9),
          {{{0, 3}, {2, 1}, 0, 0.25},
           {{0, 3.5}, {1, 0.5}, 0, 0.5},
           {{-5, 0}, {1.5, 2}, 0.4, 1},
           {{5, -3}, {1, 2}, -1.1, 2.2},
           {{0, -5}, {3, 0.1}, 2.5, 6},
           {{5, 5}, {1, 1}, 0.7, 1, true}},
          5};
}

/// Each is held for a sixth of a second, and its facing is a turn of the mouse before it.
inline std::vector<MoveCommand> course_commands() {
  std::uint32_t seed = 7;
  const auto roll = [&](std::uint32_t sides) {
    seed = seed * 1664525 + 1013904223;
    return static_cast<int>((seed >> 16) % sides);
  };
  std::vector<MoveCommand> commands(600);
  for (MoveCommand& command : commands) {
    command = {(roll(101) - 50) / 70.0,
               (roll(21) - 10) / 300.0,
               {roll(5) > 0 ? 1 : -0.6, (roll(5) - 2) / 3.0, (roll(3) - 1) / 2.0, roll(2) == 0,
                roll(4) == 0, roll(5) == 0}};
  }
  return commands;
}

inline constexpr int ticks_in_command = 10;

/// The state after every tick.
inline std::vector<MoveState> run_course(const config::Settings& settings) {
  const WalkableArea area = obstacle_course();
  std::vector<MoveState> states;
  MoveState state;
  for (const MoveCommand& command : course_commands()) {
    state.yaw = wrap_angle(state.yaw + command.yaw);
    state.pitch += command.pitch;
    for (int tick = 0; tick < ticks_in_command; ++tick) {
      state = move(state, {state.yaw, state.pitch, command.input}, area, settings);
      states.push_back(state);
    }
  }
  return states;
}

}  // namespace vitrine::camera
