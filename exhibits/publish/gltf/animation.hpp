#pragma once

#include "exhibits/assets/models/deformation.hpp"
#include "exhibits/assets/models/loaded_model.hpp"
#include "exhibits/publish/gltf/primitive.hpp"

namespace vitrine::exhibits::web_gltf {

/// The moving nodes of a model, and their tracks. Its parts are counted as in LoadedModel::parts.
class Animation {
 public:
  Animation(Document& document, const LoadedModel& model);

  /// The node that stands where the model's parts would.
  std::size_t root() const { return root_; }

  glm::mat4 offset_of(std::size_t part) const { return animation_.anchors[part].offset; }
  /// Null for a part that keeps its shape.
  const Deformation* deformation_of(std::size_t part) const {
    return animation_.anchors[part].deformation.get();
  }

  /// Hangs the node of a part where it moves with the model.
  void attach(std::size_t part, std::size_t node);
  /// The same for a primitive of a deformation's base, to which it adds the skin and the targets.
  void attach_deformed(std::size_t part, nlohmann::json primitive, const VertexStreams& streams,
                       float step);

 private:
  std::size_t node_of(int index) const { return root_ + 1 + index; }
  std::size_t add_skin(const Deformation& deformation, const VertexStreams& streams,
                       nlohmann::json& attributes);
  void add_weight_channel(const Deformation& deformation, std::size_t node);
  void add_channel(const NodeTrack& timing, std::size_t node, const char* path, std::size_t output);

  Document& document_;
  const ModelAnimation& animation_;
  std::size_t root_;
};

}  // namespace vitrine::exhibits::web_gltf
