#include <algorithm>

#include <rapidcheck.h>

#include "exhibits/layout/cluster.hpp"
#include "exhibits/stage/picture_frame.hpp"
#include "exhibits/venue/arrangement.hpp"
#include "exhibits/venue/check.hpp"
#include "render/contrast.hpp"
#include "tests/exhibits/visited.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::string_view two_rooms = R"(
[plan]
rows = ['#################', '#a......#b......#', '#.......#.......#', '#...............#',
        '#...............#', '#.......#.......#', '#.......#.......#', '#################']
)";

std::string grouped_pictures(int count, std::string_view first_has = "") {
  std::string text;
  for (int index = 0; index < count; ++index) {
    text += fmt::format(
        "[[exhibit]]\nid = 'p{}'\nfile = 'wide.png'\nheight = {}\ngroup = 'Piano'\n{}\n", index,
        0.12 + 0.04 * (index % 3), index == 0 ? first_has : "");
  }
  return text;
}

std::string check_report(const SampleFolder& folder, const std::string& toml) {
  config::Diagnostics diagnostics;
  check_exhibition(folder.write("checked.toml", toml), diagnostics);
  return diagnostics.report();
}

TEST_CASE("a cluster never overlaps, keeps its order, and stays within reach") {
  const auto holds = [] {
    std::vector<glm::vec2> sizes(*rc::gen::inRange(1, 25));
    for (glm::vec2& size : sizes) {
      size = glm::vec2(*rc::gen::inRange(8, 60), *rc::gen::inRange(8, 60)) / 100.0F;
    }
    const std::vector<glm::vec2> at = cluster(sizes);
    for (std::size_t later = 0; later < sizes.size(); ++later) {
      RC_ASSERT(std::abs(at[later].y) + sizes[later].y / 2 < 1.0F);
      for (std::size_t earlier = 0; earlier < later; ++earlier) {
        const glm::vec2 reach = (sizes[earlier] + sizes[later]) / 2.0F + 0.06F;
        RC_ASSERT(at[later].x - at[earlier].x > reach.x || at[earlier].y - at[later].y > reach.y);
      }
    }
  };
  REQUIRE(rc::check(holds));
}

TEST_CASE("six frames of one size make a grid") {
  const std::vector<glm::vec2> at = cluster(std::vector(6, glm::vec2(0.4F, 0.3F)));
  for (std::size_t column = 0; column < 3; ++column) {
    CHECK(at[column].x == Approx(at[column + 3].x).margin(1e-5));
    CHECK(at[column].y == Approx(-at[column + 3].y));
  }
}

TEST_CASE("a group hangs close on one wall under one lamp, and each work has its viewpoint") {
  const SampleFolder folder;
  const std::string rooms(GENERATE(std::string_view(), two_rooms));
  const std::string toml = rooms + grouped_pictures(5) + "[[exhibit]]\nfile = 'wide.png'\n";
  const Visited visit(folder, toml);
  render::Box all;
  for (const std::string id : {"p0", "p1", "p2", "p3", "p4"}) {
    all.include(visit.box_of(id));
    const glm::vec3 target = visit.venue.glide_to(id).viewpoint.target;
    CHECK(glm::distance(target, visit.box_of(id).centre()) < 0.05F);
  }
  CHECK(std::min(all.size().x, all.size().z) < 0.02F);
  CHECK(glm::length(all.size()) < 1.7F);
  CHECK(check_report(folder, toml).empty());

  config::Diagnostics diagnostics;
  const Arrangement arranged =
      arrange(visit.venue.exhibition(), visit.venue.scene(), visit.typesetter, diagnostics);
  CHECK(arranged.layout.plan.subjects.size() == 2);
  CHECK(arranged.backdrops[0].signs.size() == 1);
  CHECK(arranged.backdrops[4].signs.size() > 5);
  CHECK(arranged.backdrops[5].signs.empty());
}

TEST_CASE("one member's place is that of the middle of its group") {
  const SampleFolder folder;
  const Visited visit(folder, std::string(two_rooms) +
                                  grouped_pictures(3, "room = 'b'\nwall = 'north'\nalong = 2.9"));
  CHECK(visit.box_of("p1").centre().x == Approx(11).margin(0.15));
  CHECK(visit.box_of("p2").max.z < 0.2F);
}

