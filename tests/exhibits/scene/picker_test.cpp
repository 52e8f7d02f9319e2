#include "exhibits/scene/picker.hpp"

#include <algorithm>
#include <random>

#include <glm/gtc/matrix_transform.hpp>

#include "render/shapes.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

struct Range {
  SceneTree tree;
  Workers workers{1};
  Picker picker{workers};

  NodeId put(render::Mesh mesh, float z, Touch touch = Touch::piece) {
    return tree.spawn_root({.transform = glm::translate(glm::mat4(1), {0, 0, z}),
                            .parts = {{render::share(std::move(mesh))}},
                            .touch = touch});
  }
  std::optional<pointers::Hit> shoot(float x = 0, float y = 0) {
    return picker.pick(tree, {{x, y, 0}, {0, 0, 1}}, {0, 0, 0});
  }
};

TEST_CASE("the nearest triangle wins, and not the nearest box") {
  Range range;
  const NodeId far = range.put(render::box_mesh({4, 4, 1}), 9);
  const NodeId ball = range.put(render::sphere_mesh(1), 3);
  CHECK(range.shoot()->target == ball.packed());
  CHECK(range.shoot()->distance == Approx(2).margin(0.02));
  CHECK(range.shoot(0.9F, 0.9F)->target == far.packed());
  CHECK_FALSE(range.shoot(3, 0));
}

TEST_CASE("a wall blocks, unless it is cut away, hidden or lets rays through") {
  Range range;
  const NodeId piece = range.put(render::sphere_mesh(1), 5);
  const NodeId wall = range.put(render::picture_mesh({9, 9}), 2, Touch::block);
  CHECK(range.shoot()->target == pointers::no_target);
  SECTION("cut away") {
    range.tree[wall].cutaway = glm::vec4(0, 0, 1, -2);
  }
  SECTION("hidden") {
    range.tree[wall].visible = false;
  }
  SECTION("passed through") {
    range.tree[wall].touch = Touch::none;
  }
  CHECK(range.shoot()->target == piece.packed());
}

TEST_CASE("what lies in a wall is picked before the wall") {
  Range range;
  range.put(render::picture_mesh({9, 9}), 2, Touch::block);
  const NodeId label = range.put(render::picture_mesh({1, 1}), 2);
  CHECK(range.shoot()->target == label.packed());
}

TEST_CASE("a pick shape stands in for what is drawn") {
  Range range;
  const NodeId knob = range.put(render::sphere_mesh(0.01F), 2, Touch::handle);
  CHECK_FALSE(range.shoot(0.1F));
  range.tree[knob].pick_shapes = {{render::share(render::sphere_mesh(0.2F))}};
  CHECK(range.shoot(0.1F)->target == knob.packed());
}

TEST_CASE("a point cloud is hit near its points, and not in its gaps") {
  render::Mesh cloud{.topology = render::Topology::points,
                     .positions = {{-1, 0, 0}, {1, 0, 0}},
                     .indices = {0, 1}};
  Range range;
  range.put(cloud, 4);
  CHECK(range.shoot(1.01F)->distance == Approx(4));
  CHECK_FALSE(range.shoot(0));
}

TEST_CASE("a mesh gives the same hits before and after it is indexed") {
  Range range;
  const NodeId ball = range.put(render::sphere_mesh(1, 96), 5);
  range.tree[ball].parts[0].transform = glm::scale(glm::mat4(1), {-2, 1, 0.5F});
  const auto volley = [&range] {
    std::mt19937 random(1);
    std::uniform_real_distribution<float> spread(-2, 2);
    std::vector<float> distances;
    for (int shot = 0; shot < 200; ++shot) {
      const float x = spread(random);
      distances.push_back(range.shoot(x, spread(random)).value_or(pointers::Hit()).distance);
    }
    return distances;
  };
  const std::vector<float> scanned = volley();
  CHECK(range.picker.index_count() == 0);
  REQUIRE(range.workers.wait_and_finish());
  REQUIRE(range.picker.index_count() == 1);
  CHECK_THAT(volley(), Catch::Matchers::Approx(scanned).margin(1e-3F));
  CHECK(std::ranges::count(scanned, 0.0F) < 160);
}

}  // namespace
}  // namespace vitrine::exhibits
