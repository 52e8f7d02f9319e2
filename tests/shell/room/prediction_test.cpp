#include <fmt/format.h>

#include "tests/shell/room/classroom.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::room::test {
namespace {

using config::Profile;

void require_agreement(const Classroom& room, const Client& client) {
  REQUIRE(client.status("hash") == room.listed(client).at("hash"));
  REQUIRE(client.status("hash") ==
          fmt::format("{:016x}", camera::state_hash(client.walker.state())));
}

// Does one thing at random to a rig, and the same to its twin, who is in no visit.
void act_at_random(std::mt19937& random, Client& client, camera::FirstPersonRig& twin) {
  const auto share = [&] { return static_cast<double>(random() % 2001) / 1000 - 1; };
  const auto chance = [&] { return random() % 3 == 0; };
  const glm::dvec2 spot(share() * 7 - 2, share() * 7 - 2);
  const glm::dvec2 look(share(), share() / 4);
  const auto deed = random() % 10;
  client.input = deed < 5 ? camera::MoveInput{share(),  share(),  chance() ? 1.0 : 0.0,
                                              chance(), chance(), chance()}
                          : camera::MoveInput{};
  for (camera::FirstPersonRig* rig : {&client.walker, &twin}) {
    if (deed == 5 || deed == 6) {
      rig->glide_to({spot, {0, 1, 0}}, client.own.area, client.own.settings);
    } else if (deed == 7) {
      rig->cancel_glide();
    } else if (deed != 8) {
      rig->look(look.x, look.y);
    }
  }
}

}  // namespace

TEST_CASE("Through delay, jitter and stalls, a visitor moves exactly as one alone does") {
  const Profile profile = GENERATE(Profile::museum, Profile::classic, Profile::arena);
  const unsigned seed = GENERATE(range(1U, 9U));
  CAPTURE(profile, seed);
  Classroom room(bad_weather, seed);
  room.authority.set_grounds(test_grounds(profile), "1");
  Client& client = room.join("Ada");
  client.own = test_grounds(profile).front();
  REQUIRE_FALSE(client.own.settings.set("cl_glide_time", seed % 2 == 0 ? "0.7" : "0.31"));
  camera::FirstPersonRig twin;
  int most_pending = 0;
  for (int deed = 0; deed < 50; ++deed) {
    act_at_random(room.random, client, twin);
    // Some deeds come with no tick between them.
    for (auto left = room.random() % 4 == 0 ? 0 : 1 + room.random() % 40; left > 0; --left) {
      room.run(1);
      twin.advance(camera::tick_seconds, client.input, client.own.area, client.own.settings);
      REQUIRE(client.walker.state() == twin.state());
      REQUIRE(client.walker.pose().position == twin.pose().position);
    }
    most_pending = std::max<int>(most_pending, client.status("pending"));
  }
  client.input = {};
  room.run(300);
  room.settle();
  CHECK(most_pending > 10);
  CHECK(client.status("corrections") == 0);
  require_agreement(room, client);
}

TEST_CASE("A glide that is cancelled in the frame that began it leaves a jumper in the air") {
  Classroom room(bad_weather);
  room.authority.set_grounds(test_grounds(Profile::arena), "1");
  Client& client = room.join("Ada");
  client.own = test_grounds(Profile::arena).front();
  client.input = {.jump = true};
  room.run(15);
  client.input = {};
  const double height = client.walker.state().feet.y;
  REQUIRE(height > 0.5);
  client.walker.glide_to({{-5, -7}, {0, 1, 0}}, client.own.area, client.own.settings);
  client.walker.cancel_glide();
  room.run(1);
  CHECK(client.walker.state().feet.y == Approx(height).margin(0.05));
  room.run(120);
  room.settle();
  CHECK(client.status("corrections") == 0);
  require_agreement(room, client);
}

TEST_CASE(
    "A wall that a reload adds puts the body on the server's state, and the eye eases there") {
  const unsigned seed = GENERATE(1U, 2U, 3U);
  Classroom room({20, 3, 0}, seed);
  Client& client = room.join("Ada");
  client.input = {.forward = 1};
  while (client.walker.state().feet.z < 2.5) {
    room.run(1);
  }
  const camera::Footprint wall{.centre = {0, 3}, .half_size = {10, 0.1}, .top = 4};
  room.authority.set_grounds(test_grounds(Profile::museum, {wall}), "2");
  double longest_body_move = 0;
  double longest_eye_move = 0;
  for (int tick = 0; tick < 120; ++tick) {
    const double body = client.walker.state().feet.z;
    const double eye = client.eye().position.z;
    room.run(1);
    longest_body_move = std::max(longest_body_move, std::abs(client.walker.state().feet.z - body));
    longest_eye_move = std::max(longest_eye_move, std::abs(client.eye().position.z - eye));
  }
  client.input = {};
  room.settle();
  CHECK(client.status("corrections") == 1);
  CHECK(longest_body_move > 0.5);
  CHECK(longest_eye_move < longest_body_move / 4);
  CHECK(client.eye().position.z == Approx(2.45));
  CHECK(client.events_called("reload").size() == 1);
  require_agreement(room, client);
}

