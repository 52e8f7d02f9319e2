#include "shell/room/client/courtesy.hpp"
#include "tests/shell/room/classroom.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::room::test {
namespace {

const camera::Pose gallery_eye{{0, 1.7, -9}};

std::vector<Figure> seen_by(const Client& client) {
  return client.session.figures(gallery_eye, {});
}

}  // namespace

TEST_CASE("Another visitor is drawn a little in the past, and moves evenly through jitter") {
  Classroom room({5, 3, 0});
  const Client& watcher = room.join("Ada");
  Client& walker = room.join("Bo");
  walker.input = {.forward = 1};
  room.run(90);
  for (int tick = 0; tick < 120; ++tick) {
    const double before = seen_by(watcher).at(0).posture.head.position.z;
    room.run(1);
    const double after = seen_by(watcher).at(0).posture.head.position.z;
    REQUIRE((after - before) * ticks_per_second == Approx(2.2).margin(0.7));
    REQUIRE(walker.eye().position.z - after == Approx(1).margin(0.5));
  }
  walker.scene = "annex";
  room.run();
  CHECK(seen_by(watcher).empty());
}

TEST_CASE("Heads and hands are seen near their body, and only the leader's pointer") {
  Classroom room;
  Client& host = room.join("Host", Role::host);
  Client& wearer = room.add("Bo");
  wearer.stance = Stance::headset;
  wearer.hands = {camera::Pose{{0.3, 1.2, 0.4}, 1, 0.5}, camera::Pose{{50, 1.7, 0}}};
  host.pointer = wearer.pointer = Beam{{0, 1.5, 0}, {0.001, 0.002, 0.003}, "coin"};
  const Client& watcher = room.join("Ada");
  room.run();
  const std::vector<Figure> figures = seen_by(watcher);
  REQUIRE(figures.size() == 2);
  CHECK(figures[0].presenter);
  CHECK(figures[0].posture.pointer->exhibit == "coin");
  CHECK(glm::distance(figures[0].posture.pointer->to, host.pointer->to) < 1e-5);
  const Posture& worn = figures[1].posture;
  CHECK_FALSE(worn.pointer);
  CHECK(glm::distance(worn.hands[0]->position, wearer.hands[0]->position) < 0.01);
  CHECK(worn.hands[0]->pitch == Approx(0.5).margin(0.01));
  CHECK(worn.hands[1]->position.x == Approx(1.5).margin(0.01));
}

TEST_CASE("With 200 others walking, a visitor is sent under 20 kB a second, and sees the nearest") {
  Classroom room;
  Client& watcher = room.join("Ada");
  std::vector<ConnectionId> others;
  for (int other = 0; other < 200; ++other) {
    others.push_back(room.join_bare(std::to_string(other)));
    room.authority.receive(others.back(), write_note("follow", {{"on", false}}));
    room.send_commands(others.back(), std::vector<Command>(
                                          180, {other * 0.0314, 0, Command::Tick{{.forward = 1}}}));
  }
  watcher.input = {.forward = 1};
  room.run(60);
  watcher.bytes_received = 0;
  room.run(60);
  CHECK(watcher.bytes_received < 16'000);
  const std::vector<Figure> figures = seen_by(watcher);
  CHECK(figures.size() == 64);
  CHECK(std::ranges::count_if(figures, [](const Figure& one) { return one.name_opacity > 0; }) ==
        12);
}

TEST_CASE("Followers who share a view are drawn apart, behind it") {
  std::vector<glm::dvec3> heads;
  for (std::size_t seat = 0; seat < 200; ++seat) {
    const glm::dvec3 head = seated({Stance::on_foot, {{0, 1.7, 0}}}, seat).head.position;
    REQUIRE(head.z < 0);
    REQUIRE(std::ranges::none_of(
        heads, [&](const glm::dvec3& other) { return glm::distance(head, other) < 0.8; }));
    heads.push_back(head);
  }
}

TEST_CASE("No visitor is drawn in front of the piece, or in one's face") {
  const camera::Pose eye{{0, 1.7, 0}};
  const std::array pieces{Piece{{0, 1, 5}, 0.8}};
  const auto opacity_at = [&](double x, double z, bool presenter = false) {
    std::vector<Figure> figures{{1, "Bo", presenter, {Stance::on_foot, {{x, 1.7, z}}}}};
    fade_figures(figures, eye, pieces);
    return figures.empty() ? 0 : figures.front().opacity;
  };
  for (int step = 1; step <= 20; ++step) {
    for (const double side : {-0.8, 0.0, 0.8}) {
      REQUIRE(opacity_at(side * step / 20, step * 0.25) == 0);
    }
  }
  CHECK(opacity_at(0.5, 0) == 0);
  CHECK(opacity_at(2, 3) == 1);
  CHECK(opacity_at(0, 7) == 1);
  CHECK(opacity_at(0, 3, true) == 0.2);
}

}  // namespace vitrine::room::test
