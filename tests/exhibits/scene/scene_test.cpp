#include <stdexcept>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/scene/drawing.hpp"
#include "exhibits/scene/scene_tree.hpp"
#include "render/shapes.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

Node card_at(const glm::vec3& position) {
  return {
      .transform = glm::translate(glm::mat4(1), position),
      .parts = {{render::share(render::picture_mesh({1, 1})), render::share(render::Material())}}};
}

std::vector<render::Draw> draws_of(const SceneTree& tree, const glm::vec3& eye,
                                   const HoverGlow& glow = {}) {
  std::vector<render::Draw> draws;
  collect_draws(tree, glow, eye, draws);
  return draws;
}

TEST_CASE("despawning a node takes its subtree and nothing else") {
  SceneTree tree;
  const NodeId root = tree.spawn_root();
  const NodeId branch = tree.spawn(root);
  const NodeId leaf = tree.spawn(branch);
  const NodeId sibling = tree.spawn(root);
  CHECK(tree.is_within(leaf, root));
  CHECK_FALSE(tree.is_within(leaf, sibling));
  tree.despawn(branch);
  CHECK_FALSE(tree.contains(leaf));
  CHECK(tree.size() == 2);
  REQUIRE(tree.children(root).size() == 1);
  CHECK(tree.children(root)[0] == sibling);
}

TEST_CASE("a stale handle does not reach the node that reuses its slot") {
  SceneTree tree;
  const NodeId stale = tree.spawn_root();
  tree.despawn(stale);
  const NodeId fresh = tree.spawn_root();
  REQUIRE(fresh.index == stale.index);
  CHECK_THROWS_AS(tree[stale], std::out_of_range);
  CHECK_THROWS_AS(tree.spawn(stale), std::out_of_range);
  tree.despawn(stale);
  CHECK(tree.contains(NodeId::unpacked(fresh.packed())));
  CHECK_FALSE(tree.contains({}));
}

TEST_CASE("leaving a scene keeps only what is scoped to the visit") {
  SceneTree tree;
  const NodeId kept = tree.spawn(tree.spawn_root({}, Scope::visit));
  Node scoped = card_at({0, 0, 0});
  const std::weak_ptr mesh = scoped.parts[0].mesh;
  tree.spawn(tree.spawn_root(), std::move(scoped));
  tree.leave_scene();
  CHECK(tree.contains(kept));
  CHECK(tree.size() == 2);
  CHECK(mesh.expired());
}

TEST_CASE("transform, tint, visibility and cutaway hold for a subtree") {
  SceneTree tree;
  const NodeId wall = tree.spawn_root(card_at({0, 0, 5}));
  tree.spawn(wall, card_at({1, 0, 0}));
  tree[wall].tint.a = 0.5F;
  tree[wall].cutaway = glm::vec4(0, 0, -1, 5);
  const auto draws = draws_of(tree, {0, 0, 0});
  REQUIRE(draws.size() == 2);
  CHECK(draws[1].part.transform[3] == glm::vec4(1, 0, 5, 1));
  CHECK(draws[1].tint.a == 0.5F);
  CHECK(draws_of(tree, {0, 0, 6}).empty());
  tree[wall].visible = false;
  CHECK(draws_of(tree, {0, 0, 0}).empty());
}

TEST_CASE("a billboard faces the eye and keeps its scale") {
  SceneTree tree;
  const NodeId label = tree.spawn_root(card_at({0, 0, 0}));
  tree[label].transform = glm::scale(glm::mat4(1), glm::vec3(2));
  tree[label].billboard = Billboard::upright;
  CHECK(glm::distance(draws_of(tree, {3, 4, 0})[0].part.transform[2], {2, 0, 0, 0}) < 1e-5F);
  tree[label].billboard = Billboard::full;
  CHECK(glm::distance(draws_of(tree, {3, 4, 0})[0].part.transform[2], {1.2, 1.6, 0, 0}) < 1e-5F);
}

TEST_CASE("a hover eases in on its target alone, and out when the last pointer leaves") {
  using enum pointers::PointerAction;
  SceneTree tree;
  const NodeId piece = tree.spawn_root({.touch = Touch::piece});
  tree.spawn(piece, card_at({0, 0, 0}));
  tree[tree.spawn(piece, card_at({1, 0, 0}))].touch = Touch::button;
  const pointers::Hit hit{piece.packed()};
  HoverGlow glow;
  glow.notice({hover_enter, 0, hit});
  glow.notice({hover_enter, 1, hit});
  glow.advance(0.016);
  const float early = glow.of(piece);
  glow.notice({hover_leave, 0, hit});
  glow.advance(1);
  const auto draws = draws_of(tree, {0, 0, 3}, glow);
  CHECK(early > 0);
  CHECK(draws[0].highlight > 2 * early);
  CHECK(draws[1].highlight == 0);
  glow.notice({hover_leave, 1, hit});
  glow.advance(1);
  CHECK(glow.of(piece) == 0);
}

}  // namespace
}  // namespace vitrine::exhibits
