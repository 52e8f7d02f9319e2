#include <numbers>
#include <random>

#include "exhibits/surface/drawing/drawing.hpp"
#include "exhibits/surface/drawing/legibility.hpp"
#include "exhibits/surface/drawing/rim.hpp"
#include "exhibits/surface/surface_reader.hpp"
#include "exhibits/surface/view/label_layout.hpp"
#include "render/color.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

double rim_length(const char* formula, const maths::Ranges& ranges) {
  const maths::Surface surface({maths::Formula(formula), {}, ranges, {}, 48});
  double length = 0;
  for (const maths::Polyline& line :
       rim_of(maths::mesh_surface(surface, inline_jobs()).mesh).lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      length += glm::distance(line[i - 1], line[i]);
    }
  }
  return length;
}

TEST_CASE("A slider draws again only what depends on it") {
  config::Diagnostics diagnostics;
  const config::Table table = config::Table::parse(
                                  "range = [-2, 2]\nresolution = 8\n"
                                  "draw = ['z = a x', 'z = y^2', '<-y, x, 0>', 'intersect: A, B']",
                                  "e.toml", diagnostics)
                                  .value();
  const Typesetter typesetter;
  const PlotContext context{
      std::make_shared<const SurfaceSpec>(read_surface_spec(table, "surface", {}).value()),
      typesetter, Theme::dark, std::make_shared<InlineJobs>()};
  SurfaceState state = context.spec->initial;
  const Drawing first = draw_surface(context, state, {}, nullptr);
  state.values["a"] = 0.5;
  const Drawing second = draw_surface(context, state, {}, &first);
  CHECK(second.layers[0] == first.layers[0]);
  CHECK(second.objects[0].surface != first.objects[0].surface);
  CHECK(second.objects[1].surface == first.objects[1].surface);
  CHECK(second.objects[2].body == first.objects[2].body);
  CHECK(second.objects[3].body != first.objects[3].body);
}

TEST_CASE("A surface's rim is its edge, and not its seams") {
  CHECK(rim_length("z = 1", {}) == Approx(16));
  CHECK(rim_length("x^2 + y^2 + z^2 = 1", {}) == 0);
  CHECK(rim_length("(cos u, sin u, v)", {.v = maths::Range{0, 1}}) ==
        Approx(4 * std::numbers::pi).epsilon(0.01));
}

TEST_CASE("Labels never overlap, and only the numbers of ticks give way") {
  std::mt19937 random(GENERATE(range(0U, 20U)));
  std::uniform_real_distribution<float> place(0, 12);
  std::vector<SeenLabel> labels(6, {{6, 6}, {2, 1}});
  while (labels.size() < 40) {
    labels.push_back(
        {{place(random), place(random)}, {1 + place(random) / 6, 1}, labels.size() > 14});
  }
  const std::vector<std::optional<glm::vec2>> shifts = spread_labels(labels);
  std::size_t overlaps = 0;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    CHECK((labels[i].gives_way ? shifts[i].value_or(glm::vec2(0)) == glm::vec2(0)
                               : shifts[i].has_value()));
    for (std::size_t j = 0; j < i; ++j) {
      if (shifts[i] && shifts[j]) {
        const glm::vec2 apart =
            labels[i].centre + shifts[i].value() - labels[j].centre - shifts[j].value();
        overlaps += glm::all(glm::lessThan(2.0F * glm::abs(apart), labels[i].size + labels[j].size))
                        ? 1
                        : 0;
      }
    }
  }
  CHECK(overlaps == 0);
}

TEST_CASE("A label comes forward just as far as the plot reaches") {
  const glm::vec3 half(1);
  CHECK(share_to_clear({0, 0, 0}, {4, 0, 0}, half) == Approx(0.25));
  CHECK(share_to_clear({-2, 0, 0}, {4, 0, 0}, half) == Approx(0.5));
  CHECK(share_to_clear({2, 0, 0}, {4, 0, 0}, half) == 0);
  CHECK(share_to_clear({-2, 3, 0}, {4, 3, 0}, half) == 0);
}

TEST_CASE("Lettering of any colour can be read on either ground") {
  const auto brightness = [](const glm::vec3& color) {
    return glm::dot(color, glm::vec3(0.2126F, 0.7152F, 0.0722F)) + 0.05F;
  };
  const Theme theme = GENERATE(Theme::light, Theme::dark);
  const std::uint32_t rgb = GENERATE(0U, 0xFFFFFFU, 0xF6F1A2U, 0x2F8FE0U, 0x0000FFU, 0xE08A2FU);
  const float ratio =
      brightness(text_color(render::srgb(rgb), theme)) / brightness(palette_of(theme).ground);
  CHECK(std::max(ratio, 1 / ratio) >= 4.5F);
}

}  // namespace
}  // namespace vitrine::exhibits
