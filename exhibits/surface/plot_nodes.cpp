#include "exhibits/surface/plot_nodes.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/surface/overlays/overlays.hpp"

namespace vitrine::exhibits {

PlotNodes::PlotNodes(Site& site, const Composition& composition)
    : tree_(site.tree),
      plot_(site.tree.spawn(site.root)),
      body_(site.tree.spawn(plot_)),
      point_({site.tree, site.typesetter, plot_,
              panel_text_size * composition.pixel_at({0, 0.5F, 0})}) {
  point_.node().visible = false;
}

void PlotNodes::show(const Drawing& drawing) {
  tree_[plot_].transform = drawing.frame.placement();
  Node& body = tree_[body_];
  body.parts = drawing.body;
  body.pick_shapes = drawing.pick_shapes;
  body.tint.a = drawing.state.see_through ? 0.5F : 1;
  body.touch = drawing.state.see_through && drawing.probe ? Touch::none : Touch::inherit;

  layers_.resize(drawing.layers.size());
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    ShownLayer& layer = layers_[i];
    if (layer.sketch == drawing.layers[i]) {
      continue;
    }
    layer.fading_in = layer.fading_in || !layer.sketch;
    layer.sketch = drawing.layers[i];
    if (!layer.sketch) {
      continue;
    }
    tree_.despawn(layer.node);
    layer.node = tree_.spawn(plot_, {.parts = layer.sketch->parts, .touch = Touch::none});
    for (const SketchLabel& label : layer.sketch->labels) {
      tree_.spawn(layer.node, {.transform = glm::translate(glm::mat4(1), label.position),
                               .parts = label.parts,
                               .billboard = Billboard::full});
    }
  }
  show_fade();

  point_.node().visible = drawing.probe.has_value();
  if (drawing.probe) {
    point_.move_to(shown_position(*drawing.probe, drawing.frame));
  }
}

void PlotNodes::fade_layers(double seconds) {
  advance(fade_left_);
  fade_left_ = fade_seconds_ = seconds;
}

void PlotNodes::advance(double seconds) {
  if (fade_left_ > 0) {
    fade_left_ = std::max(fade_left_ - seconds, 0.0);
    show_fade();
  }
}

void PlotNodes::show_fade() {
  const float left = fade_left_ > 0 ? static_cast<float>(fade_left_ / fade_seconds_) : 0;
  for (ShownLayer& layer : layers_) {
    layer.fading_in = layer.fading_in && left > 0;
    if (layer.sketch) {
      tree_[layer.node].tint.a = layer.fading_in ? 1 - left : 1;
    } else if (left > 0 && tree_.contains(layer.node)) {
      tree_[layer.node].tint.a = left;
    } else {
      tree_.despawn(layer.node);
    }
  }
}

std::optional<glm::vec3> PlotNodes::point_position() const {
  return point_.node().visible ? std::optional<glm::vec3>(tree_.world_from(point_.id())[3])
                               : std::nullopt;
}

}  // namespace vitrine::exhibits