TEST_CASE("models in a group stand side by side, and what cannot be grouped is reported") {
  const SampleFolder folder;
  const std::string cube = "[[exhibit]]\nfile = 'cube.obj'\nheight = 0.1\ngroup = 'piano'\n";
  const Visited visit(folder, cube + cube);
  CHECK(glm::distance(visit.box_of("cube").centre(), visit.box_of("cube-2").centre()) < 0.6F);
  CHECK(check_report(folder, cube + cube).empty());
  CHECK(mentions(check_report(folder, cube), "is alone in the group"));
  CHECK(mentions(check_report(folder, cube + grouped_pictures(2)), "stands on the floor"));
  CHECK(mentions(check_report(folder, grouped_pictures(2, "wall = 'east'") + "wall = 'west'"),
                 "\"p1\" goes with its group"));
}

TEST_CASE("the visit starts facing the introduction, wherever it is in the file") {
  const SampleFolder folder;
  const std::string rooms(GENERATE(std::string_view(), two_rooms, "surround = 'dusk'\n"));
  const std::string toml = "title = 'Show'\n" + rooms + grouped_pictures(3) +
                           "[[exhibit]]\nfile = 'cube.obj'\n"
                           "[[exhibit]]\nkind = 'lettering'\ntext = 'Come *in*, and look round.'\n";
  const Visited visit(folder, toml);
  const Opening& opening = visit.venue.opening();
  const glm::dvec2 words = camera::on_floor(visit.box_of("lettering").centre());
  const glm::dvec2 ahead = words - camera::on_floor(opening.start.position);
  CHECK(glm::dot(glm::normalize(ahead), camera::ahead_of(opening.start.yaw)) > 0.97);
  CHECK(glm::length(ahead) < 3.5);
  CHECK(opening.orbit_eye == opening.start.position);
  CHECK(glm::distance(camera::on_floor(opening.orbit_centre), words) < 0.6);
  CHECK(check_report(folder, toml).empty());
}

TEST_CASE("lettering can be read on a wall of any colour") {
  const SampleFolder folder;
  const std::uint32_t wall = GENERATE(0xF4F1EA, 0x8A8A8A, 0x767676, 0xB5452F, 0x14202E);
  const Visited visit(folder, fmt::format("title = 'Show'\nstyle.wall_color = '#{:06x}'\n"
                                          "[[exhibit]]\nkind = 'lettering'\ntext = '- an item'",
                                          wall));
  std::size_t blocks = 0;
  for (const render::Draw& draw : visit.draws()) {
    if (draw.part.material->shading == render::Shading::text) {
      ++blocks;
      CHECK(render::contrast(draw.part.mesh->colors.front(), render::srgb(wall)) > 4.49F);
    }
  }
  CHECK(blocks >= 3);
}

TEST_CASE("both forms of any accent can be read on their panels") {
  REQUIRE(rc::check([] {
    const auto [on_dark, on_light] = render::accent_forms(*rc::gen::inRange(0U, 1U << 24U));
    RC_ASSERT(render::contrast(on_dark, palette_of(Theme::dark).ground) >= 4.5F);
    RC_ASSERT(render::contrast(on_dark, palette_of(Theme::light).ink) >= 4.5F);
    RC_ASSERT(render::contrast(on_light, palette_of(Theme::light).ground) >= 4.5F);
  }));
}

TEST_CASE("a moulding grows with its picture, and a mount adds its width all round") {
  using enum Moulding;
  const Moulding moulding = GENERATE(black, white, oak, walnut, gilt);
  const auto border = [&](float side, float mount) {
    return (frame_for({side, side}, {moulding, mount}).outer_size.x - side) / 2;
  };
  CHECK(border(0.12F, 0) < 0.04F);
  CHECK(border(2, 0) > 2.5F * border(0.12F, 0));
  CHECK(border(0.3F, 0.06F) > 0.07F);
  CHECK(frame_for({1, 2}, {none}).outer_size.y == 2);
}

TEST_CASE("what is wrong with a style is reported where it is written") {
  const SampleFolder folder;
  folder.write("bad.png", "not a picture");
  const auto report = [&](const std::string& line) {
    return check_report(folder, "title = 'Show'\n[style]\n" + line);
  };
  CHECK(report("logo = 'wide.png'\nmount = '6 cm'\nframe = 'Oak'").empty());
  for (const std::string line : {"logo = 'bad.png'", "logo = 'gone.svg'", "accent = 'red'",
                                 "frame = 'gold'", "mount = 6", "font = 'No Such Family'"}) {
    CHECK(mentions(report(line), "checked.toml:3:"));
  }
  CHECK(mentions(report("font = 'gone.otf'"), "warning"));
}

}  // namespace
}  // namespace vitrine::exhibits
