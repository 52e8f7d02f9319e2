#include <algorithm>

#include "camera/orbit_rig.hpp"
#include "camera/walk.hpp"
#include "exhibits/plan/chunks/chunk_recipe.hpp"
#include "exhibits/plan/placing/plan_layout.hpp"
#include "exhibits/plan/sight.hpp"
#include "tests/exhibits/plan/plans.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

PlanLayout laid_out(const Rows& rows, float tile = 1) {
  FloorPlan plan = plan_of(rows);
  plan.tile = tile;
  return lay_out_plan(std::make_shared<FloorPlan>(std::move(plan)), {}, {});
}

// From the text alone: whether a step passes between the centres of two neighbouring `#`.
bool crosses_a_wall(const Rows& rows, glm::dvec2 from, glm::dvec2 to) {
  const auto is_wall = [&](const glm::ivec2& tile) {
    return CellRange{{0, 0}, glm::ivec2(rows.front().size(), rows.size())}.holds(tile) &&
           rows[tile.y][tile.x] == '#';
  };
  for (const int axis : {0, 1}) {
    const auto [least, most] = std::minmax(from[axis], to[axis]);
    for (auto line = static_cast<int>(std::floor(least)) + 1; line <= most; ++line) {
      const glm::dvec2 at = glm::mix(from, to, (line - from[axis]) / (to[axis] - from[axis]));
      glm::ivec2 tile = glm::floor(at);
      tile[axis] = line;
      if (is_wall(tile) && is_wall(tile + step_along(1 - axis))) {
        return true;
      }
    }
  }
  return false;
}

glm::dvec2 any_spot(std::mt19937& random, int side) {
  const double x = static_cast<double>(random() % 10'000) / 10'000;
  return glm::dvec2(x, static_cast<double>(random() % 10'000) / 10'000) *
         static_cast<double>(side - 1);
}

// Follows a glide in small steps of time, and returns whether it faded.
bool follow_glide(const Rows& rows, camera::Glide glide) {
  bool faded = false;
  glm::dvec2 spot = camera::on_floor(glide.pose().position);
  while (!glide.clock.done()) {
    glide.clock.advance(0.001);
    const glm::dvec2 last = std::exchange(spot, camera::on_floor(glide.pose().position));
    faded = faded || glide.clock.fade() == 1;
    if (glide.clock.fade() < 1 && crosses_a_wall(rows, last, spot)) {
      FAIL("it crosses a wall at " << spot.x << ", " << spot.y);
    }
  }
  return faded;
}

camera::Glide glide_between(glm::dvec2 from, glm::dvec2 to, const camera::WalkableArea& area) {
  const config::Settings settings;
  return camera::glide_along(
      {{camera::at_height(from, 1.7)}, camera::viewpoint_facing(to, 0, 1.7), area, settings},
      settings);
}

Rows two_rooms() {
  return {"###########", "#....#....#", "#.........#", "#.........#", "#....#....#", "###########"};
}

}  // namespace

TEST_CASE("walls are 0.2 m thick between the centres of their tiles, and merged") {
  const double tile = GENERATE(1.0, 2.5);
  const PlanLayout laid = laid_out(two_rooms(), static_cast<float>(tile));
  const camera::WalkableArea& area = laid.layout.area;
  const auto walked = [&](glm::dvec2 from, glm::dvec2 to) {
    return camera::walk(area, from * tile, to * tile, 0.45);
  };
  CHECK(std::abs(walked({2, 2}, {2, -3}).y - 0.55) < 1e-5);
  CHECK(std::abs(walked({2, 0.8}, {8, 0.8}).x - (5 * tile - 0.55)) < 1e-5);
  CHECK(walked({2, 2.5}, {8, 2.5}).x == 8 * tile);
  CHECK(walls_in(laid.building->survey, laid.building->survey.squares()).size() == 6);
  CHECK(area.ceiling() == 4);
}

TEST_CASE("a gap in a wall is a doorway with a lintel, and a corridor is not") {
  const auto doorways = [](const Rows& rows) {
    const auto building = building_of(plan_of(rows));
    return doorways_in(building->survey, building->survey.squares());
  };
  const std::vector<Doorway> one = doorways(two_rooms());
  REQUIRE(one.size() == 1);
  CHECK(glm::distance(one[0].ground.min, {4.9F, 1.1F}) < 1e-5);
  CHECK(glm::distance(one[0].ground.max, {5.1F, 3.9F}) < 1e-5);
  CHECK(doorways({"########", "#......#", "#......#", "########"}).empty());

  const ChunkRecipe walls =
      chunk_recipe(*building_of(plan_of(two_rooms())), LayerKind::walls, {0, 0});
  int lintels = 0;
  for (const Compartment& compartment : walls.compartments) {
    lintels += static_cast<int>(std::ranges::count(compartment.faces, 2.7F, &PaintedFace::foot));
  }
  CHECK(lintels == 2);
}

TEST_CASE("a lamp lights its own room in every chunk that it reaches, and no other room") {
  Building building = *building_of(plan_of(two_rooms(), 3));
  building.subjects = {{SubjectKind::hung, {3, 1.5F, 0.1F}, {1, 1, 0.05F}, 0}};
  for (int chunk = 0; chunk < 4; ++chunk) {
    for (const Compartment& part :
         chunk_recipe(building, LayerKind::floor, {chunk, 0}).compartments) {
      const FloorRectangle& ground = part.floors.front().ground;
      CHECK(part.lamps.size() == (ground.max.x <= 5 ? 1 : 0));
    }
  }
}

TEST_CASE("a glide through rooms takes longer, looks where it goes, and turns smoothly") {
  const Rows rows = grid_of_rooms(GENERATE(3, 40));
  const PlanLayout laid = laid_out(rows);
  CHECK(glide_between({1, 1}, {9, 9}, laid.layout.area).path.kind() == camera::GlideKind::hop);
  camera::Glide glide = glide_between({2, 2}, {25, 25}, laid.layout.area);
  CHECK_FALSE(follow_glide(rows, glide));
  CHECK(glide.path.length() < 45);
  const camera::Pose middle = glide.path.at(0.5);
  const glm::dvec3 way = glide.path.at(0.6).position - glide.path.at(0.45).position;
  CHECK(glm::dot(camera::look_direction(middle), glm::normalize(way)) > 0.9);
  int ticks = 0;
  for (double yaw = 0; !glide.clock.done(); ++ticks) {
    glide.clock.advance(1.0 / 60);
    CHECK(std::abs(camera::wrap_angle(glide.pose().yaw - std::exchange(yaw, glide.pose().yaw))) <
          glm::radians(4.0));
  }
  CHECK(ticks > 120);
  CHECK(ticks <= 253);
}

TEST_CASE("a glide across a huge plan is a fade") {
  const Rows rows = grid_of_rooms(30);
  CHECK(follow_glide(rows, glide_between({2, 2}, {285, 285}, laid_out(rows).layout.area)));
}

TEST_CASE("a prop is solid although no chunk has been built") {
  const PlanLayout laid = laid_out(grid_of_rooms(30));
  CHECK(std::abs(camera::walk(laid.layout.area, {295, 296}, {295, 292}, 0.45).y - 293.7) < 1e-4);
}

TEST_CASE("in random plans, no walk or glide crosses a wall") {
  int fades = 0;
  int journeys = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    INFO("seed " << seed);
    std::mt19937 random(seed);
    const int side = seed % 2 == 0 ? 16 : 44;
    const Rows rows = random_rows(random, side);
    const PlanLayout laid = laid_out(rows);
    const camera::WalkableArea& area = laid.layout.area;
    glm::dvec2 spot = camera::on_floor(laid.layout.opening.start.position);
    for (int leg = 0; leg < 6; ++leg) {
      const glm::dvec2 goal = any_spot(random, side);
      for (int step = 0; step < 100 && spot != goal; ++step) {
        const glm::dvec2 last = std::exchange(
            spot, camera::walk(area, spot, spot + glm::normalize(goal - spot) * 0.3, 0.45));
        REQUIRE_FALSE(crosses_a_wall(rows, last, spot));
      }
      const camera::Glide glide = glide_between(spot, any_spot(random, side), area);
      fades += follow_glide(rows, glide) ? 1 : 0;
      journeys += glide.path.kind() == camera::GlideKind::journey ? 1 : 0;
      spot = camera::on_floor(glide.path.end().position);
      REQUIRE(area.is_clear(spot, 0.45));
      REQUIRE(laid.building->survey.bay_under(spot) != no_bay);
    }
  }
  CHECK(fades > 5);
  CHECK(journeys > 50);
}

