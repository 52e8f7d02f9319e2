#include "shell/network/server/switchboard.hpp"

#include <vector>

#include "shell/network/limits.hpp"
#include "shell/room/limits.hpp"

namespace vitrine::shell::network {
namespace {

constexpr auto tick_period = Clock::duration(std::chrono::seconds(1)) / room::ticks_per_second;

}  // namespace

Switchboard::Switchboard(asio::io_context& context, Service& service, std::size_t most_peers)
    : service_(service), most_peers_(most_peers), timer_(context.get_executor()) {
  await_tick();
}

bool Switchboard::has_room_for(Access access) const {
  // Visitors cannot keep a presenter out.
  return !end_by_ &&
         peers_.size() < most_peers_ + (access == Access::visitor ? 0 : room::most_presenters);
}

PeerId Switchboard::add(std::shared_ptr<Peer> peer) {
  peers_[++last_id_].peer = std::move(peer);
  return last_id_;
}

void Switchboard::opened(PeerId id, Access access) {
  if (const auto found = peers_.find(id); found != peers_.end() && !end_by_) {
    found->second.is_served = true;
    service_.opened(id, access);
  }
}

void Switchboard::received(PeerId id, std::string_view message) {
  if (const auto found = peers_.find(id); found != peers_.end() && found->second.is_served) {
    service_.received(id, message);
  }
}

void Switchboard::ended(PeerId id) {
  if (const auto entry = peers_.extract(id); entry && entry.mapped().is_served) {
    service_.closed(id);
  }
}

void Switchboard::send(PeerId id, std::shared_ptr<const std::string> message) {
  if (const auto found = peers_.find(id); found != peers_.end() && found->second.is_served) {
    found->second.peer->send(std::move(message));
  }
}

void Switchboard::close(PeerId id) {
  if (const auto found = peers_.find(id); found != peers_.end() && found->second.is_served) {
    found->second.is_served = false;
    found->second.peer->close(end_by_.has_value());
  }
}

void Switchboard::end() {
  end_by_ = Clock::now() + limits::to_say_farewell;
  service_.ending(*this);
  for (const auto& [id, entry] : peers_) {
    close(id);
  }
}

// Each tick is waited for, even one that is overdue, so that sockets have their turn in between.
void Switchboard::await_tick() {
  timer_.expires_at(due_ += tick_period);
  timer_.async_wait([this](const ErrorCode& /*error*/) {
    if (!end_by_) {
      try {
        tick();
      } catch (...) {
        await_tick();
        throw;
      }
    } else if (peers_.empty() || Clock::now() > *end_by_) {
      for (const auto& [id, entry] : peers_) {
        entry.peer->drop();
      }
      return;
    }
    await_tick();
  });
}

void Switchboard::tick() {
  service_.tick(*this);
  const Clock::time_point now = Clock::now();
  if (now >= next_check_) {
    next_check_ = now + std::chrono::seconds(1);
    std::vector<PeerId> abandoned;
    for (const auto& [id, entry] : peers_) {
      entry.peer->check(now);
      // An exception has ended its last operation, so it cannot report its own end.
      if (entry.peer.use_count() == 1) {
        abandoned.push_back(id);
      }
    }
    for (const PeerId id : abandoned) {
      ended(id);
    }
  }
  // After a long stop, making up for every tick would only hold up the present.
  const auto behind = (now - due_) / tick_period;
  const auto left_out = behind > room::saved_ticks ? behind : 0;
  due_ += left_out * tick_period;
  ticks_ += 1 + left_out;
  late_ticks_ += (behind > 0 ? 1 : 0) + left_out;
}

}  // namespace vitrine::shell::network
