#include <algorithm>

#include "camera/route.hpp"
#include "exhibits/kinds/model_stand.hpp"
#include "exhibits/layout/spacing.hpp"
#include "exhibits/layout/wall_pins.hpp"
#include "exhibits/plan/placing/floor_regions.hpp"
#include "exhibits/plan/placing/plan_faults.hpp"
#include "exhibits/plan/placing/plan_layout.hpp"
#include "exhibits/plan/placing/room_areas.hpp"
#include "tests/exhibits/plan/plans.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

class RandomPlans {
 public:
  explicit RandomPlans(unsigned seed) : engine_(seed) {}

  int up_to(int least, int most) {
    return least + static_cast<int>(engine_() % (most - least + 1));
  }
  float between(float least, float most) {
    return least + (most - least) * static_cast<float>(up_to(0, 1000)) / 1000;
  }
  Compass wall() { return static_cast<Compass>(up_to(0, 3)); }

  /// Rooms in rows and columns, with a doorway to each neighbour, and perhaps a bench.
  std::shared_ptr<FloorPlan> plan(int narrowest, int widest) {
    std::array<std::vector<int>, 2> lines{{{0}, {0}}};
    for (std::vector<int>& line : lines) {
      for (int count = up_to(1, 2); count > 0; --count) {
        line.push_back(line.back() + up_to(narrowest, widest));
      }
    }
    Rows rows(lines[1].back() + 1, std::string(lines[0].back() + 1, '#'));
    std::vector<RoomSpec> rooms;
    CellRange{{0, 0}, glm::ivec2(lines[0].size(), lines[1].size()) - 1}.for_each(
        [&](glm::ivec2 at) {
          const CellRange floor{glm::ivec2(lines[0][at.x], lines[1][at.y]) + 1,
                                {lines[0][at.x + 1], lines[1][at.y + 1]}};
          floor.for_each([&](glm::ivec2 tile) { rows[tile.y][tile.x] = '.'; });
          for (const int axis : {0, 1}) {
            const int from = up_to(0, floor.size()[axis] - 2);
            for (int tile = from; at[1 - axis] > 0 && tile < from + 2; ++tile) {
              const glm::ivec2 door = floor.min + step_along(axis) * tile - step_along(1 - axis);
              rows[door.y][door.x] = '.';
            }
          }
          if (std::min(floor.size().x, floor.size().y) > 5 && up_to(0, 2) == 0) {
            rows[floor.min.y + 2][floor.min.x + 3] = 'B';
          }
          rooms.push_back({.name = std::to_string(rooms.size()), .marks = {floor.min}});
        });
    auto drawn = std::make_shared<FloorPlan>(plan_of(rows));
    drawn->rooms = std::move(rooms);
    return drawn;
  }

  Wish picture(float widest) {
    const float half = between(0.25F, widest / 2);
    const render::Box piece{{-half, 1, 0}, {half, 2.1F, 0.05F}};
    return {{.mounting = Mounting::hung,
             .piece = piece,
             .extent = {piece.min, piece.max + glm::vec3(0.5F, 0, 0)},
             .view_spot = {0, std::max(2 * half, 1.1F)}}};
  }

  Wish piece() {
    const int kind = up_to(0, 9);
    if (kind == 0) {
      return {{.piece = {{-1.2F, 0, -1.2F}, {1.2F, 1.4F, 1.2F}},
               .extent = {{-3, -1, -2.3F}, {3, 2, 3.7F}},
               .furniture = {{FurnitureKind::well, {0, 0.7F}, {6, 6}, 0, 1}},
               .view_spot = {0, 4.25F},
               .view_target = {0, 0.4F, 0}}};
    }
    return kind < 5
               ? picture(3)
               : Wish{model_stand(glm::vec3(between(0.2F, kind == 9 ? 3.0F : 1.2F)), {}).space()};
  }

 private:
  std::mt19937 engine_;
};

