#include "exhibits/layout/layout.hpp"

#include <algorithm>
#include <random>

#include "exhibits/kinds/model_stand.hpp"
#include "exhibits/layout/faults.hpp"
#include "exhibits/layout/patch.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

Wish picture_wish(float width = 1.2F) {
  const render::Box piece{{-width / 2, 1, 0}, {width / 2, 2, 0.05F}};
  return {{.mounting = Mounting::hung,
           .piece = piece,
           .extent = {piece.min, piece.max + glm::vec3(0.6F, 0, 0)},
           .view_spot = {0, std::max(width, 1.1F)}}};
}

Wish model_wish(float size = 0.6F) {
  return {model_stand(glm::vec3(size), {}).space()};
}

Wish at(Wish wish, const glm::vec2& position, std::optional<float> degrees = std::nullopt) {
  wish.position = position;
  wish.yaw = degrees ? std::optional(glm::radians(*degrees)) : std::nullopt;
  return wish;
}

std::size_t count_of(const Layout& layout, FurnitureKind kind) {
  return std::ranges::count(layout.plan.furniture, kind, &Furniture::kind);
}

bool in_opening_view(const Layout& layout, const glm::vec3& point) {
  const camera::Pose& start = layout.opening.start;
  const glm::vec2 seen =
      to_local({glm::vec2(camera::on_floor(start.position)), static_cast<float>(start.yaw)},
               {point.x, point.z});
  return std::abs(seen.x) < seen.y * design_aspect * std::tan(design_fov / 2);
}

void check_sound(const Brief& brief) {
  const Layout layout = lay_out(brief);
  REQUIRE(layout.berths.size() == brief.wishes.size());
  CHECK(find_faults(brief, layout).empty());
  CHECK(layout.area.is_clear(camera::on_floor(layout.opening.start.position), design_body_radius));
  if (!brief.floor_size) {
    CHECK(std::ranges::all_of(layout.berths, [](const Berth& berth) {
      const glm::dvec2 wanted = berth.placement.to_world(berth.space.view_spot);
      return glm::distance(wanted, berth.viewpoint.spot) < 1e-3;
    }));
  }
}

TEST_CASE("any mixture is laid out with no overlap, and every viewpoint can be walked to") {
  const unsigned seed = GENERATE(range(0U, 150U));
  CAPTURE(seed);
  std::mt19937 random(seed);
  const auto between = [&random](float least, float greatest) {
    return least + (greatest - least) * static_cast<float>(random() % 1000) / 1000;
  };
  Brief brief{.surround = seed % 5 == 0 ? Surround::dusk : Surround::gallery,
              .title_size = glm::vec2(between(1, 3.8F), between(0.6F, 2))};
  const float picture_share = std::array{0.0F, 0.6F, 1.0F}.at(seed % 3);
  for (std::size_t count = 1 + random() % (seed % 2 == 0 ? 8 : 60); count > 0; --count) {
    brief.wishes.push_back(between(0, 1) < picture_share ? picture_wish(between(0.5F, 2.5F))
                                                         : model_wish(between(0.2F, 1.5F)));
  }
  if (seed % 4 == 1) {
    brief.floor_size = glm::round(glm::vec2{between(5, 30), between(5, 30)});
  }
  if (seed % 7 < 2) {
    brief.obstacles.push_back({.position = {between(-1, 1), 0}, .yaw = between(0, 3), .height = 2});
    brief.visitor_yaw = between(-3, 3);
  }
  check_sound(brief);
}

