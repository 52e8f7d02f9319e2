#include "exhibits/surface/surface_exhibit.hpp"

#include <algorithm>
#include <utility>

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include "exhibits/base/state_merging.hpp"
#include "exhibits/maths/plot/plot.hpp"
#include "exhibits/scene/figure.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/scene/state_bridge.hpp"
#include "exhibits/surface/panels/banner.hpp"
#include "exhibits/surface/panels/object_words.hpp"
#include "exhibits/surface/surface_report.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

/// Within this of the viewpoint a click has nowhere to go, and a glow would only hide the colours.
constexpr float arrived_within = 1.5F;

/// After so many seconds without a change, quick estimates are worked in full.
constexpr double time_to_rest = 0.25;

}  // namespace

SurfaceExhibit::SurfaceExhibit(Site& site, const std::shared_ptr<const SurfaceSpec>& given)
    : site_(site),
      context_{given, site.typesetter, given->in_well ? Theme::dark : theme_of(site.surround),
               site.workers.jobs()},
      state_(spec().initial),
      plot_(site, Composition(spec())),
      banner_(site.tree.spawn(
          site.root, {.transform = Composition(spec()).banner_placement(), .touch = Touch::none})),
      lesson_(site, spec()),
      controls_(site, spec()) {
  site.labels.push_back(banner_);
  site.shows_caption = true;
  if (site.figure) {
    site.figure->heading = banner_;
  }
  plot_.turn_to(state_.camera, 0);
  show_earlier_look(site.memory);
  state_changed();
  resume_from_memory(*this, site.memory);
}

SurfaceExhibit::~SurfaceExhibit() {
  if (refining_abandoned_) {
    *refining_abandoned_ = true;
  }
}

std::shared_ptr<const Drawing> SurfaceExhibit::refined_drawing() const {
  const bool is_current = drawing_ && !drawing_under_way_;
  auto drawing = std::make_shared<Drawing>(
      is_current ? *drawing_ : draw_surface(context_, state_, {}, drawing_.get()));
  const bool was_rough = drawing->plot.rough;
  drawing->plot = maths::refine_plot(std::move(drawing->plot), *context_.jobs);
  if (is_current && !was_rough) {
    drawing_ = drawing;
  }
  return drawing;
}

void SurfaceExhibit::inspect(nlohmann::json& reply) const {
  const std::shared_ptr<const Drawing> drawing = refined_drawing();
  const glm::mat4& placement = drawing->frame.placement();
  report_drawing(
      reply, spec(), *drawing,
      site_.tree.world_from(site_.root) * (placement * plot_.turned() * glm::inverse(placement)));
  report_controls(reply, site_.tree, lesson_, controls_, plot_.point_position());
  plot_.report(reply);
  reply["problem"] = problem().empty() ? nlohmann::json() : nlohmann::json(problem());
}

void SurfaceExhibit::describe(Description& description) const {
  if (drawing_) {
    describe_drawing(description, spec(), drawing_->plot.rough ? *refined_drawing() : *drawing_);
  }
}

void SurfaceExhibit::follow_text_size(float scale) {
  if (std::exchange(text_scale_, scale) != scale) {
    lesson_.panel().enlarge(scale);
    controls_.panel().enlarge(scale);
    plot_.enlarge_labels(scale);
    // The equation must stay between the panels.
    const float widest = spec().in_well ? 1.1F : 1.5F;
    site_.tree[banner_].transform =
        glm::scale(Composition(spec()).banner_placement(), glm::vec3(std::min(scale, widest)));
  }
  site_.controls = {};
  if (scale > 1) {
    site_.controls.include(lesson_.panel().box());
    site_.controls.include(controls_.panel().box());
  }
}

