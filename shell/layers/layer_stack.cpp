#include "shell/layers/layer_stack.hpp"

#include <algorithm>
#include <iterator>

namespace vitrine::shell {

void LayerStack::insert(Layer& layer, const Layer& behind) {
  layers_.insert(std::ranges::find(layers_, &behind), &layer);
}

const Layer* LayerStack::modal() const {
  const auto found = std::find_if(layers_.rbegin(), layers_.rend(),
                                  [](const Layer* layer) { return layer->is_modal(); });
  return found == layers_.rend() ? nullptr : *found;
}

Layer* LayerStack::typist() const {
  const auto found = std::find_if(layers_.rbegin(), layers_.rend(),
                                  [](const Layer* layer) { return layer->wants_keyboard(); });
  return found == layers_.rend() ? nullptr : *found;
}

void LayerStack::arrange() const {
  const Layer* front = modal();
  bool behind = front != nullptr;
  for (Layer* layer : layers_) {
    behind = behind && layer != front;
    layer->give_way(behind);
  }
}

std::optional<pointers::Hit> LayerStack::pick(const pointers::Ray& ray) const {
  std::optional<pointers::Hit> hit;
  for (const Layer* layer : layers_) {
    hit = layer->pick(ray, hit);
  }
  return hit;
}

bool LayerStack::hits_pinned(const pointers::Ray& ray) const {
  return std::ranges::any_of(layers_, [&ray](const Layer* layer) {
    return layer->is_pinned() && layer->pick(ray, std::nullopt);
  });
}

const Layer* LayerStack::handle(const pointers::PointerEvent& event) const {
  const auto taker = std::find_if(layers_.rbegin(), layers_.rend(),
                                  [&event](Layer* layer) { return layer->handle(event); });
  return taker == layers_.rend() ? nullptr : *taker;
}

std::vector<exhibits::ControlPlace> LayerStack::controls(const camera::Pose& eye) const {
  if (const Layer* front = modal()) {
    return front->controls(eye);
  }
  std::vector<exhibits::ControlPlace> places;
  for (const Layer* layer : layers_) {
    std::ranges::copy(layer->controls(eye), std::back_inserter(places));
  }
  return places;
}

void LayerStack::draw(render::DrawList& list) const {
  for (const Layer* layer : layers_) {
    layer->draw(list);
  }
}

}  // namespace vitrine::shell
