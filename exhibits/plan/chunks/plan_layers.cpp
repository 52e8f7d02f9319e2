#include "exhibits/plan/chunks/plan_layers.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "exhibits/plan/sight.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float sight_distance = 80;
constexpr float made_ready_within = 14;  // though unseen, so that no corner is turned onto nothing
constexpr float kept_within = 36;
constexpr float fine_in_sight_within = 14;
constexpr float fine_unseen_within = 3;
constexpr float all_fine_up_to = 48;  // metres across a building, which an orbit then shows whole
constexpr float restream_after = 1;

glm::ivec2 chunk_at(const ChunkKey& key) {
  return {key.first, key.second};
}

std::vector<int> bays_seen_from(const Building& building, const std::optional<glm::vec3>& eye) {
  const Survey& survey = building.survey;
  if (!eye) {
    std::vector<int> all(survey.bays().size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }
  const glm::vec2 spot(eye->x, eye->z);
  if (eye->y < building.headroom() && survey.bay_under(spot) != no_bay) {
    return bays_in_sight(survey, spot, sight_distance);
  }
  return bays_within(survey, spot, std::clamp(1.3F * eye->y, sight_distance, 2 * sight_distance));
}

Node node_of_pieces(const std::vector<StagePiece>& pieces) {
  Node node;
  for (const StagePiece& piece : pieces) {
    std::ranges::copy(piece.parts, std::back_inserter(node.parts));
    if (piece.blocks_pointers) {
      std::ranges::copy(piece.parts, std::back_inserter(node.pick_shapes));
    }
  }
  node.touch = node.pick_shapes.empty() ? Touch::none : Touch::inherit;
  return node;
}

}  // namespace

void PlanChunks::write_next_recipes(const Building& next) {
  const CellRange all = ChunkGrid(next.survey.plan()).all();
  for (const auto& [name, chunk] : baked) {
    if (all.holds(chunk_at(name.second))) {
      const auto recipe = std::make_shared<const ChunkRecipe>(
          chunk_recipe(next, name.first, chunk_at(name.second)));
      next_recipes[name] = *recipe == *chunk.recipe ? chunk.recipe : recipe;
    }
  }
}

PlanLayers::PlanLayers(SceneTree& tree, Workers& workers, const Typesetter& typesetter,
                       std::shared_ptr<const Building> building, const PlanChunks* earlier)
    : tree_(tree),
      workers_(workers),
      typesetter_(typesetter),
      finishes_(earlier != nullptr ? earlier->finishes : nullptr),
      root_(tree.spawn_root({.touch = Touch::block})) {
  using enum LayerKind;
  for (const LayerKind kind : {floor, walls, ceiling, furniture, props}) {
    add_layer(kind);
  }
  edit(std::move(building));
  if (earlier == nullptr) {
    return;
  }
  for (const auto& [name, baked] : earlier->baked) {
    const NodeId node = layer(name.first);
    Chunk& chunk = layers_.at(node.packed()).chunks[name.second];
    const auto next = earlier->next_recipes.find(name);
    chunk.doubtful = next == earlier->next_recipes.end();
    chunk.recipe = chunk.doubtful ? baked.recipe : next->second;
    chunk.ordered = chunk.recipe == baked.recipe ? baked.detail : ChunkDetail::none;
    install(node, chunk, baked);
  }
}

PlanLayers::~PlanLayers() {
  tree_.despawn(root_);
}

NodeId PlanLayers::layer(LayerKind kind) const {
  const auto found = std::ranges::find_if(layers_, [&](const auto& entry) {
    return entry.second.kind == kind && tree_.contains(entry.second.node);
  });
  return found == layers_.end() ? NodeId{} : found->second.node;
}

NodeId PlanLayers::add_layer(LayerKind kind) {
  const NodeId node = tree_.spawn(root_);
  layers_[node.packed()] = {node, kind};
  unsettled_ = true;
  return node;
}

void PlanLayers::edit(std::shared_ptr<const Building> building) {
  building_ = std::move(building);
  if (!finishes_ || finishes_->surround() != building_->surround) {
    finishes_ = std::make_shared<const PlanFinishes>(building_->surround);
  }
  for (auto& entry : layers_) {
    for (auto& cached : entry.second.chunks) {
      cached.second.doubtful = true;
    }
  }
  unsettled_ = true;
}

