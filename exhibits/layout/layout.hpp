#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "camera/viewpoint.hpp"
#include "camera/walkable_area.hpp"
#include "exhibits/layout/opening.hpp"
#include "exhibits/scene/space.hpp"

namespace vitrine::exhibits {

struct KeptArrangement;

/// An exhibit's needs, and what its author has fixed.
struct Wish {
  Space space;
  std::optional<glm::vec2> position;
  std::optional<float> yaw;
  std::optional<float> elevation;  // of the middle of what hangs
  float scale = 1;                 // for one with a position, that was once made smaller to fit
};

/// How far above its usual height it hangs.
float lift_for(const Wish& wish);

struct Brief {
  Surround surround = Surround::gallery;
  std::optional<glm::vec2> floor_size;
  std::optional<glm::vec2> visitor_position;
  std::optional<float> visitor_yaw;
  std::vector<Furniture> obstacles;
  std::vector<Wish> wishes;
  std::optional<glm::vec2> title_size;  // of its lettering, before the layout scales it
  bool has_tabs = false;
  std::optional<glm::vec3> wall_color;          // of every room that is drawn for it
  std::shared_ptr<const KeptArrangement> kept;  // for the places of the title and the maps
};

/// Where an exhibit has been put.
struct Berth {
  Space space;  // with its panel, if it needed one
  Placement placement;
  std::optional<glm::vec4> cutaway;  // of the wall that it hangs on
  camera::Viewpoint viewpoint;
  // How it was made to fit. `space` allows for these already, and `placement` does not.
  bool cramped = false;  // it takes the form that its blueprint gives it for too small a floor
  float scale = 1;
  float rise = 0;  // which keeps the middle of a smaller picture at its height

  /// From the exhibit's own frame, as its blueprint builds it.
  Placement frame() const {
    return {placement.position, placement.yaw, placement.lift + rise, scale};
  }
};

struct TitleBerth {
  Placement placement;  // under the middle of the lettering, in the face of its wall or panel
  float centre_height = 2;
  float scale = 1;
  std::optional<glm::vec4> cutaway;
};

/// The scenes' tabs run along the foot of the opening view.
struct TabsBerth {
  Placement placement;  // under the middle of their lower edge
  float foot_height = 0;
  float depth = 1;  // in that view
  float slant = 0;  // back from upright
};

struct Layout {
  StagePlan plan;
  std::vector<Berth> berths;        // one for each wish
  std::optional<TitleBerth> title;  // left out where there is no room for it
  TabsBerth tabs;
  camera::WalkableArea area;
  Opening opening;
};

/// How far ahead of a start with a level gaze the scenes' tabs stand.
inline constexpr float tabs_distance = 2.5F;

/// Places whatever has no position, in order, around whatever has. A floor that cannot hold it all
/// is made larger.
Layout lay_out(const Brief& brief);

/// Completes a layout that has its berths, its title and its own furniture: adds the exhibits'
/// furniture, the subjects, the area with `footprints` in it, and the viewpoints.
void furnish(Layout& layout, const Brief& brief, const camera::Extent& floor,
             std::vector<camera::Footprint> footprints = {}, std::optional<float> ceiling = {});

/// What the lamp of an exhibit is aimed at.
Subject subject_of(const Berth& berth);

}  // namespace vitrine::exhibits
