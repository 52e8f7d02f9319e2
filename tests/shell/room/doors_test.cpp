#include "tests/shell/room/classroom.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::room::test {

TEST_CASE("The last place is given, and to only one of two who come at once") {
  Classroom room({}, 1, 3);
  room.join("Host", Role::host);
  Client& first = room.join("Ada");
  room.join("Bo");
  const Client& third = room.add("Cy");
  const Client& fourth = room.add("Di");
  room.run();
  CHECK(third.session.is_connected());
  CHECK(fourth.status("ended") == "full");
  CHECK(room.authority.visitors().size() == 3);
  CHECK(room.join("Lecturer", Role::presenter).session.is_connected());

  SECTION("and one who has dropped out does not keep it from another") {
    first.has_network = false;
    room.cut(first);
    CHECK(room.join("Di").session.is_connected());
    first.has_network = true;
    room.run(600);
    CHECK(first.status("ended") == "full");
  }
  SECTION("and one who leaves frees it, and their name") {
    first.session.leave();
    room.run();
    CHECK(room.join("Ada").status("name") == "Ada");
  }
}

TEST_CASE("Names are one line of text, of bounded length, and differ") {
  Classroom room;
  const auto name_for = [&](const std::string& wanted) { return room.join(wanted).status("name"); };
  CHECK(name_for("  Ada \r\n Lovelace\t") == "Ada Lovelace");
  CHECK(name_for("ada lovelace") == "ada lovelace 2");
  CHECK(name_for("") == "Visitor 1");
  CHECK(name_for("\xe2\x80\xae\xff\x1b") == "Visitor 2");
  CHECK(name_for("=<b>Zoë 李</b>") == "=<b>Zoë 李</b>");
  CHECK(name_for(std::string(100, 'x')) == std::string(32, 'x'));
  CHECK(name_for(std::string(100, 'x')) == std::string(30, 'x') + " 2");
  CHECK(name_for("\u200d\u3164\ufe0f") == "Visitor 3");
  CHECK(name_for("Zo\u200de\u2800") == "Zo\u200de");
  Client& late = room.join("");
  late.session.rename("Ada Lovelace");
  room.run();
  CHECK(late.status("name") == "Ada Lovelace 3");
  CHECK_FALSE(room.listed(late).is_null());
}

TEST_CASE("A dropped client returns by itself as the same visitor, even through a locked door") {
  Classroom room(bad_weather);
  Client& host = room.join("Host", Role::host);
  Client& client = room.join("Ada");
  host.session.ask("Which?", {"this", "that"}, "");
  host.session.lock(true);
  room.run(150);
  client.session.answer(2);
  room.run(150);
  client.has_network = false;
  room.cut(client);
  client.input = {.forward = 1};
  room.run(120);
  client.input = {};
  CHECK(client.events_called("dropped").size() == 1);
  CHECK(room.authority.visitors().empty());
  CHECK(client.walker.state().feet.z > 4);

  client.has_network = true;
  room.run(500);
  CHECK(client.events_called("joined").back() ==
        Json{{"event", "joined"}, {"name", "Ada"}, {"presenter", false}, {"returned", true}});
  CHECK(room.spot_of(client).y == client.walker.state().feet.z);
  CHECK(room.listed(client).at("following") == false);
  CHECK(client.status("answered") == 2);
  CHECK(client.status("corrections") == 0);
  CHECK(room.join("Bo").status("ended") == "locked");
}

TEST_CASE("A token is one visitor in one window, and gives no more than its link does") {
  Classroom room;
  const std::string token(16, 't');
  const Client& lecturer = room.add("Ada", Role::presenter, token);
  room.run();
  const Client& thief = room.add("Eve", Role::visitor, token);
  room.run();
  CHECK_FALSE(thief.session.is_presenter());
  CHECK(lecturer.session.is_connected());
  const Client& again = room.add("", Role::presenter, token);
  room.run();
  CHECK(lecturer.status("ended") == "replaced");
  CHECK(again.status("name") == "Ada");
}

TEST_CASE("One who is removed is told, and their token is not let in again") {
  Classroom room;
  Client& host = room.join("Host", Role::host);
  const Client& client = room.add("Eve", Role::visitor, std::string(16, 'e'));
  room.run();
  CHECK_THROWS_WITH(host.session.remove("Eva"), "no other visitor is called \"Eva\"");
  host.session.remove("eve");
  room.run();
  const Client& again = room.add("Eve", Role::visitor, std::string(16, 'e'));
  room.run();
  CHECK(client.status("ended") == "removed");
  CHECK(again.status("ended") == "removed");
  CHECK(host.session.roster().empty());
}

TEST_CASE("When the host goes, a visitor is told and walks on alone") {
  Classroom room;
  Client& client = room.join("Ada");
  const bool says_goodbye = GENERATE(true, false);
  if (says_goodbye) {
    room.authority.end();
    room.run();
  } else {
    client.has_network = false;
    room.cut(client);
    room.run(125 * ticks_per_second);
  }
  REQUIRE(client.events_called("ended").size() == 1);
  CHECK(client.status("ended") == (says_goodbye ? "host_left" : "unreachable"));
  client.input = {.forward = 1};
  room.run(60);
  CHECK(client.eye().position.z > 1.5);
  CHECK_THROWS_WITH(client.session.follow(true), "the shared visit is over");
}

TEST_CASE("Another version of the protocol is told so") {
  Classroom room;
  const ConnectionId future = room.open_bare();
  room.authority.receive(future, write_note("hello", {{"version", protocol_version + 1}}));
  room.run(1);
  CHECK(room.goodbye_to(future) == "version");
}

}  // namespace vitrine::room::test
