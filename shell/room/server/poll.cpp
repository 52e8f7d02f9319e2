#include "shell/room/server/poll.hpp"

#include "shell/room/limits.hpp"
#include "shell/room/protocol/bytes.hpp"

namespace vitrine::room {

Poll::Poll(std::uint32_t number, const Json& asked) {
  std::vector<std::string> choices = asked.at("choices");
  expect(choices.size() <= most_choices, "a question has too many choices");
  for (std::string& choice : choices) {
    choice = plain_line(choice, longest_choice);
  }
  choices_ = choices.size();
  question_ = {{"number", number},
               {"text", plain_line(asked.at("text").get<std::string>(), longest_question)},
               {"choices", choices},
               {"scene", asked.at("scene").get<std::string>()},
               {"exhibit", asked.at("exhibit").get<std::string>()}};
}

bool Poll::answer(std::uint64_t serial, const std::string& name, const Json& note) {
  constexpr std::size_t most_answers = 10'000;
  if (note.at("number") != question_.at("number") ||
      (answers_.size() >= most_answers && !answers_.contains(serial))) {
    return false;
  }
  Answer given{name};
  if (choices_ == 0) {
    given.point = point_in(note.at("answer"));
  } else {
    given.choice = count_in(note.at("answer"));
    expect(given.choice >= 1 && given.choice <= choices_, "there is no such choice");
  }
  answers_[serial] = std::move(given);
  return true;
}

bool Poll::rename(std::uint64_t serial, const std::string& name) {
  const auto found = answers_.find(serial);
  if (found != answers_.end()) {
    found->second.name = name;
  }
  return found != answers_.end();
}

Json Poll::answer_of(std::uint64_t serial) const {
  const auto found = answers_.find(serial);
  return found == answers_.end() ? Json() : found->second.value();
}

Json Poll::results(std::size_t most_points) const {
  std::vector<int> counts(choices_);
  Json points = Json::array();
  for (const auto& [serial, given] : answers_) {
    if (given.choice > 0) {
      ++counts[given.choice - 1];
    } else if (points.size() < most_points) {
      points.push_back(given.value());
    }
  }
  return {{"counts", counts}, {"points", std::move(points)}, {"exhibit", question_.at("exhibit")}};
}

Json Poll::named_results() const {
  Json all = results(answers_.size());
  Json& rows = all["answers"] = Json::array();
  for (const auto& [serial, given] : answers_) {
    rows.push_back({{"name", given.name}, {given.choice > 0 ? "choice" : "point", given.value()}});
  }
  all["question"] = question_;
  return all;
}

}  // namespace vitrine::room
