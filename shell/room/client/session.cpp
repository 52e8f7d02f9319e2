// A session's connection, its frame, and what it reports.
#include "shell/room/session.hpp"

#include <numeric>

#include <fmt/format.h>

#include "shell/room/client/courtesy.hpp"
#include "shell/room/client/session_parts.hpp"
#include "shell/room/limits.hpp"

namespace vitrine::room {

Session::Parts::Parts(std::string own_name, std::string own_token)
    : name(std::move(own_name)),
      token(std::move(own_token)),
      redial((std::accumulate(token.begin(), token.end(), 0) & 63) / 64.0) {}

void Session::Parts::lose_connection() {
  if (stage == Stage::ended) {
    return;
  }
  if (std::exchange(stage, Stage::apart) == Stage::joined) {
    followed_when_lost = follower.is_on();
    events.push_back({{"event", "dropped"}});
  }
  redial.lost();
  outgoing.clear();
  prediction->reset();
  crowd = {};
}

void Session::Parts::end(const std::string& reason, const std::string& text) {
  if (std::exchange(stage, Stage::ended) == Stage::ended) {
    return;
  }
  prediction->reset();
  crowd = {};
  follower.turn(false);
  question = answered = results = nullptr;
  ended = reason;
  events.push_back({{"event", "ended"}, {"reason", reason}, {"text", text}});
}

void Session::Parts::turn_following(bool on) {
  on = on && !leads();
  if (on != follower.is_on()) {
    events.push_back({{"event", "following"}, {"on", on}});
  }
  follower.turn(on);
}

void Session::Parts::attend(double seconds, const Presence& presence) {
  const Stance now = presence.walker != nullptr ? Stance::on_foot
                     : presence.body != nullptr ? Stance::headset
                                                : Stance::orbit;
  scene = presence.scene;
  if (prediction->take_walked() && follower.is_on()) {
    turn_following(false);
    if (stage == Stage::joined) {
      request("follow", {{"on", false}});
    }
  }
  const bool entered = stage == Stage::joined && prediction->enter(scene, presence.eye);
  if (std::exchange(stance, now) != now || entered) {
    prediction->let_go_of_rig();
    footsteps = {};
  }
  if (presence.walker != nullptr) {
    presence.walker->drive_by(prediction);
    prediction->drive(*presence.walker);
  } else if (presence.body != nullptr) {
    if (const auto feet = footsteps.advance(seconds, presence.eye, *presence.body, *prediction)) {
      events.push_back({{"event", "place"},
                        {"x", feet->x},
                        {"y", presence.eye.position.y},
                        {"z", feet->z},
                        {"yaw", presence.eye.yaw}});
    }
  }
  follower.lead(seconds, {scene, stance, presence.eye}, events);

  // On foot, the server knows where the head is.
  ByteWriter writer;
  write_posture(writer, stance == Stance::on_foot
                            ? Posture{stance}
                            : Posture{stance, presence.eye, 0, presence.hands});
  write_beam(writer, leads() ? presence.pointer : std::nullopt);
  posture = std::move(writer.bytes);
}

void Session::Parts::pass_time(double seconds) {
  redial.advance(seconds);
  crowd.advance(seconds);
  if (redial.is_hopeless()) {
    end("unreachable", "the host cannot be reached");
  } else if (redial.is_dead()) {
    lose_connection();
  }
  until_sending -= seconds;
  if (stage != Stage::joined || until_sending > 0) {
    return;
  }
  until_sending = std::max(until_sending + ticks_per_snapshot * camera::tick_seconds, 0.0);
  prediction->face();
  while (prediction->has_unsent() || posture != sent_posture) {
    send_moves();
  }
  if (!follower.is_catching_up() || stance == Stance::headset) {
    presentation.send(outgoing, events);
  }
}

void Session::Parts::send_moves() {
  ByteWriter writer = start_message(MessageKind::moves);
  prediction->write_unsent(writer);
  if (posture != sent_posture) {
    writer.bytes += sent_posture = posture;
  }
  outgoing.push_back(std::move(writer.bytes));
  snapshots_unanswered = 0;
}

Session::Session(std::string name, std::string token)
    : parts_(std::make_unique<Parts>(std::move(name), std::move(token))) {}

Session::~Session() = default;

bool Session::take_dial() {
  return parts_->stage == Parts::Stage::apart && parts_->redial.take_dial();
}

void Session::connected() {
  Parts& parts = *parts_;
  if (parts.stage == Parts::Stage::ended) {
    return;
  }
  if (parts.stage != Parts::Stage::apart) {
    parts.lose_connection();
  }
  parts.stage = Parts::Stage::greeting;
  parts.redial.heard();
  parts.outgoing = {write_note("hello", {{"version", protocol_version},
                                         {"name", plain_line(parts.name, longest_name)},
                                         {"token", parts.token}})};
}

void Session::disconnected() {
  parts_->lose_connection();
}

std::vector<std::string> Session::take_outgoing() {
  return std::exchange(parts_->outgoing, {});
}

void Session::advance(double seconds, const Presence& presence) {
  parts_->attend(seconds, presence);
  advance(seconds);
}

void Session::advance(double seconds) {
  parts_->pass_time(seconds);
}

std::vector<Json> Session::take_events() {
  return std::exchange(parts_->events, {});
}

std::vector<Figure> Session::figures(const camera::Pose& eye, std::span<const Piece> pieces) const {
  const Ground* ground = parts_->prediction->ground();
  if (ground == nullptr) {
    return {};
  }
  std::vector<Figure> nearest = parts_->crowd.figures(*ground, parts_->leader, eye);
  fade_figures(nearest, eye, pieces);
  return nearest;
}

Json Session::status() const {
  const Parts& parts = *parts_;
  return {{"connected", is_connected()},
          {"ended", parts.ended},
          {"name", parts.name},
          {"presenter", parts.presenter},
          {"leading", parts.leads()},
          {"following", is_following()},
          {"invited", parts.follower.is_invited()},
          {"pending", parts.prediction->pending()},
          {"corrections", parts.prediction->corrections()},
          {"hash", fmt::format("{:016x}", camera::state_hash(parts.prediction->state()))},
          {"revision", parts.revision.value_or("")},
          {"locked", parts.locked},
          {"gathered", parts.gathered},
          {"present", is_connected() ? parts.crowd.count_present() + 1 : 0},
          {"question", parts.question},
          {"answered", parts.answered},
          {"results", parts.results}};
}

Json Session::roster() const {
  Json all = Json::array();
  for (const auto& [id, person] : parts_->crowd.people()) {
    if (!person.is_present()) {
      continue;
    }
    all.push_back({{"name", person.name},
                   {"scene", person.scene},
                   {"following", person.following},
                   {"presenter", person.presenter}});
  }
  return all;
}

bool Session::is_connected() const {
  return parts_->stage == Parts::Stage::joined;
}

bool Session::is_presenter() const {
  return parts_->presenter;
}

bool Session::is_following() const {
  return parts_->follower.is_on();
}

}  // namespace vitrine::room
