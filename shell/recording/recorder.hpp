#pragma once

#include <filesystem>

#include "camera/first_person_rig.hpp"
#include "shell/recording/replay.hpp"

namespace vitrine::shell {

/// Turns a first-person visit into a console script that ends on the same state, to the bit.
/// Walking is kept as the input of each tick. Wherever the body got to by other means, such as a
/// glide or another mode, the script sets its state.
class Recorder {
 public:
  /// The file must be new, and is made at the first save. Throws CommandError.
  explicit Recorder(std::filesystem::path file);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  /// Saves what `save` has not, so that closing the window loses nothing.
  ~Recorder();

  /// Call it after each `advance` of the rig.
  void follow(const camera::FirstPersonRig& rig, std::string_view scene,
              const config::Settings& settings);
  /// Writes the script so far. Throws CommandError, and can then be tried again.
  void save();

  const std::filesystem::path& file() const { return file_; }
  std::int64_t ticks() const { return ticks_; }
  /// What the script ends on.
  const camera::MoveState& state() const { return latest_; }

 private:
  void follow_settings(const config::Settings& settings);
  /// The step that takes the script's body to `state`, with no ticks.
  ReplayStep arrive_at(const camera::MoveState& state);
  void add_step(const ReplayStep& step);
  void end_replay();
  void add_command(const std::string& command);

  std::filesystem::path file_;
  std::string script_;
  std::vector<ReplayStep> steps_;  // of a `sim replay` that is not in the script yet
  int step_ticks_ = 0;
  std::int64_t ticks_ = 0;
  bool made_ = false;
  bool saved_ = false;
  camera::MoveState latest_;
  // What a replay of all that would have come to.
  std::optional<std::string> scene_;
  std::optional<config::Settings> settings_;
  std::optional<camera::MoveState> replayed_;
};

}  // namespace vitrine::shell
