#pragma once

#include "shell/layers/layer.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

/// The venue as the visitor sees it: the hindmost layer, which takes whatever no other does.
class SceneLayer final : public Layer {
 public:
  /// `visitor` must outlive it.
  explicit SceneLayer(const Visitor& visitor) : visitor_(visitor) {}

  std::optional<pointers::Hit> pick(const pointers::Ray& ray,
                                    const std::optional<pointers::Hit>& behind) const override;
  bool handle(const pointers::PointerEvent& event) override;
  /// Those of the exhibit in focus, or of all, and the tabs.
  std::vector<exhibits::ControlPlace> controls(const camera::Pose& eye) const override;
  /// The plain surround docks its controls.
  bool is_pinned() const override { return exhibits::is_plain(visitor_.venue().scene().surround); }
  void draw(render::DrawList& list) const override;

  /// What the latest event asked for.
  std::optional<exhibits::Request> take_request() { return std::exchange(request_, std::nullopt); }
  /// What would hide or cut a board along the ray. Pointers pass through a railing, yet it counts.
  std::optional<pointers::Hit> obstacle_along(const pointers::Ray& ray) const;

 private:
  const Visitor& visitor_;
  std::optional<exhibits::Request> request_;
};

}  // namespace vitrine::shell
