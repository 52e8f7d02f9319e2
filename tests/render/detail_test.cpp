#include "render/detail.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "render/draw_order.hpp"
#include "render/shapes.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::render {
namespace {

/// Levels with errors of 0, 0.01 and 0.1.
std::shared_ptr<const Mesh> ball_in_levels() {
  std::shared_ptr<const Mesh> chain;
  for (const float error : {0.1F, 0.01F, 0.0F}) {
    Mesh level = sphere_mesh(1, 8);
    level.error = error;
    level.coarser = chain;
    chain = share(std::move(level));
  }
  return chain;
}

TEST_CASE("a level gives way only when it has come all the way to the next") {
  const auto ball = ball_in_levels();
  CHECK(*level_within(ball, 0).mesh == ball);
  CHECK(level_within(ball, 0.005F).morph == 0);
  CHECK(level_within(ball, 0.00999F).morph == Approx(1).margin(0.01));
  CHECK(*level_within(ball, 0.01001F).mesh == ball->coarser);
  CHECK(level_within(ball, 0.01001F).morph == 0);
  CHECK(*level_within(ball, 9).mesh == ball->coarser->coarser);
}

TEST_CASE("detail follows distance and scale, and only lettering is ever too small") {
  const auto ball = ball_in_levels();
  Material finish;
  const auto error_at = [&](float distance, float scale, const Tolerance& tolerance) {
    const glm::mat4 place = glm::translate(glm::mat4(1), {0, 0, -distance});
    const std::array draws{Draw{{ball, share(finish), glm::scale(place, glm::vec3(scale))}}};
    std::vector<OrderedDraw> ordered;
    order_draws(draws, std::array{View{}}, ordered, tolerance);
    return ordered.empty() ? -1 : (*ordered[0].level.mesh)->error;
  };
  const Tolerance pixel{0.002F, 0.002F};
  CHECK(error_at(3, 1, pixel) == 0);
  CHECK(error_at(20, 1, pixel) == 0.01F);
  CHECK(error_at(20, 0.1F, pixel) == 0.1F);
  CHECK(error_at(20, 0.01F, pixel) == 0.1F);
  finish.shading = Shading::text;
  CHECK(error_at(20, 0.01F, pixel) == -1);
  CHECK(error_at(20, 0.01F, {}) == 0);
}

TEST_CASE("detail gives way to late frames but not to one hitch, and comes back") {
  constexpr double period = 1.0 / 90;
  Pace pace;
  const auto run = [&](int frames, double seconds) {
    for (int frame = 0; frame < frames; ++frame) {
      pace.note_frame(seconds, period);
    }
    return pace.coarsening();
  };
  CHECK(run(1, 0.5) == 1);
  CHECK(run(50, period) == 1);
  CHECK(run(5, 2 * period) > 1.3F);
  CHECK(run(50, 2 * period) == Pace::most_coarsening);
  CHECK(run(45, period) == Pace::most_coarsening);
  CHECK(run(900, period) == 1);
}

}  // namespace
}  // namespace vitrine::render