TEST_CASE("A reload that leaves the room alone corrects nobody, even in a glide") {
  Classroom room(bad_weather);
  Client& client = room.join("Ada");
  client.walker.glide_to({{-5, -7}, {0, 1, 0}}, client.own.area, client.own.settings);
  room.run(20);
  room.authority.set_grounds(test_grounds(), "2");
  room.run(200);
  room.settle();
  CHECK(client.status("corrections") == 0);
  CHECK(room.spot_of(client) == glm::dvec2(-5, -7));
}

TEST_CASE("A visitor walks by the host's ground and settings, and not by their own") {
  Classroom room(bad_weather);
  Client& client = room.join("Ada");
  client.own.area = {};
  REQUIRE_FALSE(client.own.settings.set("sv_movement_speed", "50"));
  client.input = {.forward = 1};
  room.run(60);
  CHECK(client.walker.state().feet.z == Approx(2.2).margin(0.2));
  room.run(400);
  client.input = {};
  room.settle();
  CHECK(client.walker.state().feet.z == Approx(9.55));
  CHECK(client.status("corrections") == 0);
  require_agreement(room, client);
}

TEST_CASE("Places, instant glides, scenes and modes need no correction") {
  Classroom room(bad_weather);
  Client& client = room.join("Ada");
  const auto check_at = [&](const char* scene, glm::dvec2 spot) {
    room.settle();
    room.run(90);
    CHECK(room.listed(client).at("scene") == scene);
    CHECK(room.spot_of(client) == spot);
    CHECK(client.status("corrections") == 0);
  };
  client.walker.place({{-3, 0, 2}, 1}, client.own.settings);
  check_at("hall", {-3, 2});
  CHECK(client.walker.state().feet.y == 0.2);
  REQUIRE_FALSE(client.own.settings.set("cl_reduced_motion", "on"));
  client.walker.glide_to({{-5, -7}, {0, 1, 0}}, client.own.area, client.own.settings);
  check_at("hall", {-5, -7});
  client.scene = "annex";
  client.walker.place({{8, 0, 8}}, client.own.settings);
  check_at("annex", {8, 8});
  client.stance = Stance::orbit;
  client.orbit_eye = {{20, 5, 4}};
  check_at("annex", {20, 4});
  client.stance = Stance::on_foot;
  client.walker = {};
  check_at("annex", {0, 0});
  require_agreement(room, client);
}

TEST_CASE("One who orbits over a wall and then walks is put back outside it") {
  Classroom room(bad_weather);
  Client& client = room.join("Ada");
  client.stance = Stance::orbit;
  room.run();
  client.stance = Stance::on_foot;
  client.walker.place({{8, 0, 8}}, client.own.settings);
  room.settle();
  room.run();
  CHECK(client.status("corrections") == 1);
  CHECK(client.eye().position == glm::dvec3(0, 1.7, 0));
  require_agreement(room, client);
}

TEST_CASE("A long script waits its turn, and is neither refused nor corrected") {
  Classroom room;
  Client& client = room.join("Ada");
  for (int tick = 0; tick < 1500; ++tick) {
    client.walker.advance(camera::tick_seconds, {.forward = 1, .turn_left = 0.5}, client.own.area,
                          client.own.settings);
  }
  room.run(600);
  CHECK(client.status("pending") > 700);
  room.settle();
  CHECK(client.status("corrections") == 0);
  require_agreement(room, client);
}

TEST_CASE("A headset's steps, stick and glides move its body, which a wall stops") {
  Classroom room(bad_weather);
  Client& client = room.add("Ada");
  client.stance = Stance::headset;
  const auto stand = [&](double z) {
    client.headset.track(camera::world_from_eye({{0, 1.6, z}}));
    room.run(1);
  };
  const auto check_together = [&] {
    room.run(120);
    room.settle();
    CHECK(glm::distance(room.spot_of(client), camera::on_floor(client.eye().position)) < 0.04);
  };
  stand(0);
  room.run(120);
  for (int tick = 1; tick <= 50; ++tick) {
    stand(tick * 0.02);
  }
  check_together();
  client.sticks.walk = {0, 1};
  room.run(60);
  client.sticks = {};
  check_together();
  CHECK(room.spot_of(client).y > 2.5);
  client.headset.glide_to({{8, 5}, {8, 1.6, 9}}, client.own.area, client.own.settings);
  check_together();
  CHECK(client.events_called("place").empty());

  for (int tick = 1; tick <= 100; ++tick) {
    stand(1 + tick * 0.02);
    REQUIRE_FALSE(is_in_vault(room.spot_of(client)));
  }
  room.settle();
  CHECK(client.events_called("place").size() == 1);
  CHECK(client.eye().position.z < 6);
  CHECK(client.status("corrections") == 0);
}

}  // namespace vitrine::room::test
