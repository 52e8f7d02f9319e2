#pragma once

#include <memory>
#include <optional>

#include "exhibits/scene/intersection.hpp"

struct RTCDeviceTy;
struct RTCSceneTy;

namespace vitrine::exhibits {

/// Embree's hierarchy over a copy of one mesh's triangles.
class TriangleIndex {
 public:
  using Device = std::shared_ptr<RTCDeviceTy>;
  /// Null where Embree cannot run.
  static Device make_device();

  /// It takes time: call it on a worker.
  TriangleIndex(const Device& device, const render::Mesh& mesh);

  /// False if the memory could not be had.
  bool built() const { return scene_ != nullptr; }
  std::optional<float> hit(const LocalRay& ray) const;

 private:
  std::shared_ptr<RTCSceneTy> scene_;
};

}  // namespace vitrine::exhibits
