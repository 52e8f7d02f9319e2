#include "exhibits/surface/plot_nodes.hpp"

#include <algorithm>
#include <utility>

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include "exhibits/scene/figure.hpp"
#include "exhibits/surface/overlays/overlays.hpp"
#include "exhibits/surface/world_json.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

WidgetSite handle_site(Site& site, NodeId plot, const Composition& composition) {
  return {site.tree, site.typesetter, plot, panel_text_size * composition.pixel_at({0, 0.5F, 0})};
}

}  // namespace

PlotNodes::PlotNodes(Site& site, const Composition& composition)
    : tree_(site.tree),
      plot_(site.tree.spawn(site.root)),
      body_(site.tree.spawn(plot_)),
      particles_(site.tree.spawn(plot_, {.touch = Touch::none})),
      far_walls_(site.tree.spawn(plot_, {.pick_shapes = std::vector<render::Part>(
                                             3, {render::share(render::box_mesh(glm::vec3(1)))}),
                                         .visible = false})),
      point_(handle_site(site, plot_, composition)),
      points_(handle_site(site, plot_, composition)),
      figure_(site.figure),
      eye_(composition.eye()) {
  if (figure_) {
    figure_->node = plot_;
  }
  point_.node().visible = false;
}

void PlotNodes::show(const Drawing& drawing) {
  drawing_ = drawing;
  turn_.set_frame(drawing.frame, drawing.zoom);
  Node& body = tree_[body_];
  body.parts = drawing.body;
  body.pick_shapes = drawing.pick_shapes;
  body.tint.a = drawing.state.see_through ? 0.5F : 1;
  show_touch();

  for (std::size_t i = drawing.layers.size(); i < layers_.size(); ++i) {
    tree_.despawn(layers_[i].node);
  }
  layers_.resize(drawing.layers.size());
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    ShownLayer& layer = layers_[i];
    if (layer.sketch == drawing.layers[i]) {
      continue;
    }
    layer.fading_in = layer.fading_in || !layer.sketch;
    layer.sketch = drawing.layers[i];
    layer.labels.clear();
    if (!layer.sketch) {
      continue;
    }
    tree_.despawn(layer.node);
    layer.node = tree_.spawn(plot_, {.parts = layer.sketch->parts, .touch = Touch::none});
    for (const SketchLabel& label : layer.sketch->labels) {
      layer.labels.push_back(hang_label(tree_, layer.node, label));
    }
  }
  show_fade();

  point_.node().visible = drawing.probe.has_value();
  if (drawing.probe) {
    point_.move_to(shown_position(*drawing.probe, drawing.frame));
  }
  if (figure_) {
    figure_->outline =
        drawing.frame.composition().outline(drawing.frame.upright_size(), drawing.frame.top_view());
  }
  points_.show(drawing);
  show_particles();
  arrange();
}

void PlotNodes::enlarge_labels(float scale) {
  text_scale_ = scale;
  arrange();
}

void PlotNodes::face(const glm::vec3& eye) {
  const glm::vec3 own = glm::inverse(tree_.world_from(tree_.parent(plot_))) * glm::vec4(eye, 1);
  const float pixel = figure_ ? figure_->pixel : asked_pixel_;
  // Labels stay in their places through a move this small, which spares the distant plots.
  if (pixel != pixel_ ||
      glm::distance(own, eye_) >
          0.004F * glm::distance(own, glm::vec3(std::as_const(tree_)[plot_].transform[3]))) {
    eye_ = own;
    pixel_ = pixel;
    arrange();
  }
}

void PlotNodes::set_focus(bool focused) {
  focused_ = focused;
  show_touch();
}

void PlotNodes::turn_to(const PlotCamera& camera, double seconds) {
  turn_.head_for(camera, seconds);
  arrange();
}

