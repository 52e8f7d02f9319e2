#include "exhibits/hanging/hanger.hpp"

#include <algorithm>

#include "exhibits/plan/placing/plan_layout.hpp"
#include "tests/exhibits/plan/plans.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

using enum Objection::Kind;

Space picture(float width = 1, float height = 0.8F) {
  const render::Box box{{-width / 2, 1.5F - height / 2, 0}, {width / 2, 1.5F + height / 2, 0.05F}};
  return {.mounting = Mounting::hung, .piece = box, .extent = box, .view_spot = {0, 1.5F}};
}

Space bust(float side = 0.5F) {
  return {.piece = {{-0.2F, 1, -0.2F}, {0.2F, 1.6F, 0.2F}},
          .extent = {{-side / 2, 0, -side / 2}, {side / 2, 1.6F, side / 2}},
          .furniture = {{.kind = FurnitureKind::plinth, .size = {side, side}}},
          .view_spot = {0, 1.5F}};
}

/// A room of 12 by 8 m about the origin, or the building that `rows` draws.
struct Hall {
  explicit Hall(std::vector<Wish> wishes, const Rows& rows = {})
      : brief{.wishes = std::move(wishes)} {
    if (rows.empty()) {
      brief.floor_size = {12, 8};
      laid.layout = lay_out(brief);
    } else {
      laid = lay_out_plan(std::make_shared<FloorPlan>(plan_of(rows)), brief,
                          std::vector<RoomWish>(brief.wishes.size()));
    }
  }

  Hanger first() const { return {laid.layout, laid.building.get(), 0, brief.wishes[0].space}; }

  Brief brief;
  PlanLayout laid;
};

Rows two_rooms() {
  return {"#################", "#.......#.......#", "#.......#.......#", "#...............#",
          "#...............#", "#.......#.......#", "#.......#.......#", "#################"};
}

pointers::Ray ray_to(const glm::vec3& point, const glm::vec3& eye = {0, 1.7F, 0}) {
  return {eye, glm::normalize(point - eye)};
}

bool is_at(const Proposal& proposal, const glm::vec2& position) {
  return glm::distance(proposal.berth.placement.position, position) < 2e-3F;
}

auto guides_of(const Proposal& proposal, GuideLine::Kind kind) {
  return std::ranges::count(proposal.guides, kind, &GuideLine::kind);
}

TEST_CASE("a picture follows the pointer along its wall and round a corner") {
  const Hanger hanger = Hall({{picture(), glm::vec2(0, 4)}}).first();
  const glm::vec3 grip(0.2F, 1.7F, 4);

  const Proposal along = hanger.along(ray_to({2.2F, 2, 4}), grip, 0).value();
  CHECK(is_at(along, {2, 4}));
  CHECK(along.elevation.value() == Approx(1.8));

  const Proposal in_the_corner = hanger.along(ray_to({5.9F, 1.7F, 4}), grip, 0).value();
  CHECK(is_at(in_the_corner, {5.5F, 4}));

  const Proposal round_it = hanger.along(ray_to({6, 1.7F, 1}), grip, 0).value();
  CHECK(is_at(round_it, {6, 1.2F}));
  CHECK(round_it.berth.placement.front().x == Approx(-1));
  CHECK(!hanger.judge(round_it.berth));
  CHECK(!hanger.along(ray_to({0, 9, 0.1F}), grip, 0));
}

TEST_CASE("a picture stays between the skirting and the ceiling") {
  const Hall hall({{picture(), glm::vec2(0, 4)}});
  CHECK(hall.first().at({0, 4}, 0.0F).elevation.value() == Approx(0.55));
  CHECK(hall.first().at({0, 4}, 99.0F).elevation.value() + 0.4 < hall.laid.layout.area.ceiling());
}

TEST_CASE("a picture goes through a doorway, and never hangs across it") {
  const Hanger hanger = Hall({{picture(), glm::vec2(4, 0.2F)}}, two_rooms()).first();
  const glm::vec3 grip(4, 1.5F, 0.1F);
  const Proposal through =
      hanger.along(ray_to({15.9F, 1.5F, 3.5F}, {3, 1.7F, 3.5F}), grip, 0).value();
  CHECK(is_at(through, {15.9F, 3.5F}));

  const Proposal from_above = hanger.along(ray_to({12, 0, 6}, {12, 20, 5}), grip, 0).value();
  CHECK(is_at(from_above, {12, 6.9F}));
  CHECK(hanger.along(ray_to({12, 3, 0.1F}, {12, 20, 15}), grip, 0).value().elevation == 1.5F);
  CHECK(!hanger.along(ray_to({40, 0, 3}, {40, 20, 2}), grip, 0));
  CHECK(std::abs(hanger.at({7.8F, 3.4F}, {}).berth.placement.position.y - 3.5F) > 1.8F);
}

