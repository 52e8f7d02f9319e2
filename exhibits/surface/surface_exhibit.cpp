#include "exhibits/surface/surface_exhibit.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "config/names.hpp"
#include "config/numbers.hpp"
#include "exhibits/assets/models/mesh_export.hpp"
#include "exhibits/surface/panels/banner.hpp"
#include "exhibits/surface/panels/slider_specs.hpp"
#include "exhibits/surface/surface_memory.hpp"
#include "exhibits/surface/surface_report.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

/// Within this of the viewpoint a click has nowhere to go, and a glow would only hide the colours.
constexpr float arrived_within = 1.5F;

/// Read at every key, "sqrt" would pass through the product s q r, with a slider for each.
constexpr double typing_pause = 0.6;  // seconds

}  // namespace

SurfaceExhibit::SurfaceExhibit(Site& site, const std::shared_ptr<const SurfaceSpec>& given)
    : site_(site),
      context_{given, site.typesetter,
               site.surround == Surround::dusk || given->in_well ? Theme::dark : Theme::light,
               site.workers.jobs()},
      state_(spec().initial),
      plot_(site, Composition(spec())),
      banner_(site.tree.spawn(
          site.root, {.transform = Composition(spec()).banner_placement(), .touch = Touch::none})),
      lesson_(site, spec()),
      controls_(site, spec()) {
  site.labels.push_back(banner_);
  resume(site.memory);
  state_changed();
}

void SurfaceExhibit::inspect(nlohmann::json& reply) const {
  const bool is_current = drawing_ && !drawing_under_way_;
  report_drawing(reply, spec(),
                 is_current ? *drawing_ : draw_surface(context_, state_, {}, drawing_.get()),
                 site_.tree.world_from(site_.root));
  report_controls(reply, site_.tree, lesson_, controls_, plot_.point_position());
  reply["problem"] = problem().empty() ? nlohmann::json() : nlohmann::json(problem());
}

void SurfaceExhibit::describe(Description& description) const {
  if (drawing_) {
    describe_drawing(description, spec(), *drawing_);
  }
}

void SurfaceExhibit::update(const Moment& moment) {
  const glm::vec2 spot = site_.viewpoint.spot;
  site_.tree[site_.root].glows =
      !spec().in_well && glm::distance({moment.eye.x, moment.eye.z}, spot) > arrived_within;
  if (until_reading_) {
    *until_reading_ -= moment.seconds;
    if (*until_reading_ <= 0 || !wants_keyboard()) {
      adopt_formula(controls_.field()->text());
    }
  }
  plot_.advance(moment.seconds);
  if (easing_.advance(moment.seconds, state_.values)) {
    state_changed();
  }
}

std::optional<Request> SurfaceExhibit::on_pointer(const pointers::PointerEvent& event) {
  if (controls_.field() != nullptr) {
    controls_.field()->on_pointer(event);
  }
  if (const auto moved = controls_.dragged(event)) {
    set_value(moved->first, moved->second);
  }
  if (const std::optional<LessonPanel::Choice> choice = lesson_.chosen(event)) {
    choose(*choice);
  }
  if (const std::optional<pointers::Ray> ray = plot_.point().pulled(event)) {
    std::ranges::for_each(dial::point, [this](const char* name) { easing_.release(name); });
    pull_ = ray;
    start_drawing();
  }
  return std::nullopt;
}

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

void SurfaceExhibit::set_param(std::string_view name, double value) {
  const std::vector<SliderSpec> sliders = slider_specs(spec(), state_);
  const auto slider = std::ranges::find(sliders, name, &SliderSpec::name);
  if (slider == sliders.end()) {
    std::vector<std::string> known;
    std::ranges::transform(sliders, std::back_inserter(known), &SliderSpec::name);
    throw CommandError(fmt::format(
        "\"{}\" has no slider \"{}\"; {}", site_.id, name,
        known.empty() ? "its formula has no parameters" : config::suggest_name(name, known)));
  }
  if (!config::Bounds{slider->scale.min, slider->scale.max}.contains(value)) {
    throw CommandError(fmt::format("{} is off the slider of \"{}\"; give a value from {} to {}",
                                   value, name, slider->scale.min, slider->scale.max));
  }
  set_value(slider->name, value);
}