// Found with the visitor's own routes, which placing does not use.
void check_all_can_be_walked_to(const PlanLayout& laid) {
  const camera::WalkableArea ground = laid.layout.area.above(design_step_height);
  const glm::dvec2 start = camera::on_floor(laid.layout.opening.start.position);
  for (const Berth& berth : laid.layout.berths) {
    CHECK(camera::can_walk(ground, start, berth.viewpoint.spot, 0.43));
  }
}

void check_others_stay(const Layout& before, const Layout& after, std::size_t pinned) {
  for (std::size_t index = 0; index < before.berths.size(); ++index) {
    if (index == pinned) {
      continue;
    }
    const Placement& was = before.berths[index].placement;
    const Placement& is = after.berths[index].placement;
    CHECK(glm::dot(was.front(), is.front()) > 0.99F);
    CHECK(after.berths[index].space.furniture.empty());
    for (std::size_t other = 0; other < index; ++other) {
      if (other != pinned && !has_strayed(was, before.berths[other].placement)) {
        CHECK((to_local(was, before.berths[other].placement.position).x < 0) ==
              (to_local(is, after.berths[other].placement.position).x < 0));
      }
    }
  }
}

void check_title_shows(const Layout& layout, const glm::vec2& size) {
  REQUIRE(layout.title);
  const TitleBerth title = layout.title.value_or(TitleBerth());
  const glm::vec2 half = size * title.scale / 2.0F;
  for (const Berth& berth : layout.berths) {
    const bool beside = !overlap({title.placement, {-half.x, 0}, {half.x, 0.1F}},
                                 patch_of(berth.space.extent, berth.placement));
    CHECK((beside || berth.space.extent.max.y < title.centre_height - half.y));
  }
  const glm::dvec2 start = camera::on_floor(layout.opening.start.position);
  for (const Furniture& thing : layout.plan.furniture) {
    for (const float x : {-half.x, 0.0F, half.x}) {
      CHECK((thing.kind != FurnitureKind::panel ||
             camera::least_separation(footprint_of(thing), start,
                                      title.placement.to_world(glm::vec2(x, 0))) > -0.01));
    }
  }
}

}  // namespace

TEST_CASE("a floor falls into regions where a gap is narrower than the body") {
  const double gap = GENERATE(0.85, 0.95);
  const double yaw = GENERATE(0.0, 0.6, glm::radians(90.0));
  const glm::dvec2 aside = camera::right_of(yaw) * (10 + gap / 2);
  const std::array walls{camera::Footprint{aside, {10, 0.1}, yaw},
                         camera::Footprint{-aside, {10, 0.1}, yaw}};
  const FloorRegions floor(camera::Extent().grown(3), walls, 0.45);
  CHECK(floor.regions().size() == (gap < 0.9 ? 2 : 1));
  CHECK(floor.region_at(camera::ahead_of(yaw) * 2.0));
  CHECK_FALSE(floor.region_at(aside / 5.0));
}

TEST_CASE("in any plan, no piece stands outside the building, and none blocks a way") {
  const unsigned seed = GENERATE(range(0U, 120U));
  CAPTURE(seed);
  RandomPlans random(seed);
  const std::shared_ptr<FloorPlan> plan = random.plan(5, 12);
  Brief brief{.title_size = glm::vec2(2.5F, 0.8F)};
  std::vector<RoomWish> rooms;
  const int most = 2 + plan->map.size().x * plan->map.size().y / 30;
  for (int count = random.up_to(1, most); count > 0; --count) {
    brief.wishes.push_back(random.piece());
    RoomWish& asked = rooms.emplace_back();
    if (random.up_to(0, 1) == 0) {
      asked.room = std::to_string(random.up_to(1, static_cast<int>(plan->rooms.size())) - 1);
    }
    if (random.up_to(0, 2) == 0) {
      asked.wall = random.wall();
    }
    if (asked.wall && brief.wishes.back().space.mounting == Mounting::standing && seed % 2 == 0) {
      asked.along = random.between(0, 8);
    }
  }
  const PlanLayout laid = lay_out_plan(plan, brief, rooms);
  CHECK(std::ranges::count(laid.compromises, Compromise::Kind::nowhere, &Compromise::kind) == 0);
  const PlanFaults faults = find_plan_faults(*laid.building, brief, laid.layout);
  CHECK(faults.exhibits.empty());
  CHECK(faults.rooms.empty());
  check_all_can_be_walked_to(laid);
}

