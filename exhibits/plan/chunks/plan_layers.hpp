#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "exhibits/base/workers.hpp"
#include "exhibits/plan/chunks/chunk_baking.hpp"
#include "exhibits/plan/chunks/chunk_grid.hpp"
#include "exhibits/scene/scene_tree.hpp"

namespace vitrine::exhibits {

using ChunkKey = std::pair<int, int>;

struct BakedChunk {
  std::shared_ptr<const ChunkRecipe> recipe;
  ChunkDetail detail = ChunkDetail::none;
  std::vector<StagePiece> pieces;
};

/// What a plan has baked, with no tie to its nodes, for a later plan to start from.
struct PlanChunks {
  std::shared_ptr<const PlanFinishes> finishes;
  std::map<std::pair<LayerKind, ChunkKey>, BakedChunk> baked;
  /// Those chunks' recipes in the later plan, if they have been written already.
  std::map<std::pair<LayerKind, ChunkKey>, std::shared_ptr<const ChunkRecipe>> next_recipes;

  /// Any thread may call it. It spares the later plan's first frame that work.
  void write_next_recipes(const Building& next);
};

/// A building's nodes: a root, a child of that for each layer, and under each layer the nodes that
/// are derived from it. A layer of props has one for each prop, and any other one for each chunk
/// that is not empty. Only chunks in sight or near the eye exist, and only those in sight are
/// shown.
///
/// Anybody may despawn the root or a layer. Its caches and jobs go at the next `update`.
class PlanLayers {
 public:
  /// It starts with one layer of each kind, and builds nothing before the first `update`.
  PlanLayers(SceneTree& tree, Workers& workers, const Typesetter& typesetter,
             std::shared_ptr<const Building> building, const PlanChunks* earlier = nullptr);
  PlanLayers(const PlanLayers&) = delete;
  PlanLayers& operator=(const PlanLayers&) = delete;
  ~PlanLayers();

  NodeId root() const { return root_; }
  /// The first of that kind, or the default handle.
  NodeId layer(LayerKind kind) const;
  NodeId add_layer(LayerKind kind);

  /// The chunks in which the new building differs become dirty. Each keeps its old node until a
  /// worker has baked the new one.
  void edit(std::shared_ptr<const Building> building);

  /// Call it once a frame. With no eye, everything counts as in sight. True if what is in sight may
  /// have changed.
  bool update(const std::optional<glm::vec3>& eye);
  /// As of the last `update`. What is in no bay is always in sight.
  bool in_sight(int bay) const;

  const std::shared_ptr<const render::Environment>& environment() const {
    return finishes_->environment();
  }
  PlanChunks baked_chunks() const;
  /// The chunks that are cached for a layer, empty ones too.
  std::size_t cached_chunks(NodeId layer) const;
  /// How often the building of a chunk has been asked for.
  std::size_t builds() const { return builds_; }

 private:
  struct Chunk {
    std::shared_ptr<const ChunkRecipe> recipe;  // the latest; `baked` may lag behind
    bool doubtful = true;                       // there has been an edit since it was written
    ChunkDetail ordered = ChunkDetail::none;
    std::shared_ptr<Chunk*> order;  // jobs hold it weakly, and lapse with it
    BakedChunk baked;
    std::vector<NodeId> nodes;
    bool shown = false;
  };
  struct Layer {
    NodeId node;
    LayerKind kind = LayerKind::floor;
    std::map<ChunkKey, Chunk> chunks;
  };
  struct LodSettings {
    float distance = 0;
    bool shown = false;
  };

  std::map<ChunkKey, LodSettings> demands() const;
  float distance_to(const ChunkKey& key) const;
  void stream();
  void serve(Layer& layer, const ChunkKey& key, const LodSettings& demand);
  void order(NodeId layer, Chunk& chunk, ChunkDetail detail, std::optional<glm::vec3> place);
  void install(NodeId layer, Chunk& chunk, BakedChunk baked);

  SceneTree& tree_;
  Workers& workers_;
  const Typesetter& typesetter_;
  std::shared_ptr<const Building> building_;
  std::shared_ptr<const PlanFinishes> finishes_;
  NodeId root_;
  std::map<std::uint64_t, Layer> layers_;  // by handle, so a reused slot is another layer
  std::optional<glm::vec3> eye_;
  std::optional<glm::vec3> streamed_from_;
  std::vector<int> bays_in_sight_;
  bool unsettled_ = true;
  std::size_t builds_ = 0;
};

}  // namespace vitrine::exhibits
