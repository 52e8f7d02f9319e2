#pragma once

#include <vector>

#include "shell/layers/layer.hpp"

namespace vitrine::shell {

/// All that can be seen and pointed at, from the back to the front.
class LayerStack {
 public:
  /// The layers must outlive it.
  explicit LayerStack(std::vector<Layer*> back_to_front) : layers_(std::move(back_to_front)) {}

  /// Just behind one that it has.
  void insert(Layer& layer, const Layer& behind);

  /// Makes the layers behind a modal one give way. Call it whenever one may have opened or closed.
  void arrange() const;
  bool has_modal() const { return modal() != nullptr; }
  /// The foremost layer that wants the keyboard, or null.
  Layer* typist() const;

  std::optional<pointers::Hit> pick(const pointers::Ray& ray) const;
  bool hits_pinned(const pointers::Ray& ray) const;
  /// Offers the event from the front to the back. Returns the layer that took it, or null.
  const Layer* handle(const pointers::PointerEvent& event) const;
  /// Of the foremost modal layer, or else of all.
  std::vector<exhibits::ControlPlace> controls(const camera::Pose& eye) const;
  void draw(render::DrawList& list) const;

 private:
  const Layer* modal() const;

  std::vector<Layer*> layers_;
};

}  // namespace vitrine::shell
