#include <chrono>
#include <cstdlib>

#include <benchmark/benchmark.h>

#include "exhibits/kinds/registry.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/venue/venue.hpp"
#include "render/vulkan/renderer.hpp"

// These need $VITRINE_HALL to name an exhibition file. scripts/bench writes one.
namespace vitrine::exhibits {
namespace {

struct Hall {
  explicit Hall(Exhibition exhibition) : venue(std::move(exhibition), typesetter) {
    camera::Pose pose = venue.opening().start;
    pose.position.y = 1.7;
    const float up = std::tan(glm::radians(63.0F) / 2);
    view = {camera::world_from_eye(pose), -up * 16 / 9, up * 16 / 9, -up, up};
    settle();
  }

  void settle() {
    do {
      venue.update({.eye = view.position()});
    } while (venue.wait_for_next());
  }

  const Typesetter typesetter;
  Venue venue;
  render::View view;
};

std::unique_ptr<Hall> open_hall(benchmark::State& state) {
  const char* file = std::getenv("VITRINE_HALL");
  config::Diagnostics diagnostics;
  auto exhibition = file != nullptr ? read_exhibition(file, diagnostics) : std::nullopt;
  if (!exhibition) {
    state.SkipWithError("VITRINE_HALL names no exhibition");
    return nullptr;
  }
  return std::make_unique<Hall>(*std::move(exhibition));
}

// The rays are those of scripts/benchmark/three.html.
void pick_in_the_hall(benchmark::State& state) {
  const auto hall = open_hall(state);
  if (!hall) {
    return;
  }
  const render::View& view = hall->view;
  double count = 0;
  const auto pick = [&] {
    const glm::vec2 aim = glm::fract(glm::dvec2(0.754877, 0.569840) * count++) * 2.0 - 1.0;
    const glm::vec3 direction =
        glm::mat3(view.world_from_eye) * glm::vec3(aim.x * view.right, aim.y * view.up, -1);
    return hall->venue.pick({view.position(), glm::normalize(direction)}, view.position());
  };
  // The peer's hierarchies are built before it is timed, too.
  constexpr int rays_to_meet_everything = 50'000;
  while (count < rays_to_meet_everything) {
    pick();
  }
  hall->settle();
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(pick());
  }
}
BENCHMARK(pick_in_the_hall)->Iterations(500'000)->Unit(benchmark::kMicrosecond);

// The argument is the number of passes. `cpu_ms` counts the driver's recording too.
void eyes_in_the_hall(benchmark::State& state) {
  const auto hall = open_hall(state);
  if (!hall) {
    return;
  }
  std::array eyes{hall->view, hall->view};
  eyes[0].world_from_eye *= moved_to({-0.032F, 0, 0});
  eyes[1].world_from_eye *= moved_to({0.032F, 0, 0});
  render::vulkan::Renderer renderer;
  renderer.set_allowed_error(1);
  render::DrawList list{.speck = 1 / render::pixels_per_radian(hall->view, 720)};
  const auto pass = [&](std::span<const render::View> views) {
    const auto start = std::chrono::steady_clock::now();
    list.world.clear();
    list.seen_from.assign(views.begin(), views.end());
    hall->venue.draw(list, hall->view.position());
    const std::chrono::duration<double, std::milli> listing =
        std::chrono::steady_clock::now() - start;
    const auto stats = views.size() == 2 ? renderer.draw_offscreen_stereo(list, eyes, {1280, 720})
                                         : renderer.draw_offscreen(list, views[0], {1280, 720});
    return listing.count() + stats.cpu_ms + stats.driver_ms;
  };
  const auto frame = [&] {
    return state.range(0) == 1 ? pass(eyes) : pass({&eyes[0], 1}) + pass({&eyes[1], 1});
  };
  frame();
  double cpu_ms = 0;
  for ([[maybe_unused]] auto iteration : state) {
    cpu_ms += frame();
  }
  state.counters["cpu_ms"] = {cpu_ms, benchmark::Counter::kAvgIterations};
}
BENCHMARK(eyes_in_the_hall)->Arg(1)->Arg(2)->Iterations(20)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace vitrine::exhibits
