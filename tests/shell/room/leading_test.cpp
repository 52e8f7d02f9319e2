#include "shell/room/answers_csv.hpp"
#include "tests/shell/room/classroom.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::room::test {
namespace {

Json lecture(const char* scene, double slider, double x = 5) {
  return {{"scene", scene},
          {"language", "en"},
          {"pose", {{"x", x}, {"y", 1.7}, {"z", 0}, {"yaw", 0}, {"pitch", 0}}},
          {"focus", nullptr},
          {"tour", nullptr},
          {"step", nullptr},
          {"exhibits", {{"saddle", {{"params", {{"a", slider}}}}}, {"bust", Json::object()}}}};
}

Json slider_of(const Client& client) {
  Json latest;
  for (const Json& event : client.events_called("change")) {
    if (event["change"]["exhibit"] == "saddle") {
      latest = event["change"]["values"]["params"]["a"];
    }
  }
  return latest;
}

struct Lesson {
  Classroom room;
  Client& host = room.join("Host", Role::host);

  void show(const Json& state) {
    host.scene = state["scene"];
    host.session.present(state);
    room.run();
  }
};

}  // namespace

TEST_CASE_METHOD(Lesson, "A follower gets the scene, then the changes and the view") {
  show(lecture("annex", 1));
  Client& late = room.join("Ada");
  CHECK(late.scene == "annex");
  CHECK(slider_of(late) == 1);
  CHECK(late.events_called("glide").at(0)["spot"] == Json{5, 0});

  late.events.clear();
  Json state = lecture("annex", 2);
  state["tour"] = "main";
  state["step"] = 3;
  show(state);
  CHECK(late.events.size() == 2);
  CHECK(slider_of(late) == 2);
  CHECK(late.events_called("tour").at(0)["step"] == 3);

  late.events.clear();
  state["focus"] = "bust";
  state["pose"]["glide"] = {{"spot", {2, 0}}, {"target", {0, 1, 0}}};
  show(state);
  state["pose"].erase("glide");
  state["pose"]["x"] = 2;
  show(state);
  CHECK(Json(late.events) == Json::array({{{"event", "goto"}, {"exhibit", "bust"}}}));
}

TEST_CASE_METHOD(Lesson,
                 "Breaking off disturbs nobody, and one press or a gather brings one back") {
  show(lecture("hall", 1));
  Client& stray = room.join("Ada");
  const Client& other = room.join("Bo");
  stray.input = {.forward = 1};
  room.run(5);
  stray.input = {};
  show(lecture("hall", 2));
  CHECK(room.listed(stray)["following"] == false);
  CHECK(slider_of(stray) == 1);
  CHECK(slider_of(other) == 2);
  stray.session.follow(true);
  room.run();
  CHECK(slider_of(stray) == 2);

  host.session.set_free();
  room.run();
  const Client& late = room.join("Cy");
  show(lecture("annex", 3));
  for (const Client* each : {&std::as_const(stray), &other, &late}) {
    CHECK_FALSE(each->session.is_following());
    CHECK(slider_of(*each) == 2);
  }
  host.session.gather();
  room.run();
  for (const Client* each : {&std::as_const(stray), &other, &late}) {
    CHECK(room.listed(*each)["following"] == true);
    CHECK(room.listed(*each)["scene"] == "annex");
    CHECK(slider_of(*each) == 3);
  }
}

TEST_CASE_METHOD(Lesson,
                 "A headset's wearer gets changes at once, and is moved only on saying yes") {
  Client& wearer = room.add("Ada");
  wearer.stance = Stance::headset;
  show(lecture("hall", 1));
  CHECK(slider_of(wearer) == 1);
  CHECK(wearer.status("invited") == true);
  show(lecture("annex", 2));
  host.session.gather();
  wearer.session.catch_up();
  room.run();
  CHECK(wearer.scene == "hall");
  CHECK(wearer.events_called("glide").empty());

  wearer.session.follow(true);
  room.run();
  CHECK(wearer.scene == "annex");
  CHECK(wearer.status("invited") == false);
  show(lecture("annex", 2, -8));
  CHECK(wearer.status("invited") == true);
  CHECK(wearer.events_called("glide").size() == 1);
}

TEST_CASE_METHOD(Lesson, "A second presenter follows until they act, and then leads") {
  show(lecture("hall", 1));
  Client& phone = room.join("Lecturer", Role::presenter);
  const Client& student = room.join("Ada");
  phone.session.present(lecture("hall", 7));
  room.run();
  CHECK(slider_of(phone) == 1);
  CHECK(slider_of(student) == 1);
  phone.session.follow(false);
  room.run();
  CHECK(slider_of(student) == 7);
  CHECK(slider_of(host) == 7);
  phone.session.leave();
  room.run();
  CHECK(host.status("leading") == true);
}