void SurfaceExhibit::export_mesh(const std::filesystem::path& file) const {
  try {
    maths::export_mesh(present_mesh(), file);
  } catch (const std::runtime_error& error) {
    throw CommandError(error.what());
  }
}

std::size_t SurfaceExhibit::mesh_once() const {
  return present_mesh().mesh.triangle_count();
}

maths::SurfaceMesh SurfaceExhibit::present_mesh() const {
  return maths::mesh_surface(surface_of(spec(), state_, spec().resolution), *context_.pool);
}

void SurfaceExhibit::set_value(const std::string& name, double value) {
  easing_.release(name);
  point_is_pulled_ = point_is_pulled_ && !name.starts_with("point.");
  state_.values[name] = value;
  state_changed();
}

void SurfaceExhibit::choose(const LessonPanel::Choice& choice) {
  if (const auto* const* preset = std::get_if<const SurfacePreset*>(&choice)) {
    apply_preset(**preset);
  } else if (const auto* overlay = std::get_if<Overlay>(&choice)) {
    if (applies_to(*overlay, state_.form) && state_.show.erase(*overlay) == 0) {
      state_.show.insert(*overlay);
    }
  } else if (std::get<ViewToggle>(choice) == ViewToggle::see_through) {
    state_.see_through = !state_.see_through;
  } else {
    easing_.start(state_.values,
                  {{dial::top_view, state_.values.at(dial::top_view) > 0.5 ? 0 : 1}});
  }
  state_changed();
}

void SurfaceExhibit::apply_preset(const SurfacePreset& preset) {
  if (preset.formula) {
    if (controls_.field() != nullptr) {
      controls_.field()->set_text(preset.formula->text());
    }
    adopt_formula(preset.formula->text());
  }
  state_.show = preset.show.value_or(state_.show);
  state_.levels = preset.levels.value_or(state_.levels);
  easing_.start(state_.values, preset.values);
}

void SurfaceExhibit::adopt_formula(std::string_view text) {
  std::optional<std::size_t> place;
  until_reading_.reset();
  fault_.clear();
  try {
    state_ = with_formula(spec(), state_, maths::Formula(text, spec().declared));
  } catch (const maths::DomainError& error) {
    fault_ = fmt::format("the exhibit's domain does not fit this formula: {}", error.what());
  } catch (const maths::FormulaError& error) {
    fault_ = fmt::format("at character {}: {}", error.position(), error.what());
    place = error.position() - 1;
  } catch (const std::invalid_argument& error) {
    fault_ = error.what();
  }
  if (controls_.field() != nullptr) {
    controls_.field()->mark_fault(place);
  }
  show_readouts();
  if (fault_.empty()) {
    state_changed();
  }
}

Memory SurfaceExhibit::memory() const {
  SurfaceState settled = state_;
  Easing(easing_).advance(std::numeric_limits<double>::infinity(), settled.values);
  return {SurfaceMemory{context_.spec, settled}, Outcome{drawing_, site_.tree[banner_].parts}};
}

