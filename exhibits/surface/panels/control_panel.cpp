#include "exhibits/surface/panels/control_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "exhibits/surface/panels/slider_specs.hpp"
#include "exhibits/widgets/plate.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float readout_gap = 12;
constexpr float field_height = TextField::height * panel_text_size;

/// Enlarges the mathematics to match the words, and lets no line break within its brackets.
void fit_for_panel(RichText& line) {
  int depth = 0;
  for (TextRun& run : line) {
    if (run.style.face != Typeface::serif) {
      continue;
    }
    run.style.scale = 1.1F;
    for (const char byte : std::exchange(run.text, {})) {
      depth += static_cast<int>(byte == '(') - static_cast<int>(byte == ')');
      run.text +=
          byte == ' ' && depth > 0 ? std::string_view("\u00A0") : std::string_view(&byte, 1);
    }
  }
}

}  // namespace

ControlPanel::ControlPanel(Site& site, const SurfaceSpec& spec)
    : spec_(spec), panel_(site, Composition(spec), PanelSide::right) {
  if (spec.editable) {
    field_ = std::make_unique<TextField>(panel_.widget_site(), panel_inner_width,
                                         maths::max_formula_length);
    field_->move_to({0, -panel_padding - field_height / 2, 0});
    field_->set_text(spec.initial.formula.text());
  }
}

bool ControlPanel::is_needed(const SurfaceSpec& spec) {
  return spec.editable || !spec.toggles.empty() || !spec.presets.empty() ||
         !slider_specs(spec, spec.initial).empty();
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

void ControlPanel::show(const SurfaceState& state) {
  Sliders needed;
  controls_height_ = field_ ? field_height + panel_padding / 2 : 0;
  for (const SliderSpec& wanted : slider_specs(spec_, state)) {
    std::unique_ptr<Slider> slider = std::move(sliders_[wanted.name]);
    if (!slider || slider->scale() != wanted.scale) {
      slider = std::make_unique<Slider>(panel_.widget_site(), wanted.label, wanted.scale,
                                        panel_inner_width, wanted.unit);
    }
    slider->set_value(state.values.at(wanted.name));
    slider->move_to(
        {0, -panel_padding + (field_ ? 0 : readout_gap / 2) - controls_height_ - panel_row / 2, 0});
    controls_height_ += panel_row;
    needed[wanted.name] = std::move(slider);
  }
  sliders_ = std::move(needed);
  room_for_readouts_ = state.has_point() ? 200
                       : field_          ? std::max(300 - controls_height_, 0.0F)
                                         : 0;
  draw_board();
}

void ControlPanel::set_readouts(const std::vector<RichText>& readouts) {
  readouts_.clear();
  readouts_height_ = 0;
  for (RichText line : readouts) {
    fit_for_panel(line);
    const TextBlock block =
        panel_.widget_site().typesetter.set(line, {.size = panel_text_size,
                                                   .color = palette_of(Theme::dark).ink,
                                                   .width = panel_inner_width});
    append_text(readouts_, block, {-panel_inner_width / 2, -readouts_height_, 0});
    readouts_height_ += block.extent.size.y + 4;
  }
  draw_board();
}

void ControlPanel::draw_board() {
  const float controls_end = panel_padding + controls_height_;
  std::vector<render::Part> parts;
  float height = controls_height_ > 0 ? controls_end + 4 : 0;
  if (!readouts_.empty()) {
    if (controls_height_ > 0) {
      parts.push_back(plate({0, -controls_end, 0.5F}, {panel_inner_width, 1.2F}, 0,
                            palette_of(Theme::dark).rule));
    }
    append_text(parts, {readouts_}, {0, -controls_end - readout_gap, 0});
    height = controls_end + 2 * readout_gap + readouts_height_;
  }
  // In large steps, so that a line more or less seldom moves a slider that is being held.
  constexpr float step = 120;
  const float planned = controls_end + room_for_readouts_;
  const float overflow = readouts_.empty() ? 0 : std::max(height - planned, 0.0F);
  panel_.show(std::move(parts), height, planned + std::ceil(overflow / step) * step);
}

}  // namespace vitrine::exhibits
