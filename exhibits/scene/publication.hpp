#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include <nlohmann/json.hpp>

#include "exhibits/scene/node.hpp"

namespace vitrine::exhibits {

struct LoadedModel;

/// What a published site needs of an exhibit besides its look. All the nodes are its own.
struct Publication {
  /// What the browser draws for itself, or has no use for.
  std::vector<NodeId> omitted;
  /// What a visitor can turn about its middle, and the shadow that fades when it is turned.
  NodeId turntable;
  NodeId shadow;
  /// The node whose parts are those of `model`, whose animation plays.
  NodeId animated;
  std::shared_ptr<const LoadedModel> model;
  /// The node whose first part is the rectangle on which tiles, a film or pages are shown.
  NodeId surface;
  /// Keys for its entry in the manifest, such as "plot". See shell/web/src/manifest.ts.
  nlohmann::json entry = nlohmann::json::object();
};

}  // namespace vitrine::exhibits