void SurfaceExhibit::take_state(const std::any& state, double seconds) {
  const auto* given = std::any_cast<SurfaceState>(&state);
  const SurfaceState& goal = given != nullptr ? *given : spec().initial;
  SurfaceState next = goal;
  next.see_through = state_.see_through;
  easing_ = {};
  if (seconds > 0) {
    const bool same_box = goal.formula.text() == state_.formula.text();
    NamedValues moving;
    for (auto& [name, value] : next.values) {
      const auto now = state_.values.find(name);
      // A point or a trace may lie outside the box of another formula.
      const bool carries_over =
          same_box || name == dial::top_view || name.find('.') == std::string::npos;
      if (now != state_.values.end() && now->second != value && carries_over) {
        moving[name] = std::exchange(value, now->second);
      }
    }
    easing_.start(next.values, moving, seconds);
  }
  plot_.fade_layers(std::min(seconds, Easing::duration));
  if (wants_keyboard()) {
    controls_.field()->press(EditKey::escape);
  }
  if (controls_.field() != nullptr) {
    controls_.field()->set_text(next.formula.text());
    controls_.field()->mark_fault(std::nullopt);
  }
  until_reading_.reset();
  fault_.clear();
  pull_.reset();
  point_is_pulled_ = false;
  state_ = std::move(next);
  state_changed();
}

void SurfaceExhibit::resume(const Memory& memory) {
  if (const auto* before = std::any_cast<SurfaceMemory>(&memory.state)) {
    state_ = resumed_state(spec(), *before);
    if (controls_.field() != nullptr) {
      controls_.field()->set_text(state_.formula.text());
    }
  }
  if (const auto* look = std::any_cast<Outcome>(&memory.look); look != nullptr && look->drawing) {
    plot_.show(*look->drawing);
    site_.tree[banner_].parts = look->banner;
    resumed_ = true;
  }
}

void SurfaceExhibit::state_changed() {
  lesson_.show(state_);
  controls_.show(state_);
  start_drawing();
}

void SurfaceExhibit::start_drawing() {
  drawing_outdated_ = drawing_under_way_;
  if (std::exchange(drawing_under_way_, true)) {
    return;
  }
  point_is_pulled_ = pull_.has_value();
  auto work = [context = context_, state = state_, pull = std::exchange(pull_, std::nullopt),
               previous = drawing_] {
    try {
      auto drawing =
          std::make_shared<const Drawing>(draw_surface(context, state, pull, previous.get()));
      return Outcome{drawing, banner_parts(context, *drawing)};
    } catch (const maths::FormulaError& error) {
      return Outcome{.failure = error.what()};
    } catch (const std::invalid_argument& error) {
      return Outcome{.failure = error.what()};
    }
  };
  auto apply = [this](Outcome outcome) { finish_drawing(std::move(outcome)); };
  if (drawing_ || resumed_) {
    site_.compute(std::move(work), apply);
  } else {
    site_.load(std::move(work), apply);
  }
}

void SurfaceExhibit::finish_drawing(Outcome outcome) {
  drawing_under_way_ = false;
  if (outcome.drawing && !drawing_ &&
      hides_its_point(*outcome.drawing, Composition(spec()).eye())) {
    state_.see_through = true;
    lesson_.show(state_);
    drawing_outdated_ = true;
  }
  if (outcome.drawing) {
    drawing_ = std::move(outcome.drawing);
    plot_.show(*drawing_);
    site_.tree[banner_].parts = std::move(outcome.banner);
  }
  failure_ = std::move(outcome.failure);
  if (point_is_pulled_ && failure_.empty()) {
    state_.set_point(drawing_->state.point());
    lesson_.show(state_);
    controls_.show(state_);
  }
  show_readouts();
  if (drawing_outdated_) {
    start_drawing();
  }
}

void SurfaceExhibit::show_readouts() {
  std::vector<RichText> lines;
  if (!problem().empty()) {
    lines.push_back({{problem(), {.color = render::srgb(fault_rgb)}}});
  }
  for (std::size_t i = 0; drawing_ && i < drawing_->layers.size(); ++i) {
    if (const std::shared_ptr<const Sketch>& layer = drawing_->layers[i]) {
      lines.insert(lines.end(), layer->readouts.begin(), layer->readouts.end());
    }
  }
  controls_.set_readouts(lines);
}

}  // namespace vitrine::exhibits
