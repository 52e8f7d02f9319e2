#include "shell/room/client/prediction.hpp"

#include "shell/room/limits.hpp"

namespace vitrine::room {
namespace {

// `state`, with what the visitor alone decides taken from `own`.
camera::MoveState looking_as(camera::MoveState state, const camera::MoveState& own) {
  state.yaw = own.yaw;
  state.pitch = own.pitch;
  if (state.glide && own.glide) {
    state.glide->looked = own.glide->looked;
  }
  return state;
}

}  // namespace

void Prediction::reset() {
  body_ = {};
  scene_.reset();
  pending_.clear();
  sent_ = acknowledged_ = 0;
  acknowledged_scene_.clear();
  rig_state_.reset();
}

void Prediction::set_grounds(std::vector<Ground> grounds) {
  // Where a new wall puts the body is for the server to say.
  const camera::MoveState predicted = body_.state;
  body_.move_to(grounds);
  body_.state = predicted;
  grounds_ = std::move(grounds);
  grounds_changed_ = true;
  if (body_.ground == nullptr) {
    scene_.reset();
  }
}

bool Prediction::enter(std::string_view scene, const camera::Pose& eye) {
  if (scene_ == scene) {
    return false;
  }
  scene_ = scene;
  rig_state_.reset();
  issue({eye.yaw, eye.pitch, Command::Enter{*scene_}});
  return true;
}

void Prediction::issue(const Command& command) {
  body_.apply(command, grounds_);
  pending_.push_back({command, body_.state});
}

camera::MoveState Prediction::issue_tick(const Command& command) {
  constexpr std::size_t most_pending = std::size_t{600} * ticks_per_second;
  const camera::MoveState before = body_.state;
  camera::MoveState faced = before;
  faced.yaw = command.yaw;
  faced.pitch = command.pitch;
  body_.apply(command, grounds_);
  if (body_.state == faced || pending_.size() >= most_pending) {
    body_.state = before;
    return faced;
  }
  pending_.push_back({command, body_.state});
  return body_.state;
}

bool Prediction::notice(const camera::MoveState& now) {
  const std::optional<camera::MoveState> was =
      rig_state_ ? std::optional(looking_as(*rig_state_, now)) : std::nullopt;
  rig_state_ = now;
  if (was == now) {
    return false;
  }
  const bool placed = !was || was->feet != now.feet;
  if (placed && looking_as(body_.state, now) != now) {
    issue({now.yaw, now.pitch, Command::Teleport{now.feet}});
  }
  if (const std::optional<camera::GlideState>& glide = now.glide) {
    const bool fresh = glide->elapsed == 0;  // the visitor may have looked about since it was begun
    issue(
        {fresh ? glide->ends.yaw : now.yaw, fresh ? glide->ends.pitch : now.pitch,
         Command::Glide{{glide->ends.spot, glide->ends.target}, glide->seconds - glide->elapsed}});
  } else if (!placed) {
    issue({now.yaw, now.pitch, Command::Halt{}});
  }
  return placed;
}

void Prediction::correct(camera::FirstPersonRig& rig) {
  if (const camera::MoveState state = looking_as(body_.state, rig.state()); state != rig.state()) {
    rig.correct(state);
  }
  rig_state_ = rig.state();
}

void Prediction::drive(camera::FirstPersonRig& rig) {
  // A rig that has just been placed has still to find the height of its feet.
  if (body_.ground != nullptr && !notice(rig.state())) {
    correct(rig);
  }
}

std::optional<camera::MoveState> Prediction::tick(camera::FirstPersonRig& rig,
                                                  const camera::MoveInput& input) {
  walked_ = walked_ || input.moves();
  if (body_.ground == nullptr) {
    return std::nullopt;
  }
  notice(rig.state());
  correct(rig);
  const camera::MoveState& now = rig.state();
  rig_state_ =
      issue_tick({now.yaw, now.pitch, Command::Tick{input, now.glide ? now.glide->looked : 0}});
  return rig_state_;
}

void Prediction::face() {
  if (body_.ground != nullptr && rig_state_ &&
      (rig_state_->yaw != body_.state.yaw || rig_state_->pitch != body_.state.pitch)) {
    issue({rig_state_->yaw, rig_state_->pitch, Command::Face{}});
  }
}

bool Prediction::has_unsent() const {
  return sent_ < std::min(pending_.size(), command_window);
}

void Prediction::write_unsent(ByteWriter& writer) {
  writer.whole(acknowledged_ + sent_ + 1, 4);
  ByteWriter commands;
  std::uint8_t count = 0;
  for (; has_unsent() && count < UINT8_MAX && commands.bytes.size() < longest_visitor_message / 2;
       ++count) {
    write_command(commands, pending_[sent_++].command);
  }
  writer.whole(count, 1);
  writer.bytes += commands.bytes;
}

// Commands are pure, so a replay from the state that was predicted would change nothing.
void Prediction::reconcile(std::uint32_t number, const camera::MoveState& state) {
  expect(number >= acknowledged_ && number - acknowledged_ <= sent_,
         "a command is acknowledged that was not sent");
  for (; acknowledged_ < number; ++acknowledged_, --sent_, pending_.pop_front()) {
    acknowledged_state_ = pending_.front().predicted;
    if (const auto* enter = std::get_if<Command::Enter>(&pending_.front().command.deed)) {
      acknowledged_scene_ = enter->scene;
    }
  }
  const Ground* ground = number > 0 ? find_ground(grounds_, acknowledged_scene_) : nullptr;
  const bool agreed = state == acknowledged_state_;
  if (ground == nullptr || (!std::exchange(grounds_changed_, false) && agreed)) {
    return;
  }
  const camera::MoveState predicted = body_.state;
  body_ = {};
  body_.ground = ground;
  body_.state = acknowledged_state_ = state;
  for (Pending& each : pending_) {
    body_.apply(each.command, grounds_);
    each.predicted = body_.state;
  }
  corrections_ += body_.state != predicted ? 1 : 0;
}

}  // namespace vitrine::room
