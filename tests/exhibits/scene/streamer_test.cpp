#include "exhibits/streaming/streamer.hpp"

#include <numeric>

#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

/// Sixty pieces a metre wide and two apart, each of which takes four bytes for a pixel.
struct Corridor {
  SceneTree tree;
  const Typesetter typesetter;
  config::Diagnostics diagnostics;
  std::deque<Site> sites;
  std::vector<int> shown = std::vector<int>(60);
  std::vector<Packing> packings = std::vector<Packing>(60);
  TextureCosts textures;
  std::atomic<int> fetches = 0;
  std::atomic<bool> files_gone = false;
  Workers workers{1};
  Streamer streamer{workers};
  LodSettings demand{.pixels_per_radian = 600};

  explicit Corridor(bool of_models = false) {
    for (int& resolution : shown) {
      const glm::vec3 place(2 * sites.size(), 0, 0);
      Site& site = sites.emplace_back(Site{tree, typesetter, workers, diagnostics});
      site.viewpoint.spot = {place.x, 1};
      streamer.enrol(site, {{place, place}, 1, of_models}, [this, &resolution](Grade grade) {
        ++fetches;
        return Delivery{.grade = grade,
                        .bytes = bytes_of(grade.resolution),
                        .failed = files_gone,
                        .show =
                            [this, &resolution, grade] {
                              resolution = grade.resolution;
                              packings.at(&resolution - shown.data()) = grade.packing;
                            },
                        .textures = textures};
      });
    }
  }

  static std::size_t bytes_of(int resolution) { return std::size_t{4} * resolution * resolution; }
  std::size_t held() const {
    return std::transform_reduce(shown.begin(), shown.end(), std::size_t{0}, std::plus(), bytes_of);
  }
  void stand_before(int piece, const Site* focus = nullptr) {
    do {
      streamer.update({2 * piece, 0, 1}, focus, demand);
    } while (workers.wait_and_finish());
  }
};

TEST_CASE_METHOD(Corridor, "a piece gets the grade that its distance calls for, once") {
  CHECK(sites[0].loads == 1);
  stand_before(0);
  CHECK(sites[0].loads == 0);
  CHECK(std::array{shown[0], shown[2], shown[59]} == std::array{1024, 256, 32});
  stand_before(0, &sites[40]);
  CHECK(shown[40] == 1024);
  stand_before(2);
  const int so_far = fetches;
  stand_before(0);
  stand_before(2);
  CHECK(fetches == so_far);
  CHECK(shown[0] == 1024);
  stand_before(30);
  CHECK(shown[0] == 32);
}

TEST_CASE_METHOD(Corridor, "a walk keeps within the budget, and the nearest piece is sharp") {
  demand.budget_bytes = GENERATE(6'000'000, 30'000'000);
  for (int piece = 0; piece < 120; ++piece) {
    stand_before(piece % 60);
    REQUIRE(shown[piece % 60] == 1024);
    REQUIRE(held() <= demand.budget_bytes);
  }
  demand.budget_bytes = 1;
  stand_before(5);
  CHECK(held() == bytes_of(1024) + 59 * bytes_of(32));
}

TEST_CASE_METHOD(Corridor, "a piece whose file has gone stays as it is, until it is asked for") {
  stand_before(0);
  files_gone = true;
  stand_before(30);
  const int so_far = fetches;
  stand_before(0);
  stand_before(30);
  CHECK(shown[30] == 32);
  CHECK(fetches == so_far);
  files_gone = false;
  stand_before(30, &sites[30]);
  CHECK(shown[30] == 1024);
}

TEST_CASE_METHOD(Corridor, "only a picture that is small in the view is compressed") {
  demand.packing = Packing::blocks;
  textures.saved_bytes = 1;
  stand_before(0, &sites[40]);
  CHECK(packings[0] == Packing::lossless);
  CHECK(packings[2] == Packing::blocks);
  CHECK(packings[40] == Packing::lossless);
  demand.pixels_per_radian = 100;
  stand_before(0, &sites[2]);
  CHECK(shown[2] == 256);
  CHECK(packings[2] == Packing::lossless);
  demand.packing = Packing::lossless;
  stand_before(0);
  CHECK(std::ranges::count(packings, Packing::blocks) == 0);
}

TEST_CASE("a model in focus is exact, and has its largest textures, only where there is room") {
  Corridor hall(true);
  hall.demand.packing = Packing::blocks;
  hall.textures = {.saved_bytes = 30'000'000};
  hall.stand_before(0, &hall.sites[1]);
  CHECK(hall.packings[0] == Packing::blocks);
  CHECK(hall.packings[1] == Packing::lossless);
  hall.demand.budget_bytes = 50'000'000;
  hall.stand_before(0, &hall.sites[1]);
  CHECK(hall.packings[1] == Packing::blocks);

  hall.textures = {.longest_side = 16384,
                   .texels_per_pixel = 3,
                   .sharp_bytes = {Corridor::bytes_of(8192), Corridor::bytes_of(16384)}};
  hall.demand.pixels_per_radian = 2'400;
  for (const auto& [megabytes, resolution] : {std::pair(50, 4096), {400, 8192}, {2000, 16384}}) {
    hall.demand.budget_bytes = std::size_t{1'000'000} * megabytes;
    hall.stand_before(9);
    CHECK(hall.shown[9] == resolution);
  }
}

}  // namespace
}  // namespace vitrine::exhibits
