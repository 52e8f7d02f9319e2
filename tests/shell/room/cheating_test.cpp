#include <limits>

#include "tests/shell/room/classroom.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::room::test {

TEST_CASE("No flood of commands, and no large one, goes faster than walking") {
  const Command::Deed deed = GENERATE(Command::Deed(Command::Tick{{.forward = 1e6, .run = true}}),
                                      Command::Deed(Command::Step{{0, 1e6}}));
  Classroom room;
  room.authority.set_grounds({{"hall"}}, "1");
  const ConnectionId cheat = room.join_bare("Eve");
  room.run(600);  // standing still saves up no more than the allowance
  for (int batch = 0; batch < 3; ++batch) {
    room.send_commands(cheat, std::vector<Command>(190, {0, 0, deed}));
  }
  room.run(180);
  const double allowed = 2.2 * (180 + saved_ticks) / ticks_per_second;
  CHECK(room.spot_of("Eve").y <= allowed);
  CHECK(room.spot_of("Eve").y > 0.95 * allowed);
  for (int batch = 0; batch < 2; ++batch) {
    room.send_commands(cheat, std::vector<Command>(190, {0, 0, deed}));
  }
  room.run(1);
  CHECK(room.goodbye_to(cheat) == "malformed");
}

TEST_CASE("Teleports beyond the allowance wait their turn") {
  Classroom room;
  const ConnectionId cheat = room.join_bare("Eve");
  std::vector<Command> hops;
  for (int hop = 1; hop <= 100; ++hop) {
    hops.push_back({0, 0, Command::Teleport{{0, 0, hop / 16.0}}});
  }
  room.send_commands(cheat, hops);
  room.run(2 * ticks_per_second);
  CHECK(room.spot_of("Eve").y * 16 == Approx(travel_burst + 2 * travels_per_second).margin(2));
}

TEST_CASE("No mix of commands gets into a sealed room") {
  const unsigned seed = GENERATE(range(1U, 7U));
  const auto profile = static_cast<config::Profile>(seed % 3);
  const std::vector<Ground> grounds = test_grounds(profile);
  std::mt19937 random(seed);
  const auto between = [&](double least, double most) {
    return least + (most - least) * static_cast<double>(random() % 1001) / 1000;
  };
  Body body;
  body.apply({0, 0, Command::Enter{"hall"}}, grounds);
  int refused = 0;
  double nearest = 10;
  for (int tries = 0; tries < 150; ++tries) {
    const glm::dvec2 spot(between(5, 8), between(5, 8));
    const std::array<Command::Deed, 5> deeds{
        Command::Teleport{camera::at_height(spot, between(-1, 6))},
        Command::Glide{{spot, {8, between(0, 9), 8}}, between(-0.1, 0.3)}, Command::Halt{},
        Command::Step{spot - camera::on_floor(body.state.feet)},
        Command::Tick{{.forward = 1, .run = true, .jump = random() % 2 == 0}}};
    const Command command{between(0, 1.6), 0, deeds[random() % deeds.size()]};
    for (int left = command.is<Command::Tick, Command::Step>() ? 20 : 1; left > 0; --left) {
      refused += body.apply_if_allowed(command, grounds) ? 0 : 1;
      const glm::dvec2 at = camera::on_floor(body.state.feet);
      REQUIRE_FALSE(is_in_vault(at));
      nearest = std::min(nearest, glm::distance(at, {8, 8}));
    }
    body.apply({0, 0, Command::Tick{}}, grounds);
  }
  CHECK(refused > 5);
  CHECK(nearest < 2.8);
}

TEST_CASE("Neither a glide nor a halt in mid-air gives another jump") {
  const bool glides = GENERATE(true, false);
  const std::vector<Ground> grounds = test_grounds(config::Profile::arena);
  Body body;
  body.apply({0, 0, Command::Enter{"annex"}}, grounds);
  double highest = 0;
  for (int leap = 0; leap < 6; ++leap) {
    for (int tick = 0; tick < 18; ++tick) {
      body.apply_if_allowed({0, 0, Command::Tick{{.jump = tick == 0}}}, grounds);
      highest = std::max(highest, body.state.feet.y);
    }
    const Command::Deed glide = Command::Glide{{{-5, -5}, {0, 1, 0}}, 1};
    body.apply_if_allowed({0, 0, glides ? glide : Command::Halt{}}, grounds);
  }
  const config::Settings& settings = grounds.back().settings;
  const double one_jump = settings[config::Setting::sv_jump_height];
  CHECK(highest > 0.9 * one_jump);
  CHECK(highest < one_jump + settings[config::Setting::sv_step_height] + 0.1);
}

