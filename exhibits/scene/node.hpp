#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// Names a node for as long as it lives. The default names none.
struct NodeId {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;

  bool operator==(const NodeId&) const = default;

  /// As the one number by which pointers know a target. It is 0 only for the default.
  std::uint64_t packed() const { return (std::uint64_t{generation} << 32U) | index; }
  static NodeId unpacked(std::uint64_t number) {
    return {static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(number >> 32U)};
  }
};

/// What a pointer does to a node. A node that states it is the target for all below it that
/// inherit: that node gets the events, and glows as a whole under a hover.
enum class Touch {
  inherit,
  none,    // rays pass through
  block,   // stops rays and does nothing, as a wall
  piece,   // a click glides to its exhibit
  button,  // its exhibit gets the events
  handle,  // as a button, and a drag belongs to it: the camera stays still
};

/// Turns a node's +Z towards the visitor. Of its place in the world, position and scale are kept.
enum class Billboard {
  none,
  upright,  // about the vertical alone
  full,     // tilts too, so that it reads from above
};

enum class Scope {
  scene,  // goes when the scene is left
  visit,  // stays
};

struct Node {
  glm::mat4 transform{1};  // to its parent
  std::vector<render::Part> parts;
  Touch touch = Touch::inherit;
  /// If there are any, pointers meet these, which are never drawn, instead of `parts`. A thin
  /// handle gets a fatter shape, so that it is easy to hit. Materials may be null.
  std::vector<render::Part> pick_shapes;
  Billboard billboard = Billboard::none;
  bool glows = true;  // under a hover, if it is a piece, a button or a handle

  // These hold for the whole subtree.
  bool visible = true;  // what is hidden is not picked either
  glm::vec4 tint{1};
  float highlight = 0;  // 0 to 1, besides the glow of a hover
  std::optional<glm::vec3> to_key_light;
  /// A plane in the world. An eye behind it, where dot(plane, (eye, 1)) < 0, neither sees nor picks
  /// the subtree.
  std::optional<glm::vec4> cutaway;
  /// In metres. From where this is a mere speck the subtree is not drawn, though it can be picked.
  float detail_size = std::numeric_limits<float>::infinity();
  /// Right and up in the world. Given these, billboards lie square to a screen.
  std::optional<glm::mat2x3> screen_axes;
};

}  // namespace vitrine::exhibits
