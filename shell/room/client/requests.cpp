// What a visitor or a presenter asks of a session.
#include <fmt/format.h>

#include "config/names.hpp"
#include "shell/room/client/session_parts.hpp"
#include "shell/room/limits.hpp"

namespace vitrine::room {
namespace {

void refuse_unless(bool allowed, const std::string& why) {
  if (!allowed) {
    throw Refusal(why);
  }
}

std::string whole_line(std::string_view text, std::size_t longest, std::string_view what) {
  std::string line = plain_line(text, text.size());
  refuse_unless(!line.empty(), fmt::format("{} cannot be empty", what));
  refuse_unless(line == plain_line(line, longest),
                fmt::format("{} can have {} characters at most", what, longest));
  return line;
}

std::size_t choices_in(const Json& question) {
  refuse_unless(!question.is_null(), "there is no question to answer");
  return question.at("choices").size();
}

}  // namespace

void Session::Parts::request(std::string_view is, Json members) {
  refuse_unless(stage != Stage::ended, "the shared visit is over");
  refuse_unless(stage == Stage::joined, "there is no connection to the host");
  outgoing.push_back(write_note(is, std::move(members)));
}

void Session::Parts::order(std::string_view is, Json members) {
  refuse_unless(presenter || stage != Stage::joined, "only the presenter can do that");
  request(is, std::move(members));
}

void Session::leave() {
  if (is_connected()) {
    parts_->request("leave");
  }
  parts_->end("left", "you have left the visit");
}

void Session::follow(bool on) {
  Parts& parts = *parts_;
  refuse_unless(!on || !parts.leads(), "the presenter leads, and has nobody to follow");
  if (on || (is_following() && is_connected())) {
    parts.request("follow", {{"on", on}});
  }
  parts.turn_following(on);
  if (on) {
    parts.follower.consent();
  }
}

void Session::catch_up() {
  parts_->follower.tell_again();
}

void Session::rename(std::string_view name) {
  parts_->request("rename", {{"name", plain_line(name, longest_name)}});
}

void Session::answer(std::size_t choice) {
  const std::size_t choices = choices_in(parts_->question);
  refuse_unless(choices > 0, "this question has no choices; point at the exhibit to answer it");
  refuse_unless(choice >= 1 && choice <= choices,
                fmt::format("the answer must be from 1 to {}", choices));
  parts_->request("answer", {{"number", parts_->question.at("number")}, {"answer", choice}});
  parts_->answered = choice;
}

void Session::answer(const glm::dvec3& point) {
  refuse_unless(choices_in(parts_->question) == 0, "this question is answered with a choice");
  refuse_unless(glm::length(point) <= 1e6, "that point is too far away");
  parts_->request("answer",
                  {{"number", parts_->question.at("number")}, {"answer", point_note(point)}});
  parts_->answered = point_note(point);
}

void Session::present(const Json& state) {
  if (parts_->presenter) {
    parts_->presentation.show(state);
  }
}

void Session::gather() {
  parts_->order("gather");
}

void Session::set_free() {
  parts_->order("free");
}

void Session::ask(std::string_view text, const std::vector<std::string>& choices,
                  std::string_view exhibit) {
  refuse_unless(choices.size() <= most_choices,
                fmt::format("a question can have {} choices at most", most_choices));
  Json lines = Json::array();
  for (const std::string& choice : choices) {
    lines.push_back(whole_line(choice, longest_choice, "a choice"));
  }
  const Json asked{{"text", whole_line(text, longest_question, "a question")},
                   {"choices", lines},
                   {"scene", parts_->presentation.shown().value("scene", Json(parts_->scene))},
                   {"exhibit", exhibit}};
  parts_->order("ask", asked);
  parts_->answers = {{"counts", std::vector<int>(choices.size())},
                     {"points", Json::array()},
                     {"exhibit", exhibit},
                     {"answers", Json::array()},
                     {"question", asked}};
}

void Session::show_answers() {
  answers();  // refuses if there are none
  parts_->order("show_answers");
}

void Session::end_question() {
  parts_->order("end_question");
}

Json Session::answers() const {
  refuse_unless(is_presenter(), "only the presenter can do that");
  refuse_unless(!parts_->answers.is_null(), "no question has been asked");
  return parts_->answers;
}

void Session::remove(std::string_view name) {
  const auto is_named = [&](const auto& entry) {
    return config::equal_ignoring_case(entry.second.name, name);
  };
  refuse_unless(!is_presenter() || std::ranges::any_of(parts_->crowd.people(), is_named),
                fmt::format("no other visitor is called \"{}\"", plain_line(name, longest_choice)));
  parts_->order("remove", {{"name", name}});
}

void Session::lock(bool on) {
  parts_->order("lock", {{"on", on}});
}

}  // namespace vitrine::room
