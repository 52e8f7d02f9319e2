#include <algorithm>
#include <set>

#include "exhibits/plan/chunks/plan_layers.hpp"
#include "exhibits/scene/drawing.hpp"
#include "tests/exhibits/plan/plans.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

using Nodes = std::set<std::uint64_t>;

struct StandingPlan {
  const Typesetter typesetter;
  SceneTree tree;
  Workers workers;
  std::optional<PlanLayers> layers;

  explicit StandingPlan(FloorPlan plan, const std::optional<glm::vec3>& eye = std::nullopt) {
    layers.emplace(tree, workers, typesetter, building_of(std::move(plan)));
    frame(eye);
  }

  void frame(const std::optional<glm::vec3>& eye = std::nullopt) {
    layers->update(eye);
    while (workers.wait_and_finish()) {
    }
  }

  Nodes below(NodeId layer) const {
    Nodes nodes;
    for (const NodeId child : tree.children(layer)) {
      nodes.insert(child.packed());
    }
    return nodes;
  }
  Nodes nodes_of(LayerKind kind) const { return below(layers->layer(kind)); }

  std::size_t survivors_of(const Nodes& nodes) const {
    return std::ranges::count_if(
        nodes, [&](std::uint64_t node) { return tree.contains(NodeId::unpacked(node)); });
  }

  std::vector<render::Draw> draws(const glm::vec3& eye) const {
    std::vector<render::Draw> drawn;
    collect_draws(tree, {}, eye, drawn);
    return drawn;
  }
};

Rows open_floor(int side) {
  Rows rows(side, std::string(side, '.'));
  return rows;
}

Rows with(Rows rows, const glm::ivec2& tile, char mark) {
  rows[tile.y][tile.x] = mark;
  return rows;
}

}  // namespace

TEST_CASE("a layer has a node for each chunk that is not empty, or for each prop") {
  StandingPlan plan(
      plan_of(with(with(with(open_floor(8), {1, 1}, 'B'), {2, 1}, 'B'), {6, 6}, 'B'), 4));
  CHECK(plan.nodes_of(LayerKind::floor).size() == 4);
  CHECK(plan.nodes_of(LayerKind::ceiling).size() == 4);
  CHECK(plan.nodes_of(LayerKind::props).size() == 3);
  CHECK(plan.nodes_of(LayerKind::furniture).empty());

  SECTION("the plan's children are its layers, and nothing else") {
    Nodes layers;
    using enum LayerKind;
    for (const LayerKind kind : {floor, walls, ceiling, furniture, props}) {
      layers.insert(plan.layers->layer(kind).packed());
    }
    CHECK(plan.below(plan.layers->root()) == layers);
    CHECK(plan.tree.roots().size() == 1);
  }
  SECTION("a chunk that is emptied loses its node") {
    Rows rows = open_floor(8);
    CellRange{{4, 4}, {8, 8}}.for_each([&](const glm::ivec2& tile) { rows[tile.y][tile.x] = ' '; });
    plan.layers->edit(building_of(plan_of(rows, 4)));
    plan.frame();
    CHECK(plan.nodes_of(LayerKind::floor).size() == 3);
    CHECK(plan.nodes_of(LayerKind::props).empty());
  }
}

TEST_CASE("an edit rebuilds only the chunks that it touches, and their old nodes go") {
  StandingPlan plan(plan_of(open_floor(24), 12));
  const Nodes floors = plan.nodes_of(LayerKind::floor);
  const Nodes walls = plan.nodes_of(LayerKind::walls);
  const std::size_t builds = plan.layers->builds();
  const std::size_t nodes = plan.tree.size();

  plan.layers->edit(building_of(plan_of(open_floor(24), 12)));
  plan.frame();
  CHECK(plan.layers->builds() == builds);
  CHECK(plan.nodes_of(LayerKind::floor) == floors);

  plan.layers->edit(building_of(plan_of(with(open_floor(24), {19, 19}, 'B'), 12)));
  plan.layers->update(std::nullopt);
  CHECK(plan.survivors_of(floors) == 4);  // until the new one is baked
  plan.frame();
  CHECK(plan.survivors_of(floors) == 3);  // the bench's shadow
  CHECK(plan.survivors_of(walls) == 4);
  CHECK(plan.layers->builds() == builds + 2);
  CHECK(plan.tree.size() == nodes + 1);

  plan.layers->edit(
      building_of(plan_of(with(with(open_floor(24), {19, 19}, 'B'), {20, 16}, '#'), 12)));
  plan.frame();
  CHECK(plan.survivors_of(walls) == 3);
  CHECK(plan.nodes_of(LayerKind::walls).size() == 4);
}

