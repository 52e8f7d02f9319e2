#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "camera/walkable_area.hpp"
#include "exhibits/plan/chunks/plan_layers.hpp"
#include "exhibits/plan/map_board.hpp"
#include "exhibits/scene/request.hpp"
#include "pointers/pointer_event.hpp"

namespace vitrine::exhibits {

/// A building that is being visited: its layers and its maps. It hides what stands in rooms that
/// are out of sight.
class BuiltPlan {
 public:
  BuiltPlan(SceneTree& tree, Workers& workers, const Typesetter& typesetter,
            std::shared_ptr<const Building> building, const PlanChunks* earlier,
            Prompts prompts = {});
  BuiltPlan(const BuiltPlan&) = delete;
  BuiltPlan& operator=(const BuiltPlan&) = delete;
  ~BuiltPlan();

  const Building& building() const { return *building_; }
  const PlanLayers& layers() const { return layers_; }

  /// From now on the node is shown only while a bay at or before `placement` is in sight.
  void house(NodeId node, const Placement& placement);
  /// For the maps, which are pale.
  void show_logo(std::shared_ptr<const WallPicture> logo);

  void update(const glm::vec3& eye);
  /// Takes any event. A click on a map, or on the floor from above, asks for a glide there.
  std::optional<GlideRequest> on_pointer(const pointers::PointerEvent& event,
                                         const camera::WalkableArea& area) const;

 private:
  struct Housed {
    NodeId node;
    std::vector<int> bays;
  };

  SceneTree& tree_;
  const Typesetter& typesetter_;
  Prompts prompts_;
  std::shared_ptr<const Building> building_;
  PlanLayers layers_;
  std::shared_ptr<const WallPicture> logo_;
  std::vector<Housed> housed_;
  std::map<std::size_t, MapBoard> maps_;  // those in sight
};

}  // namespace vitrine::exhibits
