// Who comes in, who goes, and who returns.
#include <fmt/format.h>

#include "config/names.hpp"
#include "shell/room/server/hall.hpp"

namespace vitrine::room {
namespace {

constexpr std::string_view host_has_left = "the host has ended the visit";

}  // namespace

void Hall::open(ConnectionId connection, Role role) {
  callers_.try_emplace(connection, Caller{role, now_});
  if (ended_) {
    dismiss(connection, "host_left", host_has_left);
  }
}

void Hall::close(ConnectionId connection) {
  const auto caller = callers_.extract(connection);
  if (Member* member = caller ? caller.mapped().member : nullptr) {
    member->connection.reset();
    member->left_at = now_;
    member->waiting.clear();
    roster_news_.insert(member->id);
  }
}

void Hall::dismiss(ConnectionId connection, std::string_view reason, std::string_view text) {
  send(connection, write_note("goodbye", {{"reason", reason}, {"text", text}}));
  deliveries_.back().last = true;
  close(connection);
}

void Hall::end() {
  ended_ = true;
  while (!callers_.empty()) {
    dismiss(callers_.begin()->first, "host_left", host_has_left);
  }
}

void Hall::greet(ConnectionId connection, const Json& hello) {
  expect(hello.at("is") == "hello", "the first message must be a hello");
  if (const std::uint32_t version = count_in(hello.at("version")); version != protocol_version) {
    dismiss(connection, "version",
            fmt::format("the host speaks version {} of the protocol, and this is version {}; use "
                        "the same release of Vitrine, or a browser",
                        protocol_version, version));
    return;
  }
  const std::string token = hello.at("token");
  expect(token.size() >= 16 && token.size() <= 64, "a token has 16 to 64 characters");
  if (removed_tokens_.contains(token)) {
    dismiss(connection, "removed", "the presenter has removed you from the visit");
    return;
  }
  const auto known = std::ranges::find_if(
      members_, [&, role = callers_.at(connection).role](const std::unique_ptr<Member>& member) {
        return member && member->token == token && member->role == role;
      });
  const bool returned = known != members_.end();
  Member* member = returned ? known->get() : admit(connection, hello);
  if (member == nullptr) {
    return;
  }
  if (member->connection) {
    dismiss(*member->connection, "replaced", "this visit has gone on in another window");
  }
  callers_.at(connection).member = member;
  member->connection = connection;
  welcome(*member, returned);
}

Member* Hall::admit(ConnectionId connection, const Json& hello) {
  const Role role = callers_.at(connection).role;
  const std::string name = hello.at("name");
  if (locked_ && role == Role::visitor) {
    dismiss(connection, "locked", "the presenter has closed the visit to newcomers");
    return nullptr;
  }
  if (!make_room(role)) {
    dismiss(connection, "full",
            role == Role::visitor
                ? fmt::format("the visit is full, with {} visitors", most_visitors_)
                : fmt::format("the visit already has {} presenters", most_presenters));
    return nullptr;
  }
  auto member = std::make_unique<Member>();
  member->serial = ++last_serial_;
  member->role = role;
  member->token = hello.at("token");
  member->following = gathered_ || member->presents();
  auto place = std::find(members_.begin(), members_.end(), nullptr);
  if (place == members_.end()) {
    place = members_.insert(place, nullptr);
  }
  member->id = static_cast<VisitorId>(place - members_.begin() + 1);
  rename(*member, name);
  *place = std::move(member);
  return place->get();
}

// A place is kept for one who has dropped out only until somebody else needs it.
bool Hall::make_room(Role role) {
  std::size_t taken = 0;
  Member* longest_away = nullptr;
  for (const auto& member : members_) {
    if (member && member->role == role) {
      ++taken;
      if (!member->connection &&
          (longest_away == nullptr || member->left_at < longest_away->left_at)) {
        longest_away = member.get();
      }
    }
  }
  if (taken < (role == Role::visitor ? most_visitors_ : most_presenters)) {
    return true;
  }
  if (longest_away != nullptr) {
    forget(*longest_away);
  }
  return longest_away != nullptr;
}

void Hall::rename(Member& member, std::string_view wanted) {
  std::set<std::string> taken;
  for (const auto& other : members_) {
    if (other && other.get() != &member) {
      taken.insert(config::lower_case(other->name));
    }
  }
  std::string name = plain_line(wanted, longest_name);
  const bool numbered = name.empty() && !member.presents();
  if (name.empty()) {
    name = numbered ? "Visitor" : "Presenter";
  }
  member.name = numbered ? name + " 1" : name;
  for (int number = 2; taken.contains(config::lower_case(member.name)); ++number) {
    const std::string suffix = fmt::format(" {}", number);
    member.name = plain_line(name, longest_name - suffix.size()) + suffix;
  }
  roster_news_.insert(member.id);
}

Json Hall::roster_row(const Member& member) const {
  return Json::array({member.id, member.name, member.scene(), member.following, member.presents()});
}

void Hall::welcome(Member& member, bool returned) {
  const ConnectionId to = *member.connection;
  member.applied = 0;
  member.body_untold = false;
  member.state = Json::object();
  member.neighbours.clear();
  roster_news_.insert(member.id);
  send(to, write_note("welcome", {{"version", protocol_version},
                                  {"id", member.id},
                                  {"name", member.name},
                                  {"presenter", member.presents()},
                                  {"returned", returned},
                                  {"following", member.following},
                                  {"state", shown_}}));
  if (grounds_message_) {
    deliveries_.push_back({to, grounds_message_});
  }
  Json rows = Json::array();
  for (const auto& other : members_) {
    if (other && other->connection) {
      rows.push_back(roster_row(*other));
    }
  }
  send(to, write_note("roster", {{"rows", std::move(rows)}}));
  send(to, question_note(poll_ ? poll_->answer_of(member.serial) : Json()));
  send(to, results_note());
  answers_news_ = answers_news_ || member.presents();
  if (member.presents() && &member != leader_ && !is_led_in_person()) {
    give_lead(&member);
  } else {
    send(to, room_note());
  }
}

void Hall::forget(Member& member) {
  const bool led = &member == leader_;
  roster_news_.insert(member.id);
  members_[member.id - 1].reset();
  if (led) {
    leader_ = nullptr;
    const auto next = std::ranges::find_if(members_, [](const std::unique_ptr<Member>& other) {
      return other && other->presents() && other->connection;
    });
    give_lead(next != members_.end() ? next->get() : nullptr);
  }
}

void Hall::drop_the_silent() {
  const auto is_older = [this](std::uint64_t tick, std::uint64_t seconds) {
    return now_ - tick > seconds * ticks_per_second;
  };
  std::vector<ConnectionId> silent;
  for (const auto& [connection, caller] : callers_) {
    if (caller.role != Role::host &&
        is_older(caller.heard_at,
                 caller.member != nullptr ? seconds_of_silence : seconds_to_say_hello)) {
      silent.push_back(connection);
    }
  }
  for (const ConnectionId connection : silent) {
    dismiss(connection, "silent", "nothing was heard for too long");
  }
  for (const auto& member : members_) {
    if (member && !member->connection && is_older(member->left_at, seconds_to_return)) {
      forget(*member);
    }
  }
}

}  // namespace vitrine::room