bool PlanLayers::update(const std::optional<glm::vec3>& eye) {
  std::erase_if(layers_, [this](const auto& entry) { return !tree_.contains(entry.second.node); });
  if (!unsettled_ && eye == eye_) {
    return false;
  }
  const auto is_above = [this](const auto& at) { return at && at->y > building_->headroom(); };
  eye_ = eye;
  std::vector<int> bays = bays_seen_from(*building_, eye);
  if (!unsettled_ && bays == bays_in_sight_ && eye && streamed_from_ &&
      glm::distance(*eye, *streamed_from_) < restream_after &&
      is_above(eye) == is_above(streamed_from_)) {
    return false;
  }
  bays_in_sight_ = std::move(bays);
  streamed_from_ = eye;
  unsettled_ = false;
  stream();
  return true;
}

bool PlanLayers::in_sight(int bay) const {
  return bay == no_bay || std::ranges::binary_search(bays_in_sight_, bay);
}

float PlanLayers::distance_to(const ChunkKey& key) const {
  if (!eye_) {
    return 0;
  }
  const FloorRectangle ground = ChunkGrid(building_->survey.plan()).ground_of(chunk_at(key));
  return std::hypot(ground.distance_to({eye_->x, eye_->z}),
                    std::max(eye_->y - building_->height, 0.0F));
}

std::map<ChunkKey, PlanLayers::LodSettings> PlanLayers::demands() const {
  const Survey& survey = building_->survey;
  const ChunkGrid grid(survey.plan());
  std::map<ChunkKey, LodSettings> demands;
  const auto ask = [&](const CellRange& chunks, bool shown) {
    chunks.for_each([&](const glm::ivec2& chunk) {
      const ChunkKey key(chunk.x, chunk.y);
      const float distance = distance_to(key);
      if (shown || distance < made_ready_within) {
        demands.emplace(key, LodSettings{distance, shown});
      }
    });
  };
  for (const int bay : bays_in_sight_) {
    ask(grid.chunks_under(survey.ground_of(survey.bays()[bay].squares)), true);
  }
  if (eye_) {
    const glm::vec2 spot(eye_->x, eye_->z);
    ask(grid.chunks_under(FloorRectangle{spot, spot}.grown(made_ready_within)), false);
  } else {
    ask(grid.all(), true);
  }
  return demands;
}

void PlanLayers::stream() {
  std::map<ChunkKey, LodSettings> wanted = demands();
  const CellRange all = ChunkGrid(building_->survey.plan()).all();
  for (auto& entry : layers_) {
    Layer& layer = entry.second;
    if (layer.kind == LayerKind::ceiling) {
      tree_[layer.node].cutaway = glm::vec4(0, -1, 0, building_->headroom());
    }
    for (auto cached = layer.chunks.begin(); cached != layer.chunks.end();) {
      const ChunkKey& key = cached->first;
      if (wanted.contains(key) || (all.holds(chunk_at(key)) && distance_to(key) < kept_within)) {
        wanted.emplace(key, LodSettings{distance_to(key), false});
        ++cached;
      } else {
        install(layer.node, cached->second, {});
        cached = layer.chunks.erase(cached);
      }
    }
  }
  std::vector<std::pair<ChunkKey, LodSettings>> nearest_first(wanted.begin(), wanted.end());
  std::ranges::stable_sort(nearest_first, {}, [](const auto& each) {
    return std::pair(!each.second.shown, each.second.distance);
  });
  const bool above = eye_ && eye_->y > building_->headroom();
  for (const auto& [key, demand] : nearest_first) {
    for (auto& entry : layers_) {
      Layer& layer = entry.second;
      if (layer.kind != LayerKind::ceiling || !above || demand.distance < made_ready_within ||
          layer.chunks.contains(key)) {
        serve(layer, key, demand);
      }
    }
  }
}

