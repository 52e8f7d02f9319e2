#include "render/detail.hpp"

#include <cmath>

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

// A GPU behind a display that shows a frame at the first refresh after it is ready.
struct PacedGpu {
  static constexpr double period = 1.0 / 90;

  double pixels = 0;  // each of these is in periods, and this one at the full size
  double vertices = 0;
  double cpu = 0;
  float least_scale = 0.5F;
  Pace pace;

  /// Returns how often the scale changed.
  int run(double seconds) {
    int changes = 0;
    for (int frame = 0; seconds > 0; ++frame) {
      const float scale = pace.scale();
      const double gpu = (vertices + pixels * scale * scale) * (1 + 0.05 * std::sin(frame));
      const double taken = std::ceil(std::max(gpu, cpu)) * period;
      pace.note_scaled_frame({taken, period, gpu * period}, least_scale);
      changes += pace.scale() != scale ? 1 : 0;
      seconds -= taken;
    }
    return changes;
  }
};

TEST_CASE("resolution gives way after geometry, holds steady, and comes back before it") {
  PacedGpu gpu{.pixels = 1.5, .vertices = 0.1};
  CHECK(gpu.run(0.2) == 0);
  CHECK(gpu.run(1) == 1);
  CHECK(gpu.run(60) == 0);
  CHECK(gpu.pace.scale() == 0.625F);
  CHECK(gpu.pace.coarsening() == Pace::most_coarsening);

  gpu.pixels = 0.5;
  CHECK(gpu.run(0.9) == 0);
  gpu.run(1.5);
  CHECK(gpu.pace.scale() == 1);
  CHECK(gpu.pace.coarsening() > 2);
  gpu.run(10);
  CHECK(gpu.pace.coarsening() == 1);
}

TEST_CASE("resolution stays where less of it would not help") {
  PacedGpu slow_processor{.pixels = 1.5, .cpu = 6};
  CHECK(slow_processor.run(60) == 0);

  PacedGpu many_vertices{.pixels = 0.2, .vertices = 1.5};
  CHECK(many_vertices.run(1) == 2);
  CHECK(many_vertices.run(50) == 0);
  CHECK(many_vertices.pace.scale() == 1);
  many_vertices.vertices = 0;
  many_vertices.pixels = 3;
  CHECK(many_vertices.run(1) == 1);
}

TEST_CASE("a load that comes and goes changes the resolution ever less often") {
  PacedGpu gpu;
  int late_changes = 0;
  for (int round = 0; round < 20; ++round) {
    for (const double pixels : {1.5, 0.3}) {
      gpu.pixels = pixels;
      const int changes = gpu.run(3);
      late_changes += round >= 10 ? changes : 0;
    }
  }
  CHECK(late_changes == 0);
}

TEST_CASE("resolution has a floor") {
  PacedGpu gpu{.pixels = 20, .least_scale = 0.6F};
  gpu.run(20);
  CHECK(gpu.pace.scale() == 0.625F);
  gpu.least_scale = 0.75F;
  gpu.run(5);
  CHECK(gpu.pace.scale() == 0.75F);
  CHECK(least_scale_for({3840, 2160}, 0.5F) == 0.5F);
  CHECK(least_scale_for({480, 900}, 0.5F) == 0.75F);
  CHECK(least_scale_for({320, 180}, 0.5F) == 1);
}

}  // namespace
}  // namespace vitrine::render