void SurfaceExhibit::update(const Moment& moment) {
  const glm::vec2 spot = site_.viewpoint.spot;
  const bool away = glm::distance({moment.eye.x, moment.eye.z}, spot) > arrived_within;
  site_.tree[site_.root].glows = !spec().in_well && away;
  if (until_reading_) {
    *until_reading_ -= moment.seconds;
    if (*until_reading_ <= 0 || !wants_keyboard()) {
      read_typing();
    }
  }
  // The plain surround sizes what it docks. Elsewhere only one exhibit has room for larger text.
  follow_text_size(focused_ && !site_.figure ? std::clamp(moment.text_scale, 1.0F, 2.0F) : 1);
  plot_.advance(moment.seconds);
  plot_.face(moment.eye);
  until_rest_ -= moment.seconds;
  const bool eased = easing_.advance(moment.seconds, state_.values);
  if (play_on(moment.seconds) || eased) {
    for (auto& [name, value] : state_.values) {
      value = on_step(spec(), name, value);
    }
    until_rest_ = time_to_rest;
    state_changed();
  }
  refine_if_at_rest();
  use_levels(away && !focused_ && !site_.figure);
}

std::optional<Request> SurfaceExhibit::on_pointer(const pointers::PointerEvent& event) {
  if (event.action == pointers::PointerAction::drag) {
    until_rest_ = time_to_rest;
  }
  if (const std::optional<PanelAction> action = controls_.clicked(event)) {
    act(*action);
  }
  if (const auto moved = controls_.dragged(event)) {
    ExhibitChange change = param_change(site_.id, moved->first, moved->second);
    change.nearest = true;
    apply_change(change);
  }
  if (const std::optional<LessonPanel::Choice> choice = lesson_.chosen(event)) {
    choose(*choice);
  }
  if (const ExhibitState asked = plot_.dragged(event); !asked.is_null()) {
    apply_what_fits({.values = asked},
                    [this](const ExhibitChange& change) { apply_change(change); });
  }
  if (const std::optional<pointers::Ray> ray = plot_.point().pulled(event)) {
    std::ranges::for_each(dial::point, [this](const char* name) { easing_.release(name); });
    pull_ = ray;
    start_drawing();
  }
  return std::nullopt;
}

void SurfaceExhibit::on_focus(bool focused) {
  focused_ = focused;
  plot_.set_focus(focused);
}

std::size_t SurfaceExhibit::mesh_once() const {
  std::size_t triangles = 0;
  for (const maths::ObjectResult& object : present_plot().objects) {
    triangles += object.surface ? object.surface->mesh.mesh.triangle_count() : 0;
    for (std::size_t i = 0; object.body && i < object.body->sheets.size(); ++i) {
      triangles += object.body->sheets[i].mesh.triangle_count();
    }
  }
  return triangles;
}

maths::PlotResult SurfaceExhibit::present_plot() const {
  return maths::make_plot(description_of(spec(), state_), plot_state_of(spec(), state_), nullptr,
                          *context_.jobs);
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
  if (refining_abandoned_) {
    *refining_abandoned_ = true;
  }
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
    } catch (const maths::PlotError& error) {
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
  const bool is_drawn = failure_.empty();
  if (is_drawn && !drawing_->plot.faults.empty()) {
    failure_ = drawing_->plot.faults.front().what();
  }
  show_readouts();
  if (point_is_pulled_ && is_drawn) {
    ExhibitChange moved{site_.id};
    for (const char* name : dial::point) {
      moved.values["dials"][name] = drawing_->state.values.at(name);
    }
    apply_what_fits(moved, [this](const ExhibitChange& change) { apply_change(change); });
  } else if (drawing_outdated_) {
    start_drawing();
  }
  refine_if_at_rest();
}

