#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/layout/layout.hpp"
#include "exhibits/scene/request.hpp"
#include "exhibits/widgets/button.hpp"

namespace vitrine::exhibits {

/// A row of tabs, one for each scene, on a slanted board ahead of the start.
class SceneTabs {
 public:
  SceneTabs(SceneTree& tree, const Typesetter& typesetter, const Exhibition& exhibition,
            const SceneSpec& present, const TabsBerth& berth);

  /// Takes any event.
  std::optional<SceneRequest> on_pointer(const pointers::PointerEvent& event);
  NodeId node() const { return root_; }

 private:
  struct Tab {
    std::string scene;
    std::unique_ptr<Button> button;
  };
  NodeId root_;
  std::vector<Tab> tabs_;
};

}  // namespace vitrine::exhibits
