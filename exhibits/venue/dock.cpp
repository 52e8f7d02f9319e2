#include "exhibits/venue/dock.hpp"

#include <algorithm>

#include "exhibits/scene/framing.hpp"

namespace vitrine::exhibits {
namespace {

WidgetSite tab_site(SceneTree& tree, const Typesetter& typesetter, Surround surround) {
  return {tree, typesetter, tree.spawn_root({.visible = false}), pager_height / control_height,
          theme_of(surround)};
}

}  // namespace

Dock::Dock(SceneTree& tree, const Typesetter& typesetter, const Exhibition& exhibition,
           const SceneSpec& scene)
    : tree_(tree),
      scene_(static_cast<std::size_t>(&scene - exhibition.scenes.data())),
      scenes_(tab_site(tree, typesetter, scene.surround)),
      exhibits_(tab_site(tree, typesetter, scene.surround)),
      pager_(tab_site(tree, typesetter, scene.surround)) {
  if (exhibition.reading.tabs && exhibition.scenes.size() > 1) {
    std::vector<std::string> labels(exhibition.scenes.size());
    std::ranges::transform(exhibition.scenes, labels.begin(), &SceneSpec::tab);
    scenes_.set_labels(std::move(labels));
  }
  if (exhibition.reading.tabs && scene.exhibits.size() > 1) {
    std::vector<std::string> labels(scene.exhibits.size());
    std::ranges::generate(labels, [number = 0]() mutable { return std::to_string(++number); });
    exhibits_.set_labels(std::move(labels));
  }
}

void Dock::serve(const Figure* figure) {
  figure_ = figure;
  heights_ = {};
  if (figure != nullptr) {
    pager_.set_labels({figure->panels[0].name, figure->panels[1].name});
  }
}

float Dock::arrange_tabs(const Viewer& viewer, std::optional<std::size_t> focus) {
  const ScreenPlane screen(viewer);
  const glm::vec2 bar = viewer.bar * screen.size();
  const float whole = screen.size().x - 2 * dock_gap;
  // A bar across the foot is a tour's, which has its own way from one exhibit to the next.
  const bool has_scenes = viewer.bar.x < 1 && scenes_.natural_width() > 0;
  const bool has_exhibits = viewer.bar.x < 1 && exhibits_.natural_width() > 0;
  scenes_.node().visible = has_scenes;
  exhibits_.node().visible = has_exhibits;

  float foot = 0;
  float used = 0;  // of the topmost row
  float room = whole - bar.x;
  const auto add = [&](TabRow& row, std::optional<std::size_t> selected) {
    const bool needs_row = used > 0 ? row.natural_width() > room - used
                                    : room < std::min(row.natural_width(), 0.6F * whole);
    if (needs_row) {
      foot = std::max(foot, bar.y);
      used = 0;
      room = whole;
    }
    foot += used > 0 ? 0 : pager_height + (foot > 0 ? 0 : dock_gap / 2);
    row.show(selected, std::min(row.natural_width(), room));
    row.node().transform =
        screen.pinned_at({dock_gap + used, screen.size().y - foot + pager_height / 2});
    used += row.natural_width() + 2 * dock_gap;
  };
  if (has_scenes) {
    add(scenes_, scene_);
  }
  if (has_exhibits) {
    add(exhibits_, focus);
  }
  return std::max(foot, bar.y);
}

ScreenArea Dock::arrange(const Viewer& viewer, std::optional<std::size_t> focus) {
  const ScreenPlane screen(viewer);
  DockBrief brief{.screen = screen.size(), .page = page_};
  if (viewer.bare) {
    hide();
  } else {
    brief.foot = arrange_tabs(viewer, focus);
  }
  for (std::size_t index = 0; figure_ != nullptr && !viewer.bare && index < 2; ++index) {
    const glm::vec2 size = figure_->panels.at(index).size;
    if (!viewer.holding) {
      heights_.at(index) = size.y > 0 ? std::max(heights_.at(index), size.y) : 0;
    }
    brief.panel_width = std::max(brief.panel_width, size.x);
    brief.panel_heights.at(index) = heights_.at(index);
  }
  const Docking docking = dock_panels(brief);
  pager_.node().visible = docking.pager.has_value();
  if (const std::optional<ScreenArea>& area = docking.pager) {
    pager_.show(page_, area->size.x, true);
    pager_.node().transform = screen.pinned_at({area->corner.x, area->centre().y});
  }
  for (std::size_t index = 0; figure_ != nullptr && index < 2; ++index) {
    const NodeId node = figure_->panels.at(index).node;
    const std::optional<ScreenArea>& area = docking.panels.at(index);
    tree_[node].visible = area.has_value();
    if (area) {
      tree_[node].transform =
          screen.pinned_at({area->centre().x, area->corner.y}, area->size.x / brief.panel_width);
    }
  }
  return docking.figure;
}

void Dock::hide() {
  for (const TabRow* row : {&scenes_, &exhibits_, &pager_}) {
    row->node().visible = false;
  }
}

Dock::Choice Dock::on_pointer(const pointers::PointerEvent& event) {
  page_ = pager_.clicked(event).value_or(page_);
  return {scenes_.clicked(event), exhibits_.clicked(event)};
}

}  // namespace vitrine::exhibits
