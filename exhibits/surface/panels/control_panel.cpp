#include "exhibits/surface/panels/control_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "exhibits/surface/drawing/legibility.hpp"
#include "exhibits/surface/panels/slider_specs.hpp"
#include "exhibits/surface/world_json.hpp"
#include "exhibits/widgets/plate.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float readout_gap = 12;
constexpr float field_height = TextField::height * panel_text_size;

constexpr float slider_width = panel_inner_width - panel_row + panel_padding;
constexpr float tallest_control_panel = 640;
constexpr float least_legend_room = 200;

}  // namespace

ControlPanel::ControlPanel(Site& site, const SurfaceSpec& spec)
    : spec_(spec),
      panel_(site, Composition(spec), PanelSide::right),
      legend_(panel_.widget_site(), spec) {
  if (spec.editable) {
    field_ = std::make_unique<TextField>(panel_.widget_site(), panel_inner_width,
                                         maths::max_formula_length);
    field_->move_to({0, -panel_padding - field_height / 2, 0});
    field_->set_text(spec.initial.is_listed ? "" : spec.initial.formula.text());
    editor_ = std::make_unique<EditorButtons>(panel_.widget_site(), spec.prompts,
                                              -panel_padding - field_height - 4);
  }
}

bool ControlPanel::is_needed(const SurfaceSpec& spec) {
  return spec.editable || spec.initial.is_listed || !spec.toggles.empty() ||
         !spec.presets.empty() || !slider_specs(spec, spec.initial).empty();
}

std::optional<std::pair<std::string, double>> ControlPanel::dragged(
    const pointers::PointerEvent& event) {
  for (const auto& [name, slider] : sliders_) {
    if (const std::optional<double> value = slider->dragged(event)) {
      return std::pair(name, *value);
    }
  }
  return std::nullopt;
}

std::optional<PanelAction> ControlPanel::clicked(const pointers::PointerEvent& event) {
  if (field_ && !editor_->is_target_of(event)) {
    field_->on_pointer(event);
  }
  for (const auto& [name, player] : players_) {
    if (player->clicked(event)) {
      return PanelAction{PanelAction::Kind::play, name};
    }
  }
  std::optional<PanelAction> action = legend_.clicked(event);
  if (!action && editor_) {
    action = editor_->clicked(event);
  }
  if (action) {
    place_controls();
  }
  return action;
}

void ControlPanel::start_typing() const {
  if (field_ && !field_->editing()) {
    field_->on_pointer({.hit = pointers::Hit{field_->id().packed()}});
  }
}

void ControlPanel::show(const SurfaceState& state) {
  Sliders needed;
  slider_order_.clear();
  const WidgetSite site = panel_.widget_site();
  for (const SliderSpec& wanted : slider_specs(spec_, state)) {
    std::unique_ptr<Slider> slider = std::move(sliders_[wanted.name]);
    if (!slider || slider->scale() != wanted.scale) {
      slider = std::make_unique<Slider>(site, legible(wanted.label, site.theme), wanted.scale,
                                        slider_width, wanted.unit);
      players_[wanted.name] = std::make_unique<IconButton>(site, Icon::play);
    }
    slider->set_value(state.values.at(wanted.name));
    const bool plays = state.playing.contains(wanted.name);
    players_[wanted.name]->show(plays ? Icon::pause : Icon::play, plays);
    slider_order_.push_back(wanted.name);
    needed[wanted.name] = std::move(slider);
  }
  sliders_ = std::move(needed);
  std::erase_if(players_, [this](const auto& entry) { return !sliders_.contains(entry.first); });
  if (editor_) {
    editor_->show_keys(state.shows_keypad);
    editor_->set_removable(!state.objects.edited.empty());
  }
  has_point_ = state.has_point();
  place_controls();
}

void ControlPanel::place_controls() {
  controls_height_ = editor_ ? field_height + 4 + editor_->height() : 0;
  for (const std::string& name : slider_order_) {
    const float y =
        -panel_padding + (field_ ? 0 : readout_gap / 2) - controls_height_ - panel_row / 2;
    sliders_.at(name)->move_to({(slider_width - panel_inner_width) / 2, y, 0});
    players_.at(name)->move_to({(panel_width - panel_row) / 2, y, 0});
    controls_height_ += panel_row;
  }
  // So that a fault which comes and goes in the typing does not move the keys.
  const float room_for_fault = editor_ && editor_->shows_keys() ? 110 : 0;
  room_for_readouts_ = has_point_ ? 200
                       : field_   ? std::max(300 - controls_height_, room_for_fault)
                                  : 0;
  draw_board();
}

void ControlPanel::set_readouts(const std::vector<RichText>& readouts) {
  std::vector<std::string> texts;
  for (const RichText& line : readouts) {
    std::ranges::transform(line, std::back_inserter(texts), &TextRun::text);
  }
  if (texts == readout_texts_) {
    return;
  }
  readout_texts_ = std::move(texts);
  readouts_.clear();
  readouts_height_ = 0;
  const WidgetSite site = panel_.widget_site();
  for (const RichText& line : readouts) {
    const TextBlock block = site.typesetter.set(
        legible(line, site.theme),
        {.size = panel_text_size, .color = palette_of(site.theme).ink, .width = panel_inner_width});
    append_text(readouts_, block, {-panel_inner_width / 2, -readouts_height_, 0});
    readouts_height_ += block.extent.size.y + 4;
  }
  draw_board();
}

void ControlPanel::show_legend(const Drawing& drawing) {
  legend_.show(drawing);
  draw_board();
}

void ControlPanel::report(nlohmann::json& reply) const {
  legend_.report(reply);
  if (editor_) {
    editor_->report(reply);
  }
  for (const auto& [name, player] : players_) {
    reply["controls"]["play"][name] = place_json(panel_.widget_site().tree, player->id());
  }
}

void ControlPanel::draw_board() {
  const float controls_end = panel_padding + controls_height_;
  std::vector<render::Part> parts;
  float end = controls_height_ > 0 ? controls_end : 0;  // of all so far
  const auto rule_off = [&] {
    if (end > 0) {
      parts.push_back(plate({0, -end, 0.5F}, {panel_inner_width, 1.2F}, 0,
                            palette_of(panel_.widget_site().theme).rule));
    }
  };
  const float legend_room = editor_ && editor_->shows_keys()
                                ? 0
                                : std::max(tallest_control_panel - end -
                                               (has_point_ ? room_for_readouts_ : 0) - readout_gap,
                                           least_legend_room);
  const float legend_top = std::max(end + readout_gap / 2, readout_gap);
  const float legend_height = legend_.place(-legend_top, legend_room);
  if (legend_height > 0) {
    rule_off();
    end = legend_top + legend_height + readout_gap / 2;
  }
  float height = end > 0 ? end + 4 : 0;
  if (!readouts_.empty()) {
    rule_off();
    end = std::max(end, controls_end);
    append_text(parts, {readouts_}, {0, -end - readout_gap, 0});
    height = end + 2 * readout_gap + readouts_height_;
  }
  // In large steps, so that a line more or less seldom moves a slider that is being held.
  constexpr float step = 120;
  const float planned = controls_end + room_for_readouts_;
  const float overflow =
      readouts_.empty() && legend_height == 0 ? 0 : std::max(height - planned, 0.0F);
  const float stepped = planned + std::ceil(overflow / step) * step;
  panel_.show(std::move(parts), height,
              std::min(stepped, std::max({planned, height, tallest_control_panel})));
}

}  // namespace vitrine::exhibits
