#pragma once

#include <deque>
#include <optional>

#include "shell/room/authority.hpp"
#include "shell/room/protocol/messages.hpp"
#include "shell/room/protocol/notes.hpp"
#include "shell/room/server/allowance.hpp"

namespace vitrine::room {

/// Somebody who has joined, and who is here or may return.
struct Member {
  VisitorId id = 0;
  std::uint64_t serial = 0;  // unlike the id, it is never used again
  Role role = Role::visitor;
  std::string name;
  std::string token;
  std::optional<ConnectionId> connection;
  std::uint64_t left_at = 0;  // a tick
  bool following = false;
  Json state = Json::object();  // a presenter's own

  Body body;
  std::deque<Command> waiting;
  std::uint32_t applied = 0;  // the number of the latest command, from 1 on each connection
  bool body_untold = false;
  Allowance ticks{ticks_per_second, saved_ticks};
  Allowance travels{travels_per_second, travel_burst};

  Posture claimed;
  std::string figure;                 // the id and posture, as every snapshot has them
  glm::dvec2 spot{0};                 // of that figure's head
  std::vector<VisitorId> neighbours;  // nearest first
  std::size_t next_stranger = 0;      // where the round of the others goes on

  bool presents() const { return role != Role::visitor; }
  bool is_seen() const { return connection && body.ground != nullptr; }
  std::string_view scene() const {
    return body.ground != nullptr ? std::string_view(body.ground->scene) : "";
  }

  /// Reads the rest of a message of moves. It throws Malformed.
  void take_moves(ByteReader& reader);
  /// Carries out the commands that are due in this tick. Each glide or teleport takes one of
  /// `searches`, which everyone shares.
  void tick(std::span<const Ground> grounds, int& searches);
  void update_figure();
};

}  // namespace vitrine::room
