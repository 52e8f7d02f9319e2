#include <limits>

#include <fmt/format.h>

#include "config/names.hpp"
#include "shell/console/command.hpp"
#include "shell/console/json_reply.hpp"
#include "shell/room/limits.hpp"
#include "shell/together/shared_visit.hpp"

namespace vitrine::shell {
namespace {

using Operands = std::span<const std::string>;

/// Runs frames until the host has confirmed something, so that the next command finds it done.
void await_host(Session& session, const std::function<bool()>& is_done) {
  constexpr double patience_ms = 5'000;
  const SharedVisit& shared = *session.visit.shared();
  for (const Stopwatch waited; !is_done() && shared.standing().connected && !session.over() &&
                               waited.milliseconds() < patience_ms;) {
    session.run_frame();
  }
}

bool read_switch(const std::string& word) {
  if (!config::equal_ignoring_case(word, "on") && !config::equal_ignoring_case(word, "off")) {
    throw CommandError(fmt::format("write on or off, and not \"{}\"", word));
  }
  return config::equal_ignoring_case(word, "on");
}

Reply report_room(const Session& session, SharedVisit& shared) {
  nlohmann::json reply = shared.session().status();
  reply["figures"] = nlohmann::json::array();
  for (const room::Figure& figure : shared.layer().crowd().figures()) {
    nlohmann::json seen = eye_json(figure.posture.head);
    seen.update(
        {{"name", figure.name},
         {"opacity", tidy(figure.opacity)},
         {"hands", std::ranges::count_if(figure.posture.hands,
                                         [](const auto& hand) { return hand.has_value(); })},
         {"pointing", figure.posture.pointer.has_value()}});
    reply["figures"].push_back(std::move(seen));
  }
  reply["notice"] = shared.standing().notice;
  shared.link().report(reply);
  if (session.is_typed) {
    reply.erase("presenter_url");  // the screen may be a projector's
  }
  return json_line(reply);
}

Reply ask_room(Session& session, SharedVisit& shared, Operands words) {
  const auto number = [&shared] {
    return shared.standing().question ? shared.standing().question->number : 0;
  };
  const int before = number();
  shared.ask(words[0], {words.begin() + 1, words.end()});
  await_host(session, [&] { return number() != before; });
  return {};
}

Reply answer_room(Session& /*session*/, SharedVisit& shared, Operands words) {
  constexpr double farthest = 10'000;
  if (words.size() == 1) {
    shared.answer(static_cast<std::size_t>(read_count(words[0], "N", 1, room::most_choices)));
  } else if (words.size() == 3) {
    shared.answer({read_number(words[0], "X", -farthest, farthest),
                   read_number(words[1], "Y", -farthest, farthest),
                   read_number(words[2], "Z", -farthest, farthest)});
  } else {
    throw CommandError("write room answer N for a choice, or room answer X Y Z for a point");
  }
  return {};
}

Reply show_room_answers(Session& session, SharedVisit& shared, Operands words) {
  const std::optional<Question>& question = shared.standing().question;
  if (question) {
    shared.session().show_answers();
    await_host(session, [&question] { return !question || question->shows_results; });
  }
  if (!words.empty()) {
    shared.save_answers(file_to_write(session, words[0]));
  }
  return json_line(shared.session().answers());
}

Reply invite_to_room(Session& /*session*/, SharedVisit& shared, Operands words) {
  if (!read_switch(words[0])) {
    shared.room_bar().close(RoomBar::Page::invitation);
  } else if (shared.invitation().empty()) {
    throw CommandError("only the host can show the link");
  } else {
    shared.room_bar().open(RoomBar::Page::invitation);
  }
  return {};
}

struct RoomVerb {
  std::string_view name;
  std::string_view operands;
  std::size_t fewest = 0;
  std::size_t most = 0;
  Reply (*run)(Session& session, SharedVisit& shared, Operands words) = nullptr;
};

constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

constexpr auto verbs_of_room = std::to_array<RoomVerb>({
    {"gather", "", 0, 0,
     [](Session&, SharedVisit& shared, Operands) {
       shared.gather();
       return Reply();
     }},
    {"free", "", 0, 0,
     [](Session&, SharedVisit& shared, Operands) {
       shared.session().set_free();
       return Reply();
     }},
    {"follow", "on|off", 1, 1,
     [](Session&, SharedVisit& shared, Operands words) {
       shared.follow(read_switch(words[0]));
       return Reply();
     }},
    {"ask", "\"TEXT\" [CHOICE...]", 1, any_number, ask_room},
    {"answer", "N", 1, 3, answer_room},
    {"answers", "[FILE.csv]", 0, 1, show_room_answers},
    {"end", "", 0, 0,
     [](Session& session, SharedVisit& shared, Operands) {
       shared.session().end_question();
       await_host(session, [&shared] { return !shared.standing().question; });
       return Reply();
     }},
    {"remove", "NAME", 1, 1,
     [](Session& session, SharedVisit& shared, Operands words) {
       const std::size_t before = shared.standing().present;
       shared.session().remove(words[0]);
       await_host(session, [&] { return shared.standing().present != before; });
       return Reply();
     }},
    {"lock", "on|off", 1, 1,
     [](Session& session, SharedVisit& shared, Operands words) {
       const bool on = read_switch(words[0]);
       shared.session().lock(on);
       await_host(session, [&] { return shared.standing().locked == on; });
       return Reply();
     }},
    {"invite", "on|off", 1, 1, invite_to_room},
    {"leave", "", 0, 0,
     [](Session&, SharedVisit& shared, Operands) {
       shared.leave();
       return Reply();
     }},
});

Reply run_room(Session& session, const Words& arguments) {
  SharedVisit* shared = session.visit.shared();
  if (shared == nullptr) {
    throw CommandError("this visit is not shared; start with --host, or with --join URL");
  }
  if (arguments.empty()) {
    session.visit.refresh();
    return report_room(session, *shared);
  }
  const std::string name = config::lower_case(arguments[0]);
  const auto* verb = std::ranges::find(verbs_of_room, name, &RoomVerb::name);
  if (verb == verbs_of_room.end()) {
    throw CommandError(fmt::format("unknown command \"room {}\"; {}", arguments[0],
                                   config::suggest_name(name, room_verbs())));
  }
  const Operands words = Operands(arguments).subspan(1);
  if (words.size() < verb->fewest || words.size() > verb->most) {
    throw CommandError(
        fmt::format("too {} arguments; write {}", words.size() < verb->fewest ? "few" : "many",
                    config::trimmed(fmt::format("room {} {}", name, verb->operands))));
  }
  try {
    const Reply reply = verb->run(session, *shared, words);
    session.visit.refresh();
    return reply;
  } catch (const room::Refusal& refusal) {
    throw CommandError(refusal.what());
  }
}

}  // namespace

std::vector<std::string> room_verbs() {
  std::vector<std::string> names(verbs_of_room.size());
  std::ranges::transform(verbs_of_room, names.begin(), &RoomVerb::name);
  return names;
}

void await_admission(Session& session) {
  const SharedVisit* shared = session.visit.shared();
  if (shared == nullptr) {
    return;
  }
  const Standing& standing = shared->standing();
  while (!standing.connected && !standing.ended && !session.over()) {
    session.run_frame();
  }
  if (standing.ended) {
    throw std::runtime_error("the visit cannot be joined: " + standing.notice);
  }
}

std::span<const Command> room_commands() {
  static constexpr auto commands = std::to_array<Command>({
      {"room", "[VERB...]", "a shared visit: gather, free, follow, ask, answers and more", 0,
       any_number, Command::Waits::if_headless, run_room},
  });
  return commands;
}

}  // namespace vitrine::shell
