#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "shell/room/server/member.hpp"
#include "shell/room/server/poll.hpp"

namespace vitrine::room {

/// All that an Authority knows. Its public calls are the Authority's.
class Hall {
 public:
  explicit Hall(std::size_t most_visitors);

  // hall.cpp
  void set_grounds(std::vector<Ground> grounds, std::string_view revision);
  void receive(ConnectionId connection, std::string_view message);
  void tick();
  std::vector<Delivery> take_deliveries() { return std::exchange(deliveries_, {}); }
  Json visitors() const;

  // doors.cpp
  void open(ConnectionId connection, Role role);
  void close(ConnectionId connection);
  void end();

 private:
  using Bytes = std::shared_ptr<const std::string>;
  struct Caller {
    Role role = Role::visitor;
    std::uint64_t heard_at = 0;
    Member* member = nullptr;  // once it has said hello
    Allowance messages{messages_per_second, message_burst};
  };

  // hall.cpp
  void send(ConnectionId to, std::string bytes);
  void broadcast(std::string bytes, bool presenters_only = false);
  void move_members();
  void tell_news();

  // doors.cpp
  void greet(ConnectionId connection, const Json& hello);
  Member* admit(ConnectionId connection, const Json& hello);
  bool make_room(Role role);
  void rename(Member& member, std::string_view wanted);
  void welcome(Member& member, bool returned);
  void dismiss(ConnectionId connection, std::string_view reason, std::string_view text);
  void forget(Member& member);
  void drop_the_silent();
  Json roster_row(const Member& member) const;

  // orders.cpp
  void take_note(Member& member, const Json& note);
  void take_order(Member& presenter, const std::string& is, const Json& note);
  void take_state(Member& presenter, const Json& patch);
  void set_following(Member& member, bool on);
  void call_everyone(Member& presenter, bool gather);
  void remove(const Member& presenter, const std::string& name);
  void give_lead(Member* presenter);
  bool is_led_in_person() const;
  std::string room_note() const;
  std::string question_note(Json answered = {}) const;
  std::string results_note() const;

  // snapshots.cpp
  void send_snapshots();
  void find_neighbours(Member& member, std::span<const Member* const> seen) const;
  std::string snapshot_for(Member& member, std::span<const Member* const> seen) const;

  std::size_t most_visitors_;
  std::uint64_t now_ = 0;  // in ticks
  std::vector<Delivery> deliveries_;
  std::unordered_map<ConnectionId, Caller> callers_;
  std::vector<std::unique_ptr<Member>> members_;  // at their id less one; null where it is free
  std::uint64_t last_serial_ = 0;
  std::set<std::string> removed_tokens_;
  std::set<VisitorId> roster_news_;
  std::size_t first_to_move_ = 0;
  bool locked_ = false;
  bool gathered_ = true;
  bool ended_ = false;

  std::vector<Ground> grounds_;
  Bytes grounds_message_;

  Member* leader_ = nullptr;
  Json shown_ = Json::object();  // the leader's state, as everyone has been told it
  bool state_news_ = false;

  std::optional<Poll> poll_;
  std::uint32_t questions_ = 0;
  bool asking_ = false;
  bool showing_results_ = false;
  bool answers_news_ = false;
  bool results_news_ = false;
};

}  // namespace vitrine::room