TEST_CASE("guides snap to the eye line, to neighbours and to even gaps") {
  using enum GuideLine::Kind;
  const Hanger hanger = Hall({{picture(), glm::vec2(0, -4)},
                              {picture(1, 2), glm::vec2(-4, 4)},
                              {picture(2), glm::vec2(-1, 4)},
                              {picture(), glm::vec2(5, 4)}})
                            .first();
  const Proposal level = hanger.at({3.3F, 4}, 1.54F, 0.05F);
  CHECK(level.elevation.value() == Approx(1.5));
  CHECK(level.guides.size() == 1);
  CHECK(guides_of(level, eye_line) == 1);
  CHECK(hanger.at({3.3F, 4}, 1.54F).elevation.value() == Approx(1.54));

  const Proposal tops = hanger.at({3.3F, 4}, 2.07F, 0.05F);
  CHECK(tops.elevation.value() == Approx(2.1));
  CHECK(guides_of(tops, neighbour) == 1);

  const Proposal midway = hanger.at({2.28F, 4}, {}, 0.05F);
  CHECK(is_at(midway, {2.25F, 4}));
  CHECK(guides_of(midway, even_gap) == 2);
  CHECK(is_at(hanger.at({1.97F, 4}, {}, 0.05F), {2, 4}));      // 1.5 m, as between the first two
  CHECK(is_at(hanger.at({-0.97F, 4}, 2.6F, 0.05F), {-1, 4}));  // straight above one
}

TEST_CASE("a piece on the floor follows a level gaze, lines up, turns and keeps off the walls") {
  const Hanger hanger = Hall({{bust(), glm::vec2(0, 2), 0.0F}, {bust(), glm::vec2(3, 1)}}).first();
  const glm::vec3 grip(0.1F, 1.68F, 1.8F);
  CHECK(is_at(hanger.along(ray_to(grip), grip, 0).value(), {0, 2}));
  const Proposal aside = hanger.along(ray_to({-0.9F, 1.68F, 1.6F}), grip, 0).value();
  CHECK(glm::distance(aside.berth.placement.position, {-1, 1.8F}) < 0.1F);

  CHECK(is_at(hanger.at({-2, 1.03F}, {}, 0.05F), {-2, 1}));
  CHECK(is_at(hanger.at({50, 3.9F}, {}), {5.75F, 3.75F}));
  CHECK(hanger.turned_to(glm::radians(43.0F), true).berth.placement.yaw ==
        Approx(glm::radians(45.0)));
  CHECK(hanger.turned_to(glm::radians(37.0F), true).berth.placement.yaw ==
        Approx(glm::radians(37.0)));
}

TEST_CASE("a place is faulted if it overlaps or blocks a way") {
  const Hanger hung = Hall({{picture(), glm::vec2(0, 4)}, {picture(), glm::vec2(3, 4)}}).first();
  CHECK(hung.judge(hung.at({2.1F, 4}, {}).berth) == Objection{overlaps_exhibit, 1});
  CHECK(!hung.judge(hung.at({1.9F, 4}, {}).berth));
  CHECK(!hung.judge(hung.at({3, 4}, 2.4F).berth));

  Rows rows = two_rooms();
  rows[5][12] = 'B';
  const Hanger stood = Hall({{bust(1.4F), glm::vec2(4, 5.5F)}}, rows).first();
  CHECK(!stood.judge(stood.at_rest().berth));
  CHECK(!stood.judge(stood.at({12, 2.5F}, {}).berth));
  CHECK(stood.judge(stood.at({12, 5}, {}).berth) == Objection{overlaps_fixture});
  CHECK(!stood.find_overlap(stood.at({8, 3.5F}, {}).berth));
  CHECK(stood.judge(stood.at({8, 3.5F}, {}).berth) == Objection{blocks_way});
}

TEST_CASE("what moves with a piece is never in its way, and may overlap others") {
  const Hall hall({{picture(), glm::vec2(0, 4)},
                   {picture(), glm::vec2(1.2F, 4)},
                   {picture(), glm::vec2(4, 4)}});
  const Hanger pair(hall.laid.layout, nullptr, 0, picture(), {1});
  CHECK(!pair.judge(pair.at({1.2F, 4}, {}).berth));
  CHECK(pair.judge(pair.at({2.4F, 4}, {}).berth) == Objection{overlaps_exhibit, 2});
}

TEST_CASE("at dusk a picture takes its panel with it") {
  const Brief brief{.surround = Surround::dusk,
                    .floor_size = glm::vec2(12, 8),
                    .wishes = {{picture(), glm::vec2(0, 2)}}};
  const Hanger hanger(lay_out(brief), nullptr, 0, picture());
  const Proposal moved = hanger.at({3, 1}, {});
  CHECK(is_at(moved, {3, 1}));
  CHECK(moved.berth.space.furniture.size() == 1);
  CHECK(!moved.elevation);
}

TEST_CASE("the layout puts a piece exactly where the hanger has said") {
  std::mt19937 random(7);
  std::uniform_real_distribution<float> share(0, 1);
  for (int round = 0; round < 40; ++round) {
    const Rows rows = round % 2 == 0 ? two_rooms() : Rows();
    const Space space = round % 4 < 3 ? picture(0.4F + share(random), 0.9F) : bust();
    const glm::vec2 spot{16 * share(random), 7 * share(random)};
    const Proposal said = Hall({{space}}, rows)
                              .first()
                              .at(rows.empty() ? spot - 6.0F : spot, 4 * share(random), 0.1F);
    const Placement& wanted = said.berth.placement;
    const Placement got = Hall({{space, wanted.position, wanted.yaw, said.elevation}}, rows)
                              .laid.layout.berths.front()
                              .placement;
    CAPTURE(round, spot.x, spot.y);
    CHECK(is_at(said, got.position));
    CHECK(got.lift == Approx(wanted.lift).margin(1e-3));
    CHECK(glm::dot(got.front(), wanted.front()) == Approx(1));
  }
}

}  // namespace
}  // namespace vitrine::exhibits