TEST_CASE("A flood of new names is cut short, since each is compared with everyone's") {
  Classroom room;
  const ConnectionId restless = room.join_bare("Eve");
  const auto rename = [&](int times) {
    for (; times > 0; --times) {
      room.authority.receive(restless, write_note("rename", {{"name", "Eva"}}));
    }
    room.run(1);
    return room.goodbye_to(restless);
  };
  CHECK(rename(10).empty());
  CHECK(rename(10) == "too_fast");
}

TEST_CASE("An exhibit in a sealed room can still be visited") {
  std::vector<Ground> grounds = test_grounds();
  grounds.front().stops.emplace_back(9, 9);
  Body body;
  body.apply({0, 0, Command::Enter{"hall"}}, grounds);
  CHECK(body.apply_if_allowed({0, 0, Command::Glide{{{8, 8}, {9, 1, 9}}, 1}}, grounds));
}

TEST_CASE("A visitor who gives an order or sends nonsense is dropped, and nobody else notices") {
  const auto moves = [](const Command& command) {
    ByteWriter writer = start_message(MessageKind::moves);
    writer.whole(2, 4);
    writer.whole(1, 1);
    write_command(writer, command);
    return writer.bytes;
  };
  const std::string good = moves({0, 0, Command::Tick{{.forward = 1}}});
  const double nan = std::numeric_limits<double>::quiet_NaN();
  const std::vector<std::string> messages{
      write_note("gather"),
      write_note("free"),
      write_note("lock", {{"on", true}}),
      write_note("remove", {{"name", "Ada"}}),
      write_note("state", {{"patch", {{"scene", "annex"}}}}),
      write_note("ask",
                 {{"text", "?"}, {"choices", Json::array()}, {"scene", ""}, {"exhibit", ""}}),
      write_note("hello", {{"version", 1}, {"presenter", true}}),
      write_note("follow", {{"on", "yes"}}),
      write_note("rename", {{"name", std::string(longest_visitor_message, 'x')}}),
      "N" + std::string(4000, '['),
      "",
      "S",
      good.substr(0, good.size() - 1),
      moves({nan, 0, Command::Face{}}),
      moves({0, 0, Command::Step{{nan, 0}}}),
      moves({0, 0, Command::Teleport{{std::numeric_limits<double>::infinity(), 0, 0}}})};
  Classroom room;
  Client& honest = room.join("Ada");
  honest.events.clear();
  const ConnectionId well_behaved = room.join_bare("Bo");
  room.authority.receive(well_behaved, good);
  for (const std::string& message : messages) {
    CAPTURE(message.substr(0, 40));
    const ConnectionId cheat = room.join_bare("Eve");
    room.authority.receive(cheat, message);
    room.run(5);
    CHECK(room.goodbye_to(cheat) == "malformed");
  }
  CHECK(room.goodbye_to(well_behaved).empty());
  CHECK(honest.events.empty());
  CHECK(honest.status("locked") == false);
  CHECK_THROWS_WITH(honest.session.gather(), "only the presenter can do that");
}

TEST_CASE("The hasty and the silent are dropped, but a page without frames is not") {
  Classroom room;
  Client& hidden = room.join("Ada");
  hidden.has_frames = false;
  const ConnectionId mute = room.open_bare();
  const ConnectionId silent = room.join_bare("Bo");
  const ConnectionId hasty = room.join_bare("Eve");
  for (int sent = 0; sent < message_burst; ++sent) {
    room.send_commands(hasty, {});
  }
  room.run((seconds_to_say_hello + 1) * ticks_per_second);
  CHECK(room.goodbye_to(hasty) == "too_fast");
  CHECK(room.goodbye_to(mute) == "silent");
  CHECK(room.goodbye_to(silent).empty());
  room.run(seconds_of_silence * ticks_per_second);
  CHECK(room.goodbye_to(silent) == "silent");
  CHECK(room.authority.visitors().size() == 1);
  CHECK(hidden.events_called("dropped").empty());
}

}  // namespace vitrine::room::test
