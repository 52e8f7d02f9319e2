#pragma once

#include <deque>
#include <optional>

#include "camera/first_person_rig.hpp"
#include "shell/room/protocol/messages.hpp"

namespace vitrine::room {

/// A client's copy of its own body. It runs each command at once, and keeps it until the server
/// has acknowledged it. As a rig's driver, it turns all that the rig does into commands.
class Prediction final : public camera::RigDriver {
 public:
  /// Forgets the body and all commands. Until `enter`, a rig walks by itself.
  void reset();
  void set_grounds(std::vector<Ground> grounds);
  /// True if the body was not in that scene already, and so now stands at its start.
  bool enter(std::string_view scene, const camera::Pose& eye);

  void issue(const Command& command);
  /// One that moves nothing is not sent, so a visitor at rest costs nothing.
  camera::MoveState issue_tick(const Command& command);

  /// Once a frame: notices what was done to the rig between ticks, and passes on any correction.
  void drive(camera::FirstPersonRig& rig);
  void let_go_of_rig() { rig_state_.reset(); }
  std::optional<camera::MoveState> tick(camera::FirstPersonRig& rig,
                                        const camera::MoveInput& input) override;
  /// Whether the visitor has walked since the last call.
  bool take_walked() { return std::exchange(walked_, false); }

  /// Sends the rig's facing, if no tick has done so.
  void face();
  bool has_unsent() const;
  /// The number of the first, how many there are, and as many as fit in one message.
  void write_unsent(ByteWriter& writer);
  /// The server's state after the command of that number. It throws Malformed.
  void reconcile(std::uint32_t number, const camera::MoveState& state);

  const camera::MoveState& state() const { return body_.state; }
  const Ground* ground() const { return body_.ground; }
  std::size_t pending() const { return pending_.size(); }
  int corrections() const { return corrections_; }

 private:
  struct Pending {
    Command command;
    camera::MoveState predicted;
  };

  /// True if the rig has been placed.
  bool notice(const camera::MoveState& now);
  void correct(camera::FirstPersonRig& rig);

  std::vector<Ground> grounds_;
  Body body_;
  std::optional<std::string> scene_;  // as of the latest command
  std::deque<Pending> pending_;
  std::size_t sent_ = 0;  // of those
  std::uint32_t acknowledged_ = 0;
  camera::MoveState acknowledged_state_;
  std::string acknowledged_scene_;
  bool grounds_changed_ = false;  // since the pending commands were last run
  int corrections_ = 0;
  std::optional<camera::MoveState> rig_state_;  // as it was last seen
  bool walked_ = false;
};

}  // namespace vitrine::room