ExhibitState PlotNodes::dragged(const pointers::PointerEvent& event) {
  if (event.target() == body_.packed() || event.target() == far_walls_.packed()) {
    const float scale = glm::length(tree_.world_from(tree_.parent(plot_))[0]);
    if (const std::optional<glm::dvec2> angles = turn_.dragged(event, scale)) {
      return {{"camera", {{"azimuth", angles->x}, {"elevation", angles->y}}}};
    }
  } else if (drawing_) {
    if (const auto moved = points_.dragged(event, drawing_->frame)) {
      return {{"points", {{moved->first, vector_json(moved->second)}}}};
    }
  }
  return nullptr;
}

glm::mat4 PlotNodes::turned_in_root() const {
  const glm::mat4 placement = drawing_ ? drawing_->frame.placement() : glm::mat4(1);
  return placement * turned() * glm::inverse(placement);
}

void PlotNodes::report(nlohmann::json& reply) const {
  reply["camera"] = {{"azimuth", turn_.angles().x}, {"elevation", turn_.angles().y}};
  for (const auto& [id, position] : points_.positions()) {
    reply["controls"]["points"][id] = vector_json(position);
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
  if (turn_.advance(seconds)) {
    arrange();
  }
  if (seconds > 0 && has_particles()) {
    particle_seconds_ += seconds;
    show_particles();
  }
}

void PlotNodes::show_touch() {
  if (!drawing_) {
    return;
  }
  const bool lets_through = drawing_->state.see_through && drawing_->probe;
  const Touch touch = focused_ && !drawing_->frame.is_map() ? Touch::handle : Touch::inherit;
  Node& body = tree_[body_];
  body.touch = lets_through ? Touch::none : touch;
  body.glows = touch != Touch::handle;
  // Thin objects are hard to hit, so a list of them is met by its box.
  Node& walls = tree_[far_walls_];
  walls.touch = touch;
  walls.visible = drawing_->state.is_listed || (lets_through && touch == Touch::handle);
}

void PlotNodes::place_far_walls(const PlotSight& sight) {
  const glm::vec3 half = sight.frame.position(sight.frame.box().max) + 0.05F;
  for (int axis = 0; axis < 3; ++axis) {
    glm::mat4& wall = tree_[far_walls_].pick_shapes[axis].transform;
    wall = glm::scale(glm::mat4(1), 2.0F * half);
    wall[axis][axis] = 0.01F;
    wall[3][axis] = sight.eye[axis] < 0 ? half[axis] : -half[axis];
  }
}

void PlotNodes::show_particles() {
  if (!drawing_) {
    return;
  }
  std::vector<render::Part> parts;
  for (const DrawnObject& object : drawing_->objects) {
    for (const auto& [geometry, sketch] :
         {std::pair(object.source.body.get(), object.body.get()),
          std::pair(object.source.marks.get(), object.marks.get())}) {
      if (geometry == nullptr || !sketch->particle.mesh) {
        continue;
      }
      for (const glm::dvec3& at : maths::particles_at(geometry->particles, particle_seconds_)) {
        parts.emplace_back(sketch->particle).transform[3] = {drawing_->frame.position(at), 1};
      }
    }
  }
  tree_[particles_].parts = std::move(parts);
}

void PlotNodes::arrange() {
  if (!drawing_) {
    return;
  }
  const glm::mat4 turn = turn_.turned();
  tree_[plot_].transform = drawing_->frame.placement() * turn;
  const glm::mat4 from_world = glm::inverse(tree_.world_from(plot_));
  const PlotSight sight{
      drawing_->frame, turn,   glm::inverse(tree_[plot_].transform) * glm::vec4(eye_, 1),
      from_world[1],   pixel_, text_scale_};
  std::vector<HungLabel> labels;
  for (const ShownLayer& layer : layers_) {
    if (layer.sketch) {
      const bool is_seen =
          layer.sketch->quarter.value_or(quarter_of(sight.eye)) == quarter_of(sight.eye);
      tree_[layer.node].visible = is_seen;
      if (is_seen) {
        std::ranges::copy(layer.labels, std::back_inserter(labels));
      }
    }
  }
  arrange_labels(tree_, labels, sight);
  place_far_walls(sight);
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