void PlanLayers::serve(Layer& layer, const ChunkKey& key, const LodSettings& demand) {
  const FloorPlan& plan = building_->survey.plan();
  Chunk& chunk = layer.chunks[key];
  chunk.shown = demand.shown;
  for (const NodeId node : chunk.nodes) {
    if (tree_.contains(node)) {
      tree_[node].visible = chunk.shown;
    }
  }
  if (std::exchange(chunk.doubtful, false)) {
    ChunkRecipe recipe = chunk_recipe(*building_, layer.kind, chunk_at(key));
    if (!chunk.recipe || *chunk.recipe != recipe) {
      chunk.recipe = std::make_shared<const ChunkRecipe>(std::move(recipe));
      chunk.ordered = ChunkDetail::none;
      chunk.order.reset();
    }
  }
  if (chunk.ordered == ChunkDetail::none) {
    builds_ += chunk.recipe->empty() ? 0 : 1;
    if (chunk.recipe->empty() || layer.kind == LayerKind::props) {
      chunk.ordered = ChunkDetail::fine;
      install(layer.node, chunk, {chunk.recipe, ChunkDetail::fine});
    } else {
      // Furniture has one level of detail.
      order(layer.node, chunk,
            layer.kind == LayerKind::furniture ? ChunkDetail::fine : ChunkDetail::coarse,
            std::nullopt);
    }
  }
  const bool small =
      static_cast<float>(std::max(plan.map.size().x, plan.map.size().y)) * plan.tile <=
      all_fine_up_to;
  const bool close = demand.distance < (demand.shown ? fine_in_sight_within : fine_unseen_within);
  if (chunk.ordered == ChunkDetail::coarse && ((small && demand.shown) || close)) {
    const glm::vec2 centre = ChunkGrid(plan).ground_of(chunk_at(key)).centre();
    order(layer.node, chunk, ChunkDetail::fine, glm::vec3(centre.x, 0, centre.y));
  }
}

void PlanLayers::order(NodeId layer, Chunk& chunk, ChunkDetail detail,
                       std::optional<glm::vec3> place) {
  chunk.ordered = detail;
  if (!chunk.order) {
    chunk.order = std::make_shared<Chunk*>(&chunk);
  }
  workers_.submit(
      [this, layer, detail, order = std::weak_ptr(chunk.order), recipe = chunk.recipe,
       &typesetter = typesetter_, &jobs = *workers_.jobs()]() -> Workers::Finish {
        if (order.expired()) {
          return nullptr;
        }
        BakedChunk baked{recipe, detail, bake_chunk(*recipe, detail, typesetter, jobs)};
        // While the order stands, so does its chunk, and so do these layers.
        return [this, layer, order, baked = std::move(baked)] {
          const std::shared_ptr<Chunk*> standing = order.lock();
          if (standing && tree_.contains(layer) &&
              ((*standing)->baked.recipe != baked.recipe ||
               (*standing)->baked.detail < baked.detail)) {
            install(layer, **standing, baked);
          }
        };
      },
      place);
}

void PlanLayers::install(NodeId layer, Chunk& chunk, BakedChunk baked) {
  for (const NodeId node : std::exchange(chunk.nodes, {})) {
    tree_.despawn(node);
  }
  chunk.baked = std::move(baked);
  if (!chunk.baked.recipe) {
    return;
  }
  const auto spawn = [&](Node node) {
    node.visible = chunk.shown;
    chunk.nodes.push_back(tree_.spawn(layer, std::move(node)));
  };
  for (const Prop& prop : chunk.baked.recipe->props) {
    spawn(finishes_->props().node_of(prop));
  }
  if (!chunk.baked.pieces.empty()) {
    spawn(node_of_pieces(chunk.baked.pieces));
  }
}

PlanChunks PlanLayers::baked_chunks() const {
  PlanChunks chunks{finishes_};
  for (const auto& entry : layers_) {
    for (const auto& [key, chunk] : entry.second.chunks) {
      if (chunk.baked.recipe) {
        chunks.baked[{entry.second.kind, key}] = chunk.baked;
      }
    }
  }
  return chunks;
}

std::size_t PlanLayers::cached_chunks(NodeId layer) const {
  const auto found = layers_.find(layer.packed());
  return found == layers_.end() ? 0 : found->second.chunks.size();
}

}  // namespace vitrine::exhibits