TEST_CASE("a plan that is far too small keeps its ways open, and no panel hides its title") {
  const unsigned seed = GENERATE(range(0U, 20U));
  CAPTURE(seed);
  RandomPlans random(seed);
  const std::shared_ptr<FloorPlan> plan = random.plan(7, 10);
  Brief brief{.title_size = glm::vec2(2.5F, 0.8F)};
  for (std::size_t count = 22 * plan->rooms.size(); count > 0; --count) {
    brief.wishes.push_back(random.picture(2));
  }
  const PlanLayout laid = lay_out_plan(plan, brief, std::vector<RoomWish>(brief.wishes.size()));
  const PlanFaults faults = find_plan_faults(*laid.building, brief, laid.layout);
  CHECK(faults.rooms.empty());
  CHECK(std::ssize(faults.exhibits) ==
        std::ranges::count(laid.compromises, Compromise::Kind::nowhere, &Compromise::kind));
  check_title_shows(laid.layout, {2.5F, 0.8F});
}

TEST_CASE("pinning a picture in a plan leaves the others on their walls, in order") {
  const unsigned seed = GENERATE(range(0U, 120U));
  CAPTURE(seed);
  RandomPlans random(seed);
  const std::shared_ptr<FloorPlan> plan = random.plan(10, 14);
  Brief brief{.title_size = glm::vec2(2.5F, 0.8F)};
  for (std::size_t count = random.up_to(2, 7) * plan->rooms.size(); count > 0; --count) {
    brief.wishes.push_back(random.picture(1.3F));
  }
  std::vector<RoomWish> rooms(brief.wishes.size());
  const Layout before = lay_out_plan(plan, brief, rooms).layout;
  const std::size_t pinned = random.up_to(1, static_cast<int>(rooms.size())) - 1;
  rooms[pinned] = {.wall = random.wall(), .along = random.between(1, 8)};
  const PlanLayout after = lay_out_plan(plan, brief, rooms);
  check_others_stay(before, after.layout, pinned);
  check_title_shows(after.layout, {2.5F, 0.8F});
  CHECK(find_plan_faults(*after.building, brief, after.layout).exhibits.empty());
}

TEST_CASE("pinning a picture in a single room leaves the others on their walls, in order") {
  const unsigned seed = GENERATE(range(0U, 120U));
  CAPTURE(seed);
  RandomPlans random(seed);
  Brief brief{.title_size = glm::vec2(2.5F, 0.8F)};
  for (int count = random.up_to(2, 30); count > 0; --count) {
    brief.wishes.push_back(random.picture(2));
  }
  std::vector<std::optional<WallPin>> pins(brief.wishes.size());
  const std::size_t pinned = random.up_to(1, static_cast<int>(pins.size())) - 1;
  const WallPin pin{inward_from(random.wall()), random.between(1, 7)};
  pins[pinned] = pin;
  const Layout after = lay_out_round_pins(brief, pins).value_or(Layout());
  REQUIRE(after.berths.size() == pins.size());
  const Placement& placement = after.berths[pinned].placement;
  const float half_wall =
      glm::dot(glm::abs(pin.inward), glm::vec2(after.plan.floor_size.y, after.plan.floor_size.x)) /
      2;
  CHECK(glm::dot(placement.front(), pin.inward) > 0.99F);
  CHECK(half_wall - to_local(placement, {0, 0}).x == Approx(pin.along.value_or(0)).margin(1e-3));
  check_others_stay(lay_out(brief), after, pinned);
  check_title_shows(after, {2.5F, 0.8F});
  CHECK(find_faults(brief, after).empty());
}

}  // namespace vitrine::exhibits
