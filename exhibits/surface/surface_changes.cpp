#include <algorithm>
#include <limits>
#include <utility>

#include "exhibits/base/state_merging.hpp"
#include "exhibits/base/state_reader.hpp"
#include "exhibits/scene/state_bridge.hpp"
#include "exhibits/surface/surface_exhibit.hpp"
#include "exhibits/surface/surface_state_json.hpp"
#include "exhibits/surface/typed_objects.hpp"

// How a SurfaceExhibit's state is read and changed.
namespace vitrine::exhibits {
namespace {

constexpr std::array number_groups{"params", "unused_params", "dials"};

bool sets_number(const ExhibitChange& change, const std::string& name) {
  return change.from_start || std::ranges::any_of(number_groups, [&](const char* group) {
           return change.values.contains(group) && change.values[group].contains(name);
         });
}

}  // namespace

ExhibitState SurfaceExhibit::visitor_state(StateTime when) const {
  SurfaceState state = when == StateTime::opening ? spec().initial : state_;
  if (when == StateTime::settled) {
    Easing(easing_).advance(std::numeric_limits<double>::infinity(), state.values);
  }
  return surface_json(spec(), state);
}

void SurfaceExhibit::apply_change(const ExhibitChange& change) {
  ExhibitChange named = change;
  named.exhibit = site_.id;
  SurfaceState next = changed_surface(spec(), state_, named);
  ease_into(next, named);
  next.see_through = next.see_through_chosen ? next.see_through : opens_see_through_;
  state_ = std::move(next);
  if (change.from_start || change.values.contains("camera")) {
    plot_.turn_to(state_.camera, change.seconds);
  }
  if (!change.from_start && change.values.size() == 1 && change.values.contains("camera")) {
    lesson_.show(state_);
    return;  // nothing need be drawn again
  }
  if (change.values.contains("hidden")) {
    plot_.fade_layers(std::min(change.seconds, Easing::duration));
  }
  point_is_pulled_ = point_is_pulled_ && std::ranges::none_of(dial::point, [&](const char* name) {
                       return sets_number(change, name);
                     });
  if (change.from_start) {
    plot_.fade_layers(std::min(change.seconds, Easing::duration));
    pull_.reset();
    if (wants_keyboard()) {
      controls_.field()->press(EditKey::escape);
    }
  }
  if (change.from_start || change.values.contains("formula") || change.values.contains("draw") ||
      change.values.contains("edited") || change.values.contains("refused_formula")) {
    show_formula();
  }
  state_changed();
}

void SurfaceExhibit::ease_into(SurfaceState& next, const ExhibitChange& change) {
  const bool same_box = next.is_listed || next.formula.text() == state_.formula.text();
  NamedValues start = state_.values;
  if (change.seconds > 0 && !same_box && !change.from_start) {
    // The formula comes at once, and brings the dials into its box.
    ExhibitChange at_once = change;
    std::ranges::for_each(number_groups, [&](const char* group) { at_once.values.erase(group); });
    start = changed_surface(spec(), state_, at_once).values;
  }
  if (change.from_start) {
    easing_ = {};
  }
  NamedValues moving;
  for (auto& [name, value] : next.values) {
    if (!sets_number(change, name)) {
      continue;
    }
    easing_.release(name);
    // A point or a trace may lie outside the box of another formula.
    const bool carries_over =
        same_box || !change.from_start || name == dial::top_view || !is_dial(name);
    const auto now = start.find(name);
    if (change.seconds > 0 && carries_over && now != start.end() && now->second != value) {
      moving[name] = std::exchange(value, now->second);
    }
  }
  easing_.start(next.values, moving, change.seconds);
}

void SurfaceExhibit::show_formula() {
  const maths::PlotObject* const edited = edited_object(state_);
  const std::string text = state_.refused_formula.value_or(!state_.is_listed ? state_.formula.text()
                                                           : edited != nullptr ? typed_form(*edited)
                                                                               : "");
  SurfaceState tried = state_;
  const FormulaFault fault = state_.refused_formula
                                 ? try_typing(spec(), tried, text).value_or(FormulaFault{})
                                 : FormulaFault{};
  until_reading_.reset();
  fault_ = fault.message;
  if (TextField* const field = controls_.field()) {
    if (field->text() != text && !reads_typing_) {  // or the caret would jump
      field->set_text(text);
    }
    field->mark_fault(fault.character);
  }
  show_readouts();
}

void SurfaceExhibit::apply_or_refuse_formula(const ExhibitChange& change) {
  try {
    apply_change(change);
  } catch (const StateError&) {
    if (change.values.contains("formula")) {
      apply_change({.values = {{"refused_formula", change.values["formula"]}}});
    } else {  // a preset may name objects that the visitor has removed
      apply_what_fits(change, [this](const ExhibitChange& rest) { apply_change(rest); });
    }
  }
}

void SurfaceExhibit::choose(const LessonPanel::Choice& choice) {
  if (const auto* const* preset = std::get_if<const SurfacePreset*>(&choice)) {
    apply_or_refuse_formula(preset_change(spec(), **preset, state_.formula));
    return;
  }
  ExhibitChange change;
  if (const auto* overlay = std::get_if<Overlay>(&choice)) {
    std::set<Overlay> show = state_.show;
    if (state_.can_show(*overlay) && show.erase(*overlay) == 0) {
      show.insert(*overlay);
    }
    if (!has_constraint(spec(), state_)) {
      show.erase(Overlay::constraint);  // its object has been removed
    }
    change.values["show"] = overlays_json(show);
  } else if (std::get<ViewToggle>(choice) == ViewToggle::see_through) {
    change.values["see_through"] = !state_.see_through;
  } else {
    change.values["dials"][dial::top_view] = state_.values.at(dial::top_view) > 0.5 ? 0 : 1;
    change.seconds = Easing::duration;
  }
  apply_change(change);
}

void SurfaceExhibit::take_state(const std::any& state, double seconds) {
  ExhibitChange change{.from_start = true, .seconds = seconds};
  if (const ExhibitState* values = step_values(state)) {
    change.values = *values;
  } else if (const auto* given = std::any_cast<SurfaceState>(&state)) {
    change.values = surface_json(spec(), *given);
    change.values["tour_formula"] = given->formula.text();
  }
  change.values["see_through"] = visitor_state(StateTime::present)["see_through"];
  apply_what_fits(change, [this](const ExhibitChange& rest) { apply_change(rest); });
}

}  // namespace vitrine::exhibits
