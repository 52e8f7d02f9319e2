#include <algorithm>
#include <cmath>
#include <utility>

#include "config/names.hpp"
#include "exhibits/surface/surface_exhibit.hpp"
#include "exhibits/surface/surface_state_json.hpp"
#include "exhibits/surface/typed_objects.hpp"

// What a SurfaceExhibit does about typing, and about the buttons of its control panel.
namespace vitrine::exhibits {
namespace {

/// Read at every key, "sqrt" would pass through the product s q r, with a slider for each.
constexpr double typing_pause = 0.6;  // seconds
constexpr double seconds_per_sweep = 6;

}  // namespace

bool SurfaceExhibit::wants_keyboard() const {
  return controls_.field() != nullptr && controls_.field()->editing();
}

void SurfaceExhibit::on_text(std::string_view utf8) {
  if (wants_keyboard() && controls_.field()->type(utf8)) {
    until_reading_ = typing_pause;
  }
}

void SurfaceExhibit::on_key(EditKey key) {
  if (wants_keyboard() && controls_.field()->press(key)) {
    until_reading_ = typing_pause;
  }
}

void SurfaceExhibit::type_whole(std::string_view text) {
  if (TextField* const field = controls_.field()) {
    field->set_text(text);
    read_typing();
  }
}

void SurfaceExhibit::read_typing() {
  const std::string text = controls_.field()->text();
  reads_typing_ = true;
  if (!state_.is_listed) {
    apply_or_refuse_formula({.values = {{"formula", text}}});
  } else if (config::trimmed(text).empty()) {
    apply_change({.values = {{"refused_formula", nullptr}}});
  } else if (SurfaceState typed = state_; try_typing(spec(), typed, text)) {
    apply_change({.values = {{"refused_formula", text}}});
  } else {
    apply_or_refuse_formula(objects_change(typed));
  }
  reads_typing_ = false;
  until_reading_.reset();
}

void SurfaceExhibit::act(const PanelAction& action) {
  using Kind = PanelAction::Kind;
  if (until_reading_ && action.kind != Kind::type && action.kind != Kind::erase) {
    read_typing();
  }
  // The legend may be a drawing behind the state.
  const auto hidden = state_.objects.hidden.find(action.name);
  const bool names_object = hidden != state_.objects.hidden.end();
  if (action.kind == Kind::play) {
    toggle_play(action.name);
  } else if (action.kind == Kind::show_or_hide && names_object) {
    apply_change({.values = {{"hidden", {{action.name, !hidden->second}}}}});
  } else if (action.kind == Kind::add || (action.kind == Kind::edit && names_object)) {
    edit(action.name);
  } else if (action.kind == Kind::remove) {
    remove_edited();
  } else if (action.kind == Kind::type) {
    controls_.start_typing();
    on_text(action.name);
  } else if (action.kind == Kind::erase) {
    controls_.start_typing();
    on_key(EditKey::end);
    on_key(EditKey::backspace);
  } else if (action.kind == Kind::finish || action.kind == Kind::open_keypad) {
    on_key(action.kind == Kind::finish ? EditKey::enter : EditKey::end);
    apply_change({.values = {{"keypad", action.kind == Kind::open_keypad}}});
  }
}

void SurfaceExhibit::edit(const std::string& id) {
  try {
    ExhibitChange change =
        state_.is_listed ? ExhibitChange{} : objects_change(as_list_of_one(spec(), state_));
    change.values["edited"] = id;
    apply_change(change);
    controls_.start_typing();
    on_key(EditKey::end);
  } catch (const maths::PlotError& error) {
    fault_ = error.what();
    show_readouts();
  }
}

void SurfaceExhibit::remove_edited() {
  if (edited_object(state_) == nullptr) {
    return;
  }
  try {
    apply_or_refuse_formula(objects_change(without_edited_object(spec(), state_)));
  } catch (const maths::PlotError&) {
    fault_ = spec().prompts("Another object needs this one. Remove that first.");
    show_readouts();
  }
}

void SurfaceExhibit::toggle_play(const std::string& slider) {
  ExhibitState phase;
  if (const auto shown = controls_.sliders().find(slider);
      shown != controls_.sliders().end() && !state_.playing.contains(slider)) {
    const SliderScale& scale = shown->second->scale();
    phase = std::clamp((shown->second->value() - scale.min) / (scale.max - scale.min), 0.0, 1.0);
    easing_.release(slider);
  }
  apply_change({.values = {{"playing", {{slider, phase}}}}});
}

bool SurfaceExhibit::play_on(double seconds) {
  bool moved = false;
  for (auto& [name, phase] : state_.playing) {
    const auto slider = controls_.sliders().find(name);
    if (seconds <= 0 || slider == controls_.sliders().end()) {
      continue;
    }
    const SliderScale& scale = slider->second->scale();
    phase = std::fmod(phase + seconds / seconds_per_sweep, 2);
    const double value =
        on_step(spec(), name, std::lerp(scale.min, scale.max, 1 - std::abs(1 - phase)));
    moved = std::exchange(state_.values[name], value) != value || moved;
  }
  return moved;
}

}  // namespace vitrine::exhibits
