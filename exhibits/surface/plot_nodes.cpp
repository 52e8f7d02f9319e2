#include "exhibits/surface/plot_nodes.hpp"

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
    tree_.despawn(layer.node);
    layer.sketch = drawing.layers[i];
    if (!layer.sketch) {
      continue;
    }
    layer.node = tree_.spawn(plot_, {.parts = layer.sketch->parts, .touch = Touch::none});
    for (const SketchLabel& label : layer.sketch->labels) {
      tree_.spawn(layer.node, {.transform = glm::translate(glm::mat4(1), label.position),
                               .parts = label.parts,
                               .billboard = Billboard::full});
    }
  }

  point_.node().visible = drawing.probe.has_value();
  if (drawing.probe) {
    point_.move_to(shown_position(*drawing.probe, drawing.frame));
  }
}

std::optional<glm::vec3> PlotNodes::point_position() const {
  return point_.node().visible ? std::optional<glm::vec3>(tree_.world_from(point_.id())[3])
                               : std::nullopt;
}

}  // namespace vitrine::exhibits
