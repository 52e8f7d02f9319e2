// The notes of visitors, and the orders of presenters.
#include "config/names.hpp"
#include "shell/room/server/hall.hpp"

namespace vitrine::room {

void Hall::take_note(Member& member, const Json& note) {
  const std::string is = note.at("is");
  if (is == "follow") {
    set_following(member, note.at("on"));
    if (member.presents() && !member.following) {
      give_lead(&member);
    }
  } else if (is == "answer") {
    if (asking_ && poll_->answer(member.serial, member.name, note)) {
      answers_news_ = true;
      results_news_ = showing_results_;
    }
  } else if (is == "rename") {
    callers_.at(*member.connection).messages.spend(messages_in_a_rename - 1);
    rename(member, note.at("name").get<std::string>());
    if (poll_ && poll_->rename(member.serial, member.name)) {
      answers_news_ = true;
    }
    send(*member.connection, write_note("renamed", {{"name", member.name}}));
  } else if (is == "leave") {
    dismiss(*member.connection, "left", "you have left the visit");
    forget(member);
  } else {
    expect(member.presents(), "only a presenter may give orders");
    take_order(member, is, note);
  }
}

void Hall::take_order(Member& presenter, const std::string& is, const Json& note) {
  if (is == "state") {
    take_state(presenter, note.at("patch"));
  } else if (is == "gather" || is == "free") {
    call_everyone(presenter, is == "gather");
  } else if (is == "ask" || is == "end_question") {
    if (is == "ask") {
      poll_ = Poll(++questions_, note);
    }
    asking_ = is == "ask";
    answers_news_ = true;
    showing_results_ = results_news_ = false;
    broadcast(question_note());
    broadcast(results_note());
  } else if (is == "show_answers") {
    showing_results_ = poll_.has_value();
    broadcast(results_note());
  } else if (is == "remove") {
    remove(presenter, note.at("name"));
  } else {
    expect(is == "lock", "there is no such note");
    locked_ = note.at("on");
    broadcast(room_note());
  }
}

void Hall::take_state(Member& presenter, const Json& patch) {
  apply_state_patch(presenter.state, patch);
  if (patch.contains("exhibits") && presenter.state.contains("exhibits") &&
      presenter.state["exhibits"].dump().size() > largest_shared_state) {
    presenter.state = Json::object();
    throw Malformed("the presenter's state is too large");
  }
  state_news_ = true;
}

void Hall::set_following(Member& member, bool on) {
  on = on && &member != leader_;
  if (std::exchange(member.following, on) != on) {
    roster_news_.insert(member.id);
  }
}

void Hall::call_everyone(Member& presenter, bool gather) {
  // A host that only serves gathers everyone to whoever is presenting.
  if (gather && (presenter.is_seen() || !is_led_in_person())) {
    give_lead(&presenter);
  }
  gathered_ = gather;
  for (const auto& member : members_) {
    if (member && (gather || !member->presents())) {
      set_following(*member, gather);
    }
  }
  broadcast(room_note());
  broadcast(write_note(gather ? "gather" : "free"));
}

void Hall::remove(const Member& presenter, const std::string& name) {
  const auto found = std::ranges::find_if(members_, [&](const std::unique_ptr<Member>& member) {
    return member && member->role != Role::host && member.get() != &presenter &&
           config::equal_ignoring_case(member->name, name);
  });
  if (found == members_.end()) {
    return;
  }
  Member& member = **found;
  removed_tokens_.insert(member.token);
  if (member.connection) {
    dismiss(*member.connection, "removed", "the presenter has removed you from the visit");
  }
  if (poll_) {
    poll_->strike_out(member.serial);
    answers_news_ = true;
    results_news_ = showing_results_;
  }
  forget(member);
}

void Hall::give_lead(Member* presenter) {
  if (presenter != nullptr && presenter == leader_) {
    return;
  }
  if (Member* former = std::exchange(leader_, presenter)) {
    set_following(*former, true);
  }
  if (presenter != nullptr) {
    set_following(*presenter, false);
  }
  state_news_ = true;
  broadcast(room_note());
}

bool Hall::is_led_in_person() const {
  return leader_ != nullptr && leader_->is_seen();
}

std::string Hall::room_note() const {
  return write_note("room", {{"leader", leader_ != nullptr ? leader_->id : 0},
                             {"locked", locked_},
                             {"gathered", gathered_}});
}

std::string Hall::question_note(Json answered) const {
  return write_note("question", {{"question", asking_ ? poll_->question() : Json()},
                                 {"answered", asking_ ? std::move(answered) : Json()}});
}

std::string Hall::results_note() const {
  constexpr std::size_t most_points_shown = 400;
  return write_note("results",
                    {{"results", showing_results_ ? poll_->results(most_points_shown) : Json()}});
}

}  // namespace vitrine::room
