#include <numbers>
#include <random>

#include "exhibits/study/lamp_shadow.hpp"
#include "tests/exhibits/study/shapes.hpp"

namespace vitrine::exhibits {
namespace {

using std::numbers::pi;

double outline_length(const Section& section) {
  double length = 0;
  for (const std::vector<glm::vec3>& outline : section.outlines) {
    for (std::size_t at = 1; at < outline.size(); ++at) {
      length += glm::distance(outline[at - 1], outline[at]);
    }
  }
  return length;
}

template <typename Goes>
TriangleSoup without(TriangleSoup soup, const Goes& goes) {
  std::erase_if(soup.triangles,
                [&](const glm::uvec3& corners) { return goes(soup.positions[corners.x]); });
  return soup;
}

void turn_inside_out(std::span<glm::uvec3> triangles) {
  for (glm::uvec3& corners : triangles) {
    std::swap(corners.y, corners.z);
  }
}

TriangleSoup hollow_ball() {
  TriangleSoup soup = ball();
  const std::size_t outer = soup.triangles.size();
  soup.add(render::sphere_mesh(0.8F, 256), glm::mat4(1));
  turn_inside_out(std::span(soup.triangles).subspan(outer));
  return soup;
}

TEST_CASE("Any cut of a ball is a disc with one outline") {
  const Studied studied(ball());
  std::seed_seq seed{1};
  std::mt19937 random(seed);
  std::uniform_real_distribution share(-1.0, 1.0);
  for (int attempt = 0; attempt < 20; ++attempt) {
    const Slice slice{{180 * share(random), 90 * share(random)}, 0.5 + 0.25 * share(random)};
    const Section section = studied.cut(slice);
    const double radius = std::sqrt(1 - section.plane.w * section.plane.w);
    CHECK(section.area == Approx(pi * radius * radius).epsilon(0.002));
    CHECK(section.outlines.size() == 1);
    CHECK(outline_length(section) == Approx(2 * pi * radius).epsilon(0.002));
  }
}

TEST_CASE("A cut along a mesh's own edges and faces is whole") {
  CHECK(Studied(ball()).cut({{0, 90}}).area == Approx(pi).epsilon(0.001));
  const Studied box(soup_of(render::box_mesh({1, 2, 3})));
  CHECK(box.cut().area == Approx(2));
  CHECK(box.cut({{90, 0}}).area == Approx(6));
  CHECK(box.cut({{0, 0}, 0}).area == 0);
}

TEST_CASE("A hollow stays empty, however the triangles face") {
  TriangleSoup soup = hollow_ball();
  SECTION("as they should") {}
  SECTION("all inwards") {
    turn_inside_out(soup.triangles);
  }
  SECTION("any way") {
    for (std::size_t at = 0; at < soup.triangles.size(); at += 2) {
      turn_inside_out(std::span(soup.triangles).subspan(at, 1));
    }
  }
  SECTION("each given twice") {
    const std::vector<glm::uvec3> once = soup.triangles;
    soup.triangles.insert(soup.triangles.end(), once.begin(), once.end());
  }
  CHECK(Studied(soup).cut({{10, 20}}).area == Approx(pi * 0.36).epsilon(0.002));
}

TEST_CASE("Solids that overlap are filled as one, a mirrored one too") {
  TriangleSoup soup = soup_of(render::box_mesh({2, 2, 2}));
  const glm::mat4 turned = glm::rotate(glm::mat4(1), glm::radians(45.0F), {0, 0, 1});
  soup.add(render::box_mesh({2, 2, 2}), glm::scale(turned, {-1, 1, 1}));
  CHECK(Studied(soup).cut().area == Approx(16 - 8 * std::numbers::sqrt2).epsilon(0.001));
}

TEST_CASE("The holes of a scan are bridged by the face, and left open by the outline") {
  const auto is_hole = [](const glm::vec3& at) { return at.y < -0.95F || at.x > 0.99F; };
  const Section section = Studied(without(ball(), is_hole)).cut({{3, 0}});
  CHECK(section.area == Approx(pi).epsilon(0.02));
  CHECK(section.outlines.size() >= 2);
  CHECK(outline_length(section) < 2 * pi - 0.8);
}

TEST_CASE("A sheet has a profile and no face") {
  const auto is_back = [](const glm::vec3& at) { return at.z < 0; };
  const Section section = Studied(without(ball(), is_back)).cut({{0, 90}, 0.45});
  CHECK(section.area == 0);
  CHECK(outline_length(section) == Approx(pi).epsilon(0.03));
}

TEST_CASE("A fin on a solid's edge takes nothing from its face") {
  TriangleSoup soup = soup_of(render::box_mesh({2, 2, 2}));
  soup.add({.positions = {{1, 1, -1}, {1, 1, 1}, {3, 1, 0}}, .indices = {0, 1, 2}}, glm::mat4(1));
  const Section section = Studied(soup).cut({{0, 0}, 0.4});
  CHECK(section.area == Approx(4));
  CHECK(outline_length(section) == Approx(8 + 1.6));
}

TEST_CASE("Triangles that do not quite meet still enclose a face") {
  const TriangleSoup welded = ball();
  TriangleSoup loose;
  for (const glm::uvec3& corners : welded.triangles) {
    const auto first = static_cast<std::uint32_t>(loose.positions.size());
    const float slip = 1 + 1e-5F * static_cast<float>(first % 17);
    for (int corner = 0; corner < 3; ++corner) {
      loose.positions.push_back(welded.positions[corners[corner]] * slip);
    }
    loose.triangles.emplace_back(first, first + 1, first + 2);
  }
  CHECK(Studied(loose).cut({{20, 30}}).area == Approx(pi).epsilon(0.005));
}

TEST_CASE("A cut of a cloud marks the points that lie in it") {
  render::Mesh cloud = render::sphere_mesh(1, 256);
  cloud.topology = render::Topology::points;
  const Section section = Studied(soup_of(cloud)).cut();
  CHECK(section.area == 0);
  const std::vector<glm::vec3>& points = section.parts.back().mesh->positions;
  CHECK(points.size() > 200);
  CHECK(std::ranges::all_of(
      points, [](const glm::vec3& point) { return std::abs(glm::length(point) - 1) < 0.001F; }));
}

TEST_CASE("The lamp's map holds the surface that it lights, and not what is cut away") {
  const Studied studied(ball());
  const auto height_over = [](const LampShadow& shadow, const glm::vec3& point) {
    const glm::vec3 place = shadow.cube_from_piece * glm::vec4(point, 1);
    const glm::ivec2 texel = glm::vec2(place) * static_cast<float>(shadow.depths.width);
    const std::size_t at = std::size_t{4} * (texel.y * shadow.depths.width + texel.x);
    return (shadow.depths.pixels[at] + shadow.depths.pixels[at + 1] / 255.0) / 255 - place.z;
  };
  const LampShadow whole = lamp_shadow(studied.specimen, {90, 0});
  CHECK(height_over(whole, {1, 0, 0}) == Approx(0).margin(2e-4));
  CHECK(height_over(whole, {-1, 0, 0}) == Approx(1 / 1.02).margin(0.001));
  const LampShadow half = lamp_shadow(studied.specimen, {90, 0}, {1, 0, 0, 0});
  CHECK(height_over(half, {-1, 0, 0}) == Approx(0).margin(2e-4));
}

}  // namespace
}  // namespace vitrine::exhibits
