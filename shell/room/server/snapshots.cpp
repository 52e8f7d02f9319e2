// What each client is told of its own body and of the others. A snapshot's size does not grow with
// the crowd: it has the leader and the nearest few, and the rest take turns.
#include <algorithm>

#include "shell/room/server/hall.hpp"

namespace vitrine::room {
namespace {

constexpr std::size_t most_neighbours = 24;
constexpr std::size_t bytes_for_neighbours = 480;
constexpr std::size_t bytes_for_figures = 800;

}  // namespace

// Each tick serves a quarter of the clients, so that the work is even.
void Hall::send_snapshots() {
  std::map<const Ground*, std::vector<const Member*>> seen_in;
  for (const auto& member : members_) {
    if (member && member->is_seen()) {
      seen_in[member->body.ground].push_back(member.get());
    }
  }
  for (const auto& member : members_) {
    if (!member || !member->connection || (now_ + member->id) % ticks_per_snapshot != 0) {
      continue;
    }
    const std::vector<const Member*>& seen = seen_in[member->body.ground];
    if ((now_ + member->id) % ticks_per_second == 0) {
      find_neighbours(*member, seen);
    }
    send(*member->connection, snapshot_for(*member, seen));
    member->body_untold = false;
  }
}

void Hall::find_neighbours(Member& member, std::span<const Member* const> seen) const {
  std::vector<std::pair<double, VisitorId>> others;
  others.reserve(seen.size());
  for (const Member* other : seen) {
    if (other != &member && other != leader_) {
      const glm::dvec2 apart = other->spot - member.spot;
      others.emplace_back(glm::dot(apart, apart), other->id);
    }
  }
  const std::size_t count = std::min(others.size(), most_neighbours);
  std::ranges::partial_sort(others, others.begin() + static_cast<std::ptrdiff_t>(count));
  member.neighbours.clear();
  for (std::size_t at = 0; at < count; ++at) {
    member.neighbours.push_back(others[at].second);
  }
}

std::string Hall::snapshot_for(Member& member, std::span<const Member* const> seen) const {
  const auto is_in_sight = [&](const Member* other) {
    return other != nullptr && other != &member && other->is_seen() &&
           other->body.ground == member.body.ground;
  };
  ByteWriter writer = start_message(MessageKind::snapshot);
  writer.bytes.reserve(2 * bytes_for_figures);
  writer.whole(now_, 4);
  writer.whole(member.body_untold ? 1 : 0, 1);
  if (member.body_untold) {
    writer.whole(member.applied, 4);
    write_move_state(writer, member.body.state);
  }
  write_beam(writer, is_in_sight(leader_) ? leader_->claimed.pointer : std::nullopt);

  const std::size_t start = writer.bytes.size();
  if (is_in_sight(leader_)) {
    writer.bytes += leader_->figure;
  }
  auto unsent = member.neighbours.begin();
  for (; unsent != member.neighbours.end() && writer.bytes.size() < start + bytes_for_neighbours;
       ++unsent) {
    if (const Member* other = members_[*unsent - 1].get(); other != leader_ && is_in_sight(other)) {
      writer.bytes += other->figure;
    }
  }
  for (std::size_t left = seen.size(); left > 0 && writer.bytes.size() < start + bytes_for_figures;
       --left) {
    const Member* other = seen[member.next_stranger++ % seen.size()];
    if (other != &member && other != leader_ &&
        std::find(member.neighbours.begin(), unsent, other->id) == unsent) {
      writer.bytes += other->figure;
    }
  }
  return std::move(writer.bytes);
}

}  // namespace vitrine::room