TEST_CASE("a thousand pieces make one hall that can be walked") {
  Brief brief{.title_size = glm::vec2(3, 1)};
  for (int index = 0; index < 1000; ++index) {
    brief.wishes.push_back(index % 5 == 0 ? model_wish() : picture_wish());
  }
  check_sound(brief);
  const Layout layout = lay_out(brief);
  CHECK(layout.plan.floor_size.x * layout.plan.floor_size.y < 12'000);
  REQUIRE(layout.title);
  CHECK(in_opening_view(layout, layout.title->placement.to_world(glm::vec3(0))));
}

TEST_CASE("pictures go round the walls from left to right, evenly spaced, with benches") {
  const Layout layout = lay_out({.wishes = std::vector(12, picture_wish())});
  CHECK(count_of(layout, FurnitureKind::panel) == 0);
  CHECK(count_of(layout, FurnitureKind::bench) == 2);
  float step = 0;
  for (std::size_t index = 1; index < layout.berths.size(); ++index) {
    const Placement& last = layout.berths[index - 1].placement;
    const Placement& next = layout.berths[index].placement;
    const glm::vec2 offset = to_local(last, next.position);
    CHECK(offset.x > 0);
    if (last.yaw == next.yaw && step > 0) {
      CHECK(offset.x == Approx(step).margin(1e-3));
    }
    step = last.yaw == next.yaw ? offset.x : 0;
  }
}

TEST_CASE("a few pieces and the title are all in view from the start") {
  const Surround surround = GENERATE(Surround::gallery, Surround::dusk);
  const int count = GENERATE(1, 2, 3, 5);
  const float size = surround == Surround::dusk ? 3.0F : 0.6F;
  const Layout layout = lay_out({.surround = surround,
                                 .visitor_yaw = GENERATE(0.0F, glm::radians(180.0F)),
                                 .wishes = std::vector(count, model_wish(size)),
                                 .title_size = glm::vec2(3, 1)});
  REQUIRE(layout.title);
  for (const Subject& subject : layout.plan.subjects) {
    CHECK(in_opening_view(layout, subject.centre));
  }
}

TEST_CASE("a picture hangs flush on a wall turned 30 degrees, and else on a panel") {
  const Furniture wall{
      .position = {0, 2}, .size = {4, 0.2F}, .yaw = glm::radians(30.0F), .height = 3};
  const std::optional<float> yaw = GENERATE(std::optional<float>(), std::optional(210.0F));
  const Layout layout =
      lay_out({.floor_size = glm::vec2(14),
               .obstacles = {wall},
               .wishes = {at(picture_wish(), wall.position, yaw), at(picture_wish(), {-4, -2}, 180),
                          at(picture_wish(), {6.9F, 0})}});
  const Placement& flush = layout.berths[0].placement;
  CHECK(to_local({wall.position, wall.yaw}, flush.position).y == Approx(-0.1).margin(1e-4));
  CHECK(camera::wrap_angle(flush.yaw - glm::radians(210.0)) == Approx(0).margin(1e-4));
  CHECK(count_of(layout, FurnitureKind::panel) == 1);
  CHECK(layout.berths[1].placement.position == glm::vec2(-4, -2));
  CHECK(layout.berths[2].placement.position.x == Approx(7));
  CHECK(layout.berths[2].cutaway == glm::vec4(-1, 0, 0, 7));
}

TEST_CASE("the title's panel does not stand between the start and a piece") {
  const Layout layout = lay_out({.surround = Surround::dusk,
                                 .floor_size = glm::vec2(30),
                                 .visitor_position = glm::vec2(0),
                                 .wishes = {at(model_wish(), {6, 10})},
                                 .title_size = glm::vec2(3, 1)});
  REQUIRE(layout.title);
  CHECK(layout.title->placement.position.x < 0);
}

TEST_CASE("a given floor is kept while the exhibits fit, and grows when they cannot") {
  Brief brief{.floor_size = glm::vec2(4, 4), .wishes = {model_wish(), picture_wish()}};
  CHECK(lay_out(brief).plan.floor_size == glm::vec2(4, 4));
  brief.wishes.resize(30, model_wish());
  CHECK(lay_out(brief).plan.floor_size.x > 4);
}

TEST_CASE("a model's label lies on the face of its plinth, whatever the model's size") {
  const glm::vec3 size{GENERATE(0.02F, 0.6F, 4.0F), GENERATE(0.01F, 0.8F, 1.8F, 9.0F),
                       GENERATE(0.1F, 2.5F)};
  const ModelStand stand = model_stand(size, {.width = 0.3F, .max_height = 0.42F});
  const glm::vec2 largest(stand.label.width, stand.label.max_height);
  const glm::vec3 middle = stand.label_place(largest)[3];
  CHECK(largest.x < stand.plinth.size.x);
  CHECK(middle.y - largest.y / 2 > 0);
  CHECK(middle.y + largest.y / 2 < stand.plinth.height);
  CHECK(middle.z == stand.plinth.size.y / 2);
}

TEST_CASE("an author's impossible positions are found") {
  using enum LayoutFault::Kind;
  const Brief brief{
      .floor_size = glm::vec2(12),
      .obstacles = {{.position = {0, 2}, .size = {12, 0.2F}, .height = 2}},
      .wishes = {at(model_wish(), {0, -1}), at(model_wish(), {0.2F, -1}), at(model_wish(), {3, 2}),
                 at(model_wish(), {20, 0}), at(model_wish(), {0, 5})}};
  const std::vector<LayoutFault> faults = find_faults(brief, lay_out(brief));
  std::vector<LayoutFault::Kind> kinds;
  std::ranges::transform(faults, std::back_inserter(kinds), &LayoutFault::kind);
  CHECK(kinds == std::vector{overlaps_exhibit, overlaps_obstacle, off_the_floor, unreachable});
}

TEST_CASE("the opening view of a lone piece does not cut through the title") {
  const float size = GENERATE(0.1F, 0.3F, 0.6F, 0.8F, 1.5F);
  const glm::vec2 title(3, GENERATE(0.5F, 1.0F));
  const Layout layout = lay_out({.wishes = {model_wish(size)}, .title_size = title});
  REQUIRE(layout.title);
  const Opening& opening = layout.opening;
  const double top =
      camera::looking_at(opening.orbit_eye, opening.orbit_centre).pitch + design_fov / 2;
  const double edge = opening.orbit_eye.y +
                      std::tan(top) * (layout.title->placement.position.y - opening.orbit_eye.z);
  CAPTURE(size, title.y);
  CHECK(std::abs(edge - layout.title->centre_height) >= title.y * layout.title->scale / 2);
}

TEST_CASE("a picture is lowered to stay under the top of its obstacle") {
  const Furniture wall{.position = {0, 2}, .size = {4, 0.2F}, .height = GENERATE(1.8F, 3.0F)};
  const Layout layout = lay_out({.obstacles = {wall}, .wishes = {at(picture_wish(), {0, 1.9F})}});
  const Berth& berth = layout.berths.at(0);
  CHECK(count_of(layout, FurnitureKind::panel) == 0);
  CHECK(berth.placement.to_world(berth.space.piece.max).y ==
        Approx(std::min(wall.height - 0.1F, 2.0F)));
}

}  // namespace
}  // namespace vitrine::exhibits