TEST_CASE_METHOD(Lesson, "A state too large for one message arrives, and a bad view does no harm") {
  const Client& student = room.join("Ada");
  Json state = lecture("hall", 1);
  state["pose"] = "here";
  for (const char* id : {"a", "b", "c"}) {
    state["exhibits"][id]["formula"] = std::string(longest_presenter_message / 2, 'x');
  }
  show(state);
  CHECK(student.events_called("change").size() == 5);
  CHECK(student.events_called("glide").empty());
  CHECK(student.session.is_connected());
}

TEST_CASE_METHOD(Lesson, "A presenter is told once of what is too large to share, and leads on") {
  const Client& student = room.join("Ada");
  Json state = lecture("hall", 1);
  state["exhibits"]["huge"]["formula"] = std::string(longest_presenter_message, 'x');
  for (const char* id : {"a", "b", "c", "d", "e"}) {
    state["exhibits"][id]["formula"] = std::string(longest_presenter_message - 1000, 'x');
  }
  show(state);
  state["exhibits"]["huge"]["more"] = 1;
  state["exhibits"]["saddle"]["params"]["a"] = 2;
  show(state);
  CHECK(Json(host.events_called("unshared")) == Json{{{"event", "unshared"}, {"exhibit", "e"}},
                                                     {{"event", "unshared"}, {"exhibit", "huge"}}});
  CHECK(slider_of(student) == 2);

  // Those of the next scene have the room that these leave.
  Json next = lecture("annex", 3);
  next["exhibits"]["0"] = state["exhibits"]["a"];
  show(next);
  CHECK(host.events_called("unshared").size() == 2);
  CHECK(slider_of(student) == 3);
  CHECK(host.session.is_connected());
}

TEST_CASE_METHOD(Lesson, "Answers can be saved from the moment of asking, under the latest names") {
  const auto saved = [&] {
    const Json answers = host.session.answers();
    return answers_csv(answers.at("question"), answers).substr(3);
  };
  Client& student = room.join("");
  host.session.ask("Which?", {"this", "that"}, "");
  CHECK(saved() == "name,choice,answer,question\r\n");
  room.run();
  student.session.answer(2);
  room.run();
  student.session.rename("Ada");
  room.run();
  CHECK(saved().ends_with("\n\"Ada\",2,\"that\",\"Which?\"\r\n"));

  Json garbled = host.session.answers();
  garbled["answers"][0]["choice"] = 3;
  host.session.receive(write_note("answers", {{"answers", garbled}}));
  CHECK(host.status("ended") == "version");
  CHECK_NOTHROW(saved());
}

TEST_CASE_METHOD(Lesson, "Each visitor's latest answer counts, and only a presenter sees names") {
  Client& ada = room.join("Ada");
  CHECK_THROWS_WITH(ada.session.answer(1), "there is no question to answer");
  CHECK_THROWS_WITH(host.session.ask(std::string(501, '?'), {}, ""),
                    "a question can have 500 characters at most");
  host.session.ask("Which?", {"this", "that"}, "");
  Client& bo = room.join("Bo");
  CHECK_THROWS_WITH(ada.session.answer(3), "the answer must be from 1 to 2");
  ada.session.answer(1);
  ada.session.answer(2);
  bo.session.answer(2);
  bo.session.leave();
  room.run();
  CHECK(host.session.answers()["answers"] ==
        Json{{{"name", "Ada"}, {"choice", 2}}, {{"name", "Bo"}, {"choice", 2}}});
  CHECK(ada.status("results").is_null());
  host.session.show_answers();
  room.run();
  CHECK(ada.status("results") ==
        Json{{"counts", {0, 2}}, {"points", Json::array()}, {"exhibit", ""}});

  host.session.ask("Point to the saddle", {}, "saddle");
  ada.session.answer(1);  // it crosses with the new question
  room.run();
  CHECK(ada.status("results").is_null());
  ada.session.answer(glm::dvec3(0.5, 0, -1));
  room.run();
  CHECK(host.session.answers()["points"] == Json::array({{0.5, 0, -1}}));
  host.session.end_question();
  room.run();
  CHECK(ada.events_called("question").back()["question"].is_null());
}

}  // namespace vitrine::room::test
