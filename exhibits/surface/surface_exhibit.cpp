#include "exhibits/surface/surface_exhibit.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "exhibits/assets/models/mesh_export.hpp"
#include "exhibits/base/state_merging.hpp"
#include "exhibits/scene/state_bridge.hpp"
#include "exhibits/surface/panels/banner.hpp"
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
  show_earlier_look(site.memory);
  state_changed();
  resume_from_memory(*this, site.memory);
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
      apply_or_refuse_formula({.values = {{"formula", controls_.field()->text()}}});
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
    ExhibitChange change = param_change(site_.id, moved->first, moved->second);
    change.nearest = true;
    apply_change(change);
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
  return maths::mesh_surface(surface_of(spec(), state_, spec().resolution), *context_.jobs);
}

Memory SurfaceExhibit::memory() const {
  return {Exhibit::memory().state, Outcome{drawing_, site_.tree[banner_].parts}};
}

void SurfaceExhibit::show_earlier_look(const Memory& memory) {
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
  const bool is_first = !drawing_;  // and so of the opening state
  if (outcome.drawing && is_first && hides_its_point(*outcome.drawing, Composition(spec()).eye())) {
    opens_see_through_ = true;
    state_.see_through = state_.see_through || !state_.see_through_chosen;
    lesson_.show(state_);
    drawing_outdated_ = true;
  }
  if (outcome.drawing) {
    drawing_ = std::move(outcome.drawing);
    // The look from before a reload stays until the visitor's own state has been drawn.
    if (!(is_first && resumed_ && drawing_outdated_)) {
      plot_.show(*drawing_);
      site_.tree[banner_].parts = std::move(outcome.banner);
    }
  }
  failure_ = std::move(outcome.failure);
  show_readouts();
  if (point_is_pulled_ && failure_.empty()) {
    ExhibitChange moved{site_.id};
    for (const char* name : dial::point) {
      moved.values["dials"][name] = drawing_->state.values.at(name);
    }
    apply_what_fits(moved, [this](const ExhibitChange& change) { apply_change(change); });
  } else if (drawing_outdated_) {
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
