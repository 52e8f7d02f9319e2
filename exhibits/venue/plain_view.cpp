#include "exhibits/venue/plain_view.hpp"

#include <algorithm>
#include <utility>

#include "exhibits/scene/framing.hpp"
#include "exhibits/text/markdown.hpp"

namespace vitrine::exhibits {
namespace {

NodeId spawn_name(Site& site, const std::string& title) {
  const glm::vec3 target = site.viewpoint.target;
  const glm::vec2 foot =
      glm::mix(glm::vec2(target.x, target.z), glm::vec2(site.viewpoint.spot), 0.56F);
  TextBlock name = site.typesetter.set(title,
                                       {.size = 0.13F,
                                        .color = palette_of(theme_of(site.surround)).ink,
                                        .width = 1.9F,
                                        .max_height = 0.4F,
                                        .align = Align::centre,
                                        .anchor = {0.5F, 0.5F}},
                                       {.face = Typeface::serif});
  return site.tree.spawn_root({.transform = moved_to({foot.x, 0.14F, foot.y}),
                               .parts = std::move(name.parts),
                               .touch = Touch::none,
                               .billboard = Billboard::full});
}

}  // namespace

PlainView::PlainView(SceneTree& tree, const Typesetter& typesetter, const Exhibition& exhibition,
                     const SceneSpec& scene, const std::vector<Site*>& sites, Scenery scenery)
    : tree_(tree),
      exhibition_(exhibition),
      scenery_(std::move(scenery)),
      dock_(tree, typesetter, exhibition, scene) {
  for (Site* site : sites) {
    const std::string title = without_markdown(scene.exhibits[members_.size()].caption.title);
    members_.push_back({site, tree[site->root],
                        site->figure ? tree[site->figure->heading].transform : glm::mat4(1),
                        site->figure ? spawn_name(*site, title) : NodeId()});
  }
  follow_focus(nullptr);
  stand_all();
  show_scenery(false, false);
}

void PlainView::follow_focus(const Site* site) {
  const auto found = std::ranges::find(members_, site, &Member::site);
  focus_ =
      found == members_.end() ? std::nullopt : std::optional<std::size_t>(found - members_.begin());
  const std::size_t index = focus_.value_or(0);
  const bool presents = (focus_ || members_.size() == 1) && members_[index].site->figure;
  const Member* next = presents ? &members_[index] : nullptr;
  if (std::exchange(presented_, next) != next) {
    arriving_ = true;
    dock_.serve(presents ? next->site->figure.get() : nullptr);
    stand_all();
  }
}

void PlainView::stand_all() {
  fitted_ = false;
  for (const Member& member : members_) {
    const bool shown = presented_ == nullptr || presented_ == &member;
    const bool is_figure = member.site->figure != nullptr;
    Node& root = tree_[member.site->root];
    root.visible = shown;
    if (is_figure) {
      root.transform = member.root.transform;
      root.to_key_light = member.root.to_key_light;
      root.screen_axes.reset();
      Figure& figure = *member.site->figure;
      figure.pixel = 0;
      tree_[figure.heading].transform = member.heading;
      tree_[member.name].visible = presented_ == nullptr;
      stand_panels(figure, presented_ == &member);
    }
  }
}

void PlainView::stand_panels(const Figure& figure, bool shown) {
  for (const FigurePanel& panel : figure.panels) {
    tree_[panel.node].transform = panel.standing;
    tree_[panel.node].visible = shown;
  }
}

void PlainView::show_scenery(bool in_headset, bool on_screen) {
  const auto show = [this](const std::vector<NodeId>& nodes, bool shown) {
    for (const NodeId node : nodes) {
      if (tree_.contains(node) && std::as_const(tree_)[node].visible != shown) {
        tree_[node].visible = shown;
      }
    }
  };
  show(scenery_.for_headsets, in_headset);
  show(scenery_.for_overviews, !on_screen || presented_ == nullptr);
}

void PlainView::face(const Viewer& viewer) {
  arriving_ = arriving_ && viewer.gliding;
  show_scenery(viewer.in_headset, !viewer.in_headset);
  if (presented_ == nullptr) {
    square_names(viewer);
  }
  if (viewer.in_headset) {
    dock_.hide();
    if (fitted_) {
      stand_all();
    } else if (presented_ != nullptr) {
      stand_panels(*presented_->site->figure, true);
    }
  } else if (presented_ != nullptr) {
    fitted_ = true;
    fit_to_screen(*presented_->site, presented_->root.transform, viewer,
                  dock_.arrange(viewer, focus_), arriving_);
  } else {
    dock_.arrange(viewer, focus_);
  }
}

void PlainView::square_names(const Viewer& viewer) {
  const glm::mat4& view = viewer.view.world_from_eye;
  for (const Member& member : members_) {
    if (member.site->figure) {
      tree_[member.name].screen_axes =
          viewer.in_headset ? std::nullopt : std::optional(glm::mat2x3(view[0], view[1]));
    }
  }
}

std::optional<Request> PlainView::on_pointer(const pointers::PointerEvent& event) {
  const Dock::Choice choice = dock_.on_pointer(event);
  if (choice.scene) {
    return SceneRequest{exhibition_.scenes[*choice.scene].id};
  }
  if (choice.exhibit) {
    return members_[*choice.exhibit].site->glide();
  }
  return std::nullopt;
}

}  // namespace vitrine::exhibits
