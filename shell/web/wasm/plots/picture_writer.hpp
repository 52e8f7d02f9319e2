#pragma once

#include <map>
#include <memory>
#include <vector>

#include <nlohmann/json.hpp>

#include "exhibits/scene/scene_tree.hpp"

namespace vitrine::web {

/// Tells the page what a tree shows, as `WrittenPicture` in src/plots/messages.ts has it. A mesh or
/// a material is described only in the first of the pictures that use it.
class PictureWriter {
 public:
  /// Null if nothing has changed. Its addresses hold until the next call.
  nlohmann::json write(const exhibits::SceneTree& tree, const glm::vec3& eye,
                       const std::vector<exhibits::NodeId>& omitted);

 private:
  using Numbers = std::map<std::shared_ptr<const void>, double>;

  template <typename Thing>
  double number_of(const std::shared_ptr<const Thing>& thing, nlohmann::json& descriptions);

  Numbers known_;
  Numbers in_use_;
  double next_number_ = 1;
  std::vector<double> draws_;
};

}  // namespace vitrine::web