TEST_CASE("an orbit comes down into a room over its walls") {
  const Rows rows = grid_of_rooms(3);
  const PlanLayout laid = laid_out(rows);
  camera::OrbitRig rig;
  rig.place(laid.layout.opening.orbit_eye, laid.layout.opening.orbit_centre);
  rig.glide_to(camera::viewpoint_facing({15, 9.3}, 0, 1.7), laid.layout.area, config::Settings());
  while (rig.gliding()) {
    const glm::dvec3 last = rig.pose().position;
    rig.advance(0.002);
    CHECK(rig.fade() == 0);
    CHECK((last.y > 4 ||
           !crosses_a_wall(rows, camera::on_floor(last), camera::on_floor(rig.pose().position))));
  }
  CHECK(glm::distance(rig.pose().position, {15, 1.7, 9.3}) < 1e-6);
}

TEST_CASE("whatever a line of sight reaches is in sight, and what is shut off is not") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    std::mt19937 random(seed);
    const Rows rows = random_rows(random, 30);
    const auto building = building_of(plan_of(rows));
    const glm::dvec2 eye = any_spot(random, 30);
    const std::vector<int> seen = bays_in_sight(building->survey, eye, 80);
    for (int ray = 0; ray < 300; ++ray) {
      const glm::dvec2 spot = any_spot(random, 30);
      if (const int bay = building->survey.bay_under(spot);
          bay != no_bay && !crosses_a_wall(rows, eye, spot)) {
        REQUIRE(std::ranges::binary_search(seen, bay));
      }
    }
  }
  CHECK(bays_in_sight(building_of(plan_of(grid_of_rooms(10)))->survey, {55, 55}, 80).size() < 16);
}

TEST_CASE("a visitor on whom a wall has landed can walk out") {
  const PlanLayout laid = laid_out(two_rooms());
  const glm::dvec2 out = camera::walk(laid.layout.area, {5.02, 4.4}, {7, 4.4}, 0.45);
  CHECK(laid.layout.area.is_clear(out, 0.45));
}

}  // namespace vitrine::exhibits
