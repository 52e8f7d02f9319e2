// What comes in, and the order of a tick.
#include "shell/room/server/hall.hpp"

#include <fmt/format.h>

namespace vitrine::room {

Hall::Hall(std::size_t most_visitors)
    : most_visitors_(std::min<std::size_t>(most_visitors, UINT16_MAX - 2 * most_presenters)) {}

void Hall::send(ConnectionId to, std::string bytes) {
  deliveries_.push_back({to, std::make_shared<const std::string>(std::move(bytes))});
}

void Hall::broadcast(std::string bytes, bool presenters_only) {
  const Bytes shared = std::make_shared<const std::string>(std::move(bytes));
  for (const auto& member : members_) {
    if (member && member->connection && (member->presents() || !presenters_only)) {
      deliveries_.push_back({*member->connection, shared});
    }
  }
}

void Hall::set_grounds(std::vector<Ground> grounds, std::string_view revision) {
  for (Ground& ground : grounds) {
    ground.settings = movement_settings(ground.settings);
  }
  ByteWriter writer = start_message(MessageKind::grounds);
  writer.text(revision);
  write_grounds(writer, grounds);
  grounds_message_ = std::make_shared<const std::string>(std::move(writer.bytes));
  for (const auto& member : members_) {
    if (!member) {
      continue;
    }
    member->body.move_to(grounds);
    member->body_untold = true;
    member->update_figure();
    if (member->body.ground == nullptr) {
      roster_news_.insert(member->id);
    }
    if (member->connection) {
      deliveries_.push_back({*member->connection, grounds_message_});
    }
  }
  grounds_ = std::move(grounds);
}

void Hall::receive(ConnectionId connection, std::string_view message) {
  const auto found = callers_.find(connection);
  if (found == callers_.end()) {
    return;
  }
  Caller& caller = found->second;
  if (caller.role != Role::host && !caller.messages.has_one()) {
    dismiss(connection, "too_fast", "too many messages were sent");
    return;
  }
  caller.messages.spend(caller.role == Role::host ? 0 : 1);
  caller.heard_at = now_;
  try {
    expect(message.size() <=
               (caller.role == Role::visitor ? longest_visitor_message : longest_presenter_message),
           "a message is too long");
    ByteReader reader(message);
    const MessageKind kind = read_kind(reader);
    if (caller.member == nullptr) {
      expect(kind == MessageKind::note, "the first message must be a hello");
      greet(connection, read_note(reader.rest()));
    } else if (kind == MessageKind::moves) {
      caller.member->take_moves(reader);
    } else {
      expect(kind == MessageKind::note, "there is no such message");
      take_note(*caller.member, read_note(reader.rest()));
    }
  } catch (const Malformed& error) {
    dismiss(connection, "malformed", error.what());
  } catch (const Json::exception&) {
    dismiss(connection, "malformed", "a note lacks a member, or has one of the wrong type");
  }
}

void Hall::tick() {
  ++now_;
  for (auto& [connection, caller] : callers_) {
    caller.messages.tick();
  }
  if (now_ % ticks_per_second == 0) {
    drop_the_silent();
  }
  move_members();
  tell_news();
  send_snapshots();
}

// When a whole class glides at once, its routes are found over several ticks.
void Hall::move_members() {
  int searches = 4;
  const std::size_t first = first_to_move_;
  for (std::size_t count = 0; count < members_.size(); ++count) {
    const std::size_t at = (first + count) % members_.size();
    if (Member* member = members_[at].get()) {
      const Ground* const ground = member->body.ground;
      const int searches_before = searches;
      member->tick(grounds_, searches);
      if (searches != searches_before) {
        first_to_move_ = at + 1;
      }
      if (member->body.ground != ground) {
        roster_news_.insert(member->id);
      }
    }
  }
}

// However much changes, each kind of news goes out at a bounded rate.
void Hall::tell_news() {
  constexpr std::size_t few = 50;
  const bool crowded = callers_.size() > few;
  const auto every = [this](int ticks) { return now_ % ticks == 0; };
  if (every(ticks_per_snapshot) && std::exchange(state_news_, false) && leader_ != nullptr &&
      !leader_->state.empty()) {
    if (Json patch = state_patch(shown_, leader_->state); !patch.empty()) {
      apply_state_patch(shown_, patch);
      broadcast(write_note("state", {{"patch", std::move(patch)}}));
    }
  }
  if (!every(crowded ? ticks_per_second / 4 : 1)) {
    return;
  }
  if (!roster_news_.empty() && every(crowded ? ticks_per_second / 2 : ticks_per_snapshot)) {
    Json rows = Json::array();
    for (const VisitorId id : std::exchange(roster_news_, {})) {
      const Member* member = members_[id - 1].get();
      rows.push_back(member != nullptr && member->connection ? roster_row(*member)
                                                             : Json::array({id}));
    }
    broadcast(write_note("roster", {{"rows", std::move(rows)}}));
  }
  if (poll_ && std::exchange(answers_news_, false)) {
    broadcast(write_note("answers", {{"answers", poll_->named_results()}}), true);
  }
  if (every(crowded ? 3 * ticks_per_second : ticks_per_second / 4) &&
      std::exchange(results_news_, false)) {
    broadcast(results_note());
  }
}

Json Hall::visitors() const {
  Json all = Json::array();
  for (const auto& member : members_) {
    if (member && member->connection && member->role != Role::host) {
      const glm::dvec2 spot = member->claimed.stance == Stance::orbit
                                  ? member->spot
                                  : camera::on_floor(member->body.state.feet);
      all.push_back({{"name", member->name},
                     {"scene", member->scene()},
                     {"x", spot.x},
                     {"z", spot.y},
                     {"following", member->following},
                     {"presenter", member->presents()},
                     {"hash", fmt::format("{:016x}", camera::state_hash(member->body.state))}});
    }
  }
  return all;
}

}  // namespace vitrine::room
