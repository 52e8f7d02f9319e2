// What a session makes of the server's messages.
#include "shell/room/client/session_parts.hpp"
#include "shell/room/limits.hpp"

namespace vitrine::room {
namespace {

// Whatever a host sends, a session's owner gets these shapes.
Json checked_question(const Json& question) {
  if (question.is_null()) {
    return question;
  }
  std::vector<std::string> choices = question.at("choices");
  expect(choices.size() <= most_choices, "a question has too many choices");
  for (std::string& choice : choices) {
    choice = plain_line(choice, longest_choice);
  }
  return {{"number", count_in(question.at("number"))},
          {"text", plain_line(question.at("text").get<std::string>(), longest_question)},
          {"choices", choices},
          {"scene", question.at("scene").get<std::string>()},
          {"exhibit", question.at("exhibit").get<std::string>()}};
}

Json checked_results(const Json& results) {
  if (results.is_null()) {
    return results;
  }
  Json checked{{"counts", Json::array()},
               {"points", Json::array()},
               {"exhibit", results.at("exhibit").get<std::string>()}};
  for (const Json& count : results.at("counts")) {
    checked["counts"].push_back(count_in(count));
  }
  for (const Json& point : results.at("points")) {
    checked["points"].push_back(point_note(point_in(point)));
  }
  return checked;
}

Json checked_answers(const Json& answers) {
  expect(answers.is_object(), "the answers are not an object");
  Json checked = checked_results(answers);
  checked["question"] = checked_question(answers.at("question"));
  const std::size_t choices = checked["question"].at("choices").size();
  Json& rows = checked["answers"] = Json::array();
  for (const Json& given : answers.at("answers")) {
    Json row{{"name", plain_line(given.at("name").get<std::string>(), longest_name)}};
    if (choices == 0) {
      row["point"] = point_note(point_in(given.at("point")));
    } else {
      const std::uint32_t choice = count_in(given.at("choice"));
      expect(choice >= 1 && choice <= choices, "there is no such choice");
      row["choice"] = choice;
    }
    rows.push_back(std::move(row));
  }
  return checked;
}

}  // namespace

void Session::receive(std::string_view message) {
  Parts& parts = *parts_;
  if (parts.stage != Parts::Stage::greeting && parts.stage != Parts::Stage::joined) {
    return;
  }
  constexpr const char* garbled = "the host sent a message that this version cannot read";
  parts.redial.heard();
  try {
    parts.hear(message);
  } catch (const Malformed&) {
    parts.end("version", garbled);
  } catch (const Json::exception&) {
    parts.end("version", garbled);
  }
}

void Session::Parts::hear(std::string_view message) {
  ByteReader reader(message);
  const MessageKind kind = read_kind(reader);
  if (kind == MessageKind::note) {
    hear_note(read_note(reader.rest()));
    return;
  }
  expect(stage == Stage::joined, "the first message must be a welcome");
  if (kind == MessageKind::snapshot) {
    hear_snapshot(reader);
    return;
  }
  expect(kind == MessageKind::grounds, "there is no such message");
  const std::string told = plain_line(reader.text(), longest_question);
  prediction->set_grounds(read_grounds(reader));
  if (std::exchange(revision, told).value_or(told) != told) {
    events.push_back({{"event", "reload"}, {"revision", told}});
  }
}

void Session::Parts::hear_snapshot(ByteReader& reader) {
  constexpr int snapshots_between_signs_of_life = 2 * ticks_per_second / ticks_per_snapshot;
  const auto tick = static_cast<std::uint32_t>(reader.whole(4));
  if (reader.whole(1) != 0) {
    const auto number = static_cast<std::uint32_t>(reader.whole(4));
    prediction->reconcile(number, read_move_state(reader));
  }
  crowd.take_snapshot(tick, reader);
  // A hidden page has no frames, but it still hears messages.
  if (++snapshots_unanswered >= snapshots_between_signs_of_life) {
    send_moves();
  }
}

void Session::Parts::hear_note(const Json& note) {
  const std::string is = note.at("is");
  if (is == "goodbye") {
    const std::string reason = plain_line(note.at("reason").get<std::string>(), longest_name);
    if (reason == "silent" || reason == "too_fast") {
      lose_connection();
    } else {
      end(reason, plain_line(note.at("text").get<std::string>(), longest_question));
    }
    return;
  }
  expect((is == "welcome") == (stage == Stage::greeting), "a welcome comes first, and once");
  if (is == "welcome") {
    hear_welcome(note);
  } else if (is == "roster") {
    crowd.take_roster(note.at("rows"), id);
  } else if (is == "renamed") {
    name = plain_line(note.at("name").get<std::string>(), longest_name);
  } else if (is == "state") {
    follower.take_patch(note.at("patch"));
  } else if (is == "room") {
    hear_room(note);
  } else if (is == "gather" || (is == "free" && !presenter)) {
    turn_following(is == "gather");
    // The server has assumed as much, but the visitor's own choice may have crossed with its call.
    if (!presenter) {
      request("follow", {{"on", follower.is_on()}});
    }
  } else if (is == "question") {
    answered = note.at("answered");
    if (Json asked = checked_question(note.at("question")); asked != question) {
      events.push_back({{"event", "question"}, {"question", question = std::move(asked)}});
    }
  } else if (is == "results") {
    if (Json shown = checked_results(note.at("results")); shown != results) {
      events.push_back({{"event", "results"}, {"results", results = std::move(shown)}});
    }
  } else if (is == "answers") {
    answers = checked_answers(note.at("answers"));
  }
}

void Session::Parts::hear_welcome(const Json& note) {
  expect(note.at("version") == protocol_version, "the host speaks another version");
  const bool first = id == 0;
  id = static_cast<VisitorId>(count_in(note.at("id")));
  name = plain_line(note.at("name").get<std::string>(), longest_name);
  presenter = note.at("presenter");
  const bool returned = note.at("returned");
  const bool following = note.at("following");
  follower.replace_state(note.at("state"));
  stage = Stage::joined;
  leader = 0;
  redial.welcomed();
  sent_posture.clear();
  presentation.start_again();
  events.push_back(
      {{"event", "joined"}, {"name", name}, {"presenter", presenter}, {"returned", returned}});
  if (!first && !presenter && following && followed_when_lost && !follower.is_on()) {
    request("follow", {{"on", false}});  // the visitor broke off while they were away
  } else if (following != follower.is_on()) {
    turn_following(following);
  }
  if (first) {
    follower.catch_up();
  }
}

void Session::Parts::hear_room(const Json& note) {
  const bool led = leads();
  leader = static_cast<VisitorId>(count_in(note.at("leader")));
  locked = note.at("locked");
  gathered = note.at("gathered");
  if (led ? !leads() : leads() && follower.is_on()) {
    // One who takes over as they come in goes on from where the class is.
    const bool newcomer = follower.is_catching_up();
    turn_following(led);
    if (newcomer) {
      follower.catch_up();
    }
  }
}

}  // namespace vitrine::room