TEST_CASE("a frame in which nothing changes rebuilds nothing") {
  const glm::vec3 eye(3, 1.7F, 3);
  StandingPlan plan(plan_of(grid_of_rooms(1), 4), eye);
  const std::size_t builds = plan.layers->builds();
  const Nodes walls = plan.nodes_of(LayerKind::walls);
  CHECK_FALSE(plan.layers->update(eye));
  plan.layers->update(eye + glm::vec3(2, 0, 0));
  CHECK_FALSE(plan.workers.wait_and_finish());
  CHECK(plan.layers->builds() == builds);
  CHECK(plan.nodes_of(LayerKind::walls) == walls);
}

TEST_CASE("a plan that goes leaves no survivor, even with rebuilds under way") {
  StandingPlan plan(plan_of(with(open_floor(8), {1, 1}, 'B'), 4));
  plan.layers->add_layer(LayerKind::props);
  plan.layers->edit(building_of(plan_of(with(open_floor(8), {5, 5}, 'B'), 4)));
  plan.frame();
  plan.layers->edit(building_of(plan_of(with(open_floor(8), {3, 3}, '#'), 4)));
  plan.layers->update(std::nullopt);
  const NodeId floor = plan.layers->layer(LayerKind::floor);

  SECTION("despawned") {
    plan.tree.despawn(plan.layers->root());
    plan.frame();
    CHECK(plan.layers->cached_chunks(floor) == 0);
  }
  SECTION("with its scene") {
    plan.tree.leave_scene();
  }
  SECTION("destroyed") {
    plan.layers.reset();
  }
  while (plan.workers.wait_and_finish()) {
  }
  CHECK(plan.tree.size() == 0);
}

TEST_CASE("a despawned layer's caches go, and are not inherited by the layer in its slot") {
  StandingPlan plan(plan_of(with(open_floor(8), {1, 1}, 'B'), 4));
  const NodeId floor = plan.layers->layer(LayerKind::floor);
  const NodeId walls = plan.layers->layer(LayerKind::walls);
  const Nodes wall_nodes = plan.below(walls);
  const std::weak_ptr<const render::Mesh> mesh =
      plan.tree[plan.tree.children(floor).front()].parts.front().mesh;
  const std::size_t builds = plan.layers->builds();

  plan.tree.despawn_children(floor);
  plan.tree.despawn(floor);
  const NodeId next = plan.layers->add_layer(LayerKind::props);
  REQUIRE(next.index == floor.index);
  CHECK(plan.layers->cached_chunks(next) == 0);
  CHECK_FALSE(mesh.expired());

  plan.frame();
  CHECK(plan.layers->cached_chunks(floor) == 0);
  CHECK(mesh.expired());
  CHECK(plan.layers->cached_chunks(walls) == 4);
  CHECK(plan.below(walls) == wall_nodes);
  CHECK(plan.below(next).size() == 1);
  CHECK(plan.layers->builds() == builds + 1);
}

TEST_CASE("chunks and their props stream in and out as the eye moves") {
  const glm::vec3 here(5, 1.7F, 5);
  const glm::vec3 there(995, 1.7F, 995);
  StandingPlan plan(plan_of(grid_of_rooms(100)), here);
  const Nodes props = plan.nodes_of(LayerKind::props);
  const std::size_t nodes = plan.tree.size();
  CHECK_FALSE(props.empty());
  CHECK(nodes < 100);  // of a plan with 10,000 props and 3,969 chunks

  plan.frame(there);
  CHECK(plan.survivors_of(props) == 0);
  for (const NodeId prop : plan.tree.children(plan.layers->layer(LayerKind::props))) {
    CHECK(glm::distance(glm::vec3(plan.tree[prop].transform[3]), there) < 60);
  }
  plan.frame(here);
  CHECK(plan.tree.size() == nodes);
}

TEST_CASE("a later plan keeps the very meshes of the chunks that have not changed") {
  const glm::vec3 eye(3, 1.7F, 3);
  StandingPlan plan(plan_of(grid_of_rooms(1), 4), eye);
  const auto meshes = [&] {
    std::set<std::shared_ptr<const render::Mesh>> all;
    for (const render::Draw& draw : plan.draws(eye)) {
      all.insert(draw.part.mesh);
    }
    return all;
  };
  const auto before = meshes();
  const PlanChunks kept = plan.layers->baked_chunks();
  plan.layers.emplace(plan.tree, plan.workers, plan.typesetter,
                      building_of(plan_of(grid_of_rooms(1), 4)), &kept);
  plan.frame(eye);
  CHECK(plan.layers->builds() == 0);
  CHECK(meshes() == before);
}

TEST_CASE("from above, the ceiling is off") {
  StandingPlan plan(plan_of(grid_of_rooms(1)));
  const auto overhead = [&](const glm::vec3& eye) {
    return std::ranges::count_if(
        plan.draws(eye), [](const render::Draw& draw) { return draw.part.mesh->bounds.min.y > 3; });
  };
  CHECK(overhead({5, 1.7F, 5}) > overhead({5, 12, 5}));
  CHECK(overhead({5, 12, 5}) == 1);  // the tops of the walls
}

}  // namespace vitrine::exhibits
