#include "exhibits/layout/docking.hpp"

#include <vector>

#include "exhibits/layout/figure_fit.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float docked_width = 292;

bool areas_overlap(const ScreenArea& a, const ScreenArea& b) {
  const glm::vec2 shared =
      glm::min(a.corner + a.size, b.corner + b.size) - glm::max(a.corner, b.corner);
  return std::min(shared.x, shared.y) > 0.01F;
}

std::vector<ScreenArea> areas_of(const Docking& docking) {
  std::vector areas{docking.figure};
  for (const std::optional<ScreenArea>& area :
       {docking.panels[0], docking.panels[1], docking.pager}) {
    if (area) {
      areas.push_back(*area);
    }
  }
  return areas;
}

TEST_CASE("Docked panels keep on the screen, and clear of the figure, the foot and each other") {
  for (const float aspect : {2.4F, 16.0F / 9, 4.0F / 3, 1.11F, 1.0F, 0.75F, 390.0F / 844}) {
    for (const float text_scale : {1.0F, 2.0F}) {
      for (const float foot : {0.0F, 130.0F}) {
        for (const float first : {0.0F, 90.0F, 330.0F, 640.0F}) {
          for (const float second : {0.0F, 150.0F, 420.0F, 900.0F}) {
            CAPTURE(aspect, text_scale, foot, first, second);
            const glm::vec2 screen = docking_pixels(aspect, text_scale);
            const Docking docking = dock_panels({screen, foot, docked_width, {first, second}});
            CHECK(docking.panels[1].has_value() == (second > 0));
            CHECK(docking.panels[0].has_value() == (first > 0 && !docking.pager));
            const std::vector<ScreenArea> areas = areas_of(docking);
            for (std::size_t i = 0; i < areas.size(); ++i) {
              const glm::vec2 end = areas[i].corner + areas[i].size;
              CHECK(std::min(areas[i].corner.x, areas[i].corner.y) >= 0);
              CHECK(std::min(areas[i].size.x, areas[i].size.y) > 0);
              CHECK((end.x <= screen.x && end.y <= screen.y - foot));
              for (std::size_t other = 0; other < i; ++other) {
                CHECK_FALSE(areas_overlap(areas[i], areas[other]));
              }
            }
          }
        }
      }
    }
  }
}

TEST_CASE("Panels that would be too small together are shown one at a time") {
  const float aspect = GENERATE(4.0F / 3, 390.0F / 844);
  const std::size_t page = GENERATE(0, 1);
  const Docking docking =
      dock_panels({docking_pixels(aspect, 1), 0, docked_width, {400, 450}, page});
  CHECK(docking.pager);
  CHECK_FALSE(docking.panels.at(1 - page));
  const ScreenArea panel = docking.panels.at(page).value_or(ScreenArea());
  CHECK(panel.size.x >= 0.9F * docked_width);
  CHECK((aspect > 1 ? panel.corner.x < docking.figure.corner.x
                    : panel.corner.y > docking.figure.centre().y));
}

TEST_CASE("A figure is fitted as it is seen, with its near side larger") {
  const std::vector<glm::vec3> outline{{0, -1, 1}, {0, 1, -1}, {-0.1F, 0, 0}, {0.1F, 0, 0}};
  const FigureFit fit = fit_figure(outline, glm::mat3(1), 3, {1, 0.75F});
  CHECK(fit.scale == Approx(1).epsilon(1e-3));  // 1/2 below and 1/4 above
  CHECK(fit.middle.y == Approx(-0.125).epsilon(1e-2));
  CHECK(fit_figure(outline, glm::mat3(1), 3, {0.02F, 1}).scale == Approx(0.3).epsilon(1e-3));
}

}  // namespace
}  // namespace vitrine::exhibits
