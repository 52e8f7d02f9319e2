#include "exhibits/surface/panels/legend.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "exhibits/surface/panels/object_words.hpp"
#include "exhibits/surface/panels/panel.hpp"
#include "exhibits/surface/world_json.hpp"

namespace vitrine::exhibits {

Legend::Legend(const WidgetSite& site, const SurfaceSpec& spec)
    : site_(site), spec_(spec), more_(site, spec.prompts("More objects"), panel_inner_width) {
  more_.node().visible = false;
}

void Legend::show(const Drawing& drawing) {
  const ListedObjects& objects = drawing.state.objects;
  turns_to_edited_ = turns_to_edited_ || objects.edited != edited_;
  edited_ = objects.edited;
  entries_.resize(objects.list.size());
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    Entry& entry = entries_[index];
    const maths::ObjectResult& object = drawing.plot.objects.at(index);
    if (!entry.row) {
      entry.row = std::make_unique<LegendRow>(
          site_,
          spec_.editable ? panel_inner_width - panel_row + panel_padding : panel_inner_width);
      entry.pencil = spec_.editable ? std::make_unique<IconButton>(site_, Icon::pencil) : nullptr;
    }
    entry.id = object.id;
    entry.row->show(object, legend_lines(objects.list[index], object, spec_.prompts));
    if (entry.pencil) {
      entry.pencil->show(Icon::pencil, object.id == edited_);
    }
  }
}

std::size_t Legend::page_end(std::size_t first, float room) const {
  std::size_t end = first;
  for (float used = 0; end < entries_.size(); ++end) {
    used += entries_[end].row->size().y;
    const bool is_whole = first == 0 && end + 1 == entries_.size();
    if (end > first && used > room - (is_whole ? 0 : panel_row)) {
      break;
    }
  }
  return end;
}

float Legend::place(float top, float room) {
  first_ = first_ < entries_.size() && page_end(0, room) < entries_.size() ? first_ : 0;
  const auto edited =
      static_cast<std::size_t>(std::ranges::find(entries_, edited_, &Entry::id) - entries_.begin());
  if (room > 0 && std::exchange(turns_to_edited_, false) && edited < entries_.size()) {
    for (first_ = 0; page_end(first_, room) <= edited;) {
      first_ = page_end(first_, room);
    }
  }
  end_ = room > 0 ? page_end(first_, room) : first_;
  float height = 0;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Entry& entry = entries_[index];
    const bool is_shown = index >= first_ && index < end_;
    entry.row->node().visible = is_shown;
    entry.row->move_to({-panel_inner_width / 2, top - height, 0});
    if (entry.pencil) {
      entry.pencil->node().visible = is_shown;
      entry.pencil->move_to({(panel_width - panel_row) / 2, top - height - panel_row / 2, 0});
    }
    height += is_shown ? entry.row->size().y : 0;
  }
  const bool has_pages = room > 0 && end_ - first_ < entries_.size();
  more_.node().visible = has_pages;
  if (has_pages) {
    // In one place on every page, so that it can be clicked again.
    height = std::max(height + panel_row, room);
    more_.move_to({0, top - height + panel_row / 2, 0});
  }
  return height;
}

std::optional<PanelAction> Legend::clicked(const pointers::PointerEvent& event) {
  for (const Entry& entry : entries_) {
    if (entry.row->clicked(event)) {
      return PanelAction{PanelAction::Kind::show_or_hide, entry.id};
    }
    if (entry.pencil && entry.pencil->clicked(event)) {
      return PanelAction{PanelAction::Kind::edit, entry.id};
    }
  }
  if (more_.clicked(event)) {
    first_ = end_;
    return PanelAction{};
  }
  return std::nullopt;
}

void Legend::report(nlohmann::json& reply) const {
  for (const Entry& entry : entries_) {
    reply["legend"][entry.id] = entry.row->lines();
    if (entry.row->node().visible) {
      reply["controls"]["legend"][entry.id] =
          place_json(site_.tree, entry.row->id(), {entry.row->size() * glm::vec2(0.5F, -0.5F), 0});
      if (entry.pencil) {
        reply["controls"]["edit"][entry.id] = place_json(site_.tree, entry.pencil->id());
      }
    }
  }
  if (more_.node().visible) {
    reply["controls"]["more"] = place_json(site_.tree, more_.id());
  }
}

}  // namespace vitrine::exhibits
