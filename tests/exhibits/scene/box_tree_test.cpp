#include "exhibits/scene/box_tree.hpp"

#include <random>
#include <set>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/scene/drawing.hpp"
#include "render/shapes.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

TEST_CASE("a box tree finds what trying every box finds, in few tries, however boxes move") {
  std::mt19937 random(1);
  const auto any_box = [&] {
    const glm::vec3 corner(random() % 100, 0, random() % 100);
    return random() % 20 == 0 ? render::Box() : render::Box{corner, corner + 2.0F};
  };
  std::vector<render::Box> boxes(500);
  std::ranges::generate(boxes, any_box);
  BoxTree tree;
  tree.build(boxes);
  for (int round = 0; round < 30; ++round) {
    const glm::vec3 point(random() % 100, 0, random() % 100);
    const auto is_near = [&](const render::Box& box) { return distance_to(box, point) < 5; };
    std::set<std::size_t> expected;
    for (std::size_t number = 0; number < boxes.size(); ++number) {
      if (is_near(boxes[number])) {
        expected.insert(number);
      }
    }
    std::set<std::size_t> found;
    int tries = 0;
    tree.search([&](const render::Box& box) { return ++tries > 0 && is_near(box); },
                [&](std::size_t number, const render::Box&) { found.insert(number); });
    CHECK(found == expected);
    CHECK(tries < 250);
    const std::size_t moved = random() % boxes.size();
    tree.replace(moved, boxes[moved] = any_box());
  }
}

TEST_CASE("what is out of view is not listed, until any change brings it in") {
  SceneTree tree;
  const auto at = [](float z) { return glm::translate(glm::mat4(1), {0, 0, z}); };
  const render::Part ball{render::share(render::sphere_mesh(1, 4))};
  const auto listed = [&] {
    std::vector<render::Draw> draws;
    collect_draws(tree, {}, {0, 0, 0}, draws, std::array{render::View{}});
    return draws.size();
  };
  const NodeId root = tree.spawn_root({.transform = at(5)});
  const NodeId child = tree.spawn(root, {.parts = {ball}});
  CHECK(listed() == 0);
  tree[child].transform = at(-10);
  CHECK(listed() == 1);
  const NodeId other = tree.spawn_root({.transform = at(5)});
  CHECK(listed() == 1);
  tree.spawn(other, {.transform = at(-9), .parts = {ball}});
  CHECK(listed() == 2);
  tree.despawn(root);
  tree.spawn_root({.transform = at(9), .parts = {ball}});
  CHECK(listed() == 1);
}

}  // namespace
}  // namespace vitrine::exhibits