void SurfaceExhibit::refine_if_at_rest() {
  if (!drawing_ || !drawing_->plot.rough || drawing_under_way_ || refining_abandoned_ ||
      until_rest_ > 0) {
    return;
  }
  refining_abandoned_ = std::make_shared<std::atomic<bool>>(false);
  // With a place it waits behind every slider's drawing, and yet is no part of the loading.
  site_.workers.submit(
      [this, rough = drawing_, jobs = context_.jobs,
       abandoned = refining_abandoned_]() -> Workers::Finish {
        auto refined = std::make_shared<Drawing>(*rough);
        refined->plot =
            maths::refine_readouts(rough->plot, *jobs, [&] { return abandoned->load(); });
        return [this, rough, refined] {
          refining_abandoned_.reset();
          if (drawing_ == rough) {
            drawing_ = refined;
            show_readouts();
          }
          refine_if_at_rest();
        };
      },
      glm::vec3(site_.viewpoint.target));
}

void SurfaceExhibit::use_levels(bool wanted) {
  constexpr std::size_t most_triangles = 400'000;  // beyond this it takes seconds
  if (!level_maker_ || !drawing_ || drawing_->body.empty() || drawing_under_way_ ||
      refining_abandoned_) {
    return;
  }
  const std::shared_ptr<const Sketch> shown = drawing_->objects.front().surface;
  if (shown == whole_surface_ || shown == levelled_surface_) {
    const auto& best = wanted && levelled_surface_ ? levelled_surface_ : whole_surface_;
    if (best != shown) {
      auto drawing = std::make_shared<Drawing>(*drawing_);
      drawing->objects.front().surface = best;
      drawing->body = best->parts;
      drawing_ = std::move(drawing);
      plot_.show(*drawing_);
    }
    return;
  }
  whole_surface_ = levelled_surface_ = nullptr;
  if (!wanted || until_rest_ > 0 || triangles_of(shown->parts) > most_triangles) {
    return;
  }
  whole_surface_ = shown;
  site_.workers.submit(
      [this, shown, maker = level_maker_]() -> Workers::Finish {
        auto levelled = std::make_shared<Sketch>(*shown);
        for (render::Part& part : levelled->parts) {
          part.mesh = maker(part.mesh);
        }
        return [this, shown, levelled] {
          if (whole_surface_ == shown) {
            levelled_surface_ = levelled;
          }
        };
      },
      glm::vec3(site_.viewpoint.target));
}

std::vector<RichText> SurfaceExhibit::readouts() const {
  std::vector<RichText> lines;
  if (drawing_ && !drawing_->state.is_listed) {
    for (const std::string& line : readout_lines(drawing_->plot.objects.front(), spec().prompts)) {
      lines.push_back({{line}});
    }
  }
  for (std::size_t i = 0; drawing_ && i < drawing_->layers.size(); ++i) {
    if (const std::shared_ptr<const Sketch>& layer = drawing_->layers[i]) {
      lines.insert(lines.end(), layer->readouts.begin(), layer->readouts.end());
    }
  }
  return lines;
}

void SurfaceExhibit::show_readouts() {
  std::vector<RichText> lines = readouts();
  if (!problem().empty()) {
    lines.insert(lines.begin(), RichText{{problem(), {.color = render::srgb(fault_rgb)}}});
  }
  if (drawing_) {
    controls_.show_legend(*drawing_);
  }
  controls_.set_readouts(lines);
}

bool SurfaceExhibit::is_changing() const {
  NamedValues later;
  return Easing(easing_).advance(1, later) || !state_.playing.empty() || until_reading_ ||
         (drawing_ && drawing_->plot.rough && until_rest_ > 0) || plot_.is_changing();
}

std::unique_ptr<SurfaceExhibit> build_surface(Site& site,
                                              const std::shared_ptr<const SurfaceSpec>& spec) {
  if (spec->plain) {
    site.tree[site.root].transform *= glm::mat4(glm::mat3(plain_scale));
    site.figure = std::make_shared<Figure>();
    site.figure->panels = {{{.name = spec->prompts("About")}, {.name = spec->prompts("Controls")}}};
  }
  return std::make_unique<SurfaceExhibit>(site, spec);
}

}  // namespace vitrine::exhibits
