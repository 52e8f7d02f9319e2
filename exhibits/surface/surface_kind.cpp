#include "exhibits/surface/surface_kind.hpp"

#include "exhibits/assets/models/levels/mesh_levels.hpp"
#include "exhibits/base/state_merging.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/surface/state_keys.hpp"
#include "exhibits/surface/surface_check.hpp"
#include "exhibits/surface/surface_exhibit.hpp"
#include "exhibits/surface/surface_reader.hpp"
#include "exhibits/surface/surface_state_json.hpp"

namespace vitrine::exhibits {
namespace {

class SurfaceBlueprint : public Blueprint {
 public:
  SurfaceBlueprint(SurfaceSpec spec, config::SourcePlace place)
      : spec_(std::make_shared<const SurfaceSpec>(std::move(spec))), place_(std::move(place)) {}

  Space space(const Surroundings& surroundings) const override {
    return Composition(*spec_for(surroundings))
        .space(LessonPanel::is_needed(*spec_), ControlPanel::is_needed(*spec_));
  }

  std::unique_ptr<Exhibit> build(Site& site, const Surroundings& surroundings) const override {
    std::unique_ptr<SurfaceExhibit> plot = build_surface(site, spec_for(surroundings));
    plot->make_levels_with([](const std::shared_ptr<const render::Mesh>& mesh) {
      return with_levels(mesh, 0, Normals::of_smooth_surface);
    });
    return plot;
  }

  ExhibitState state_after_step(const config::Table& step,
                                const ExhibitState& before) const override {
    SurfaceState state = spec_->initial;
    if (!before.is_null()) {
      // All of it fits, unless the file has an error, which has been reported.
      apply_what_fits({.values = before}, [&](const ExhibitChange& change) {
        state = changed_surface(*spec_, spec_->initial, change);
      });
    }
    state = read_surface_step(step, *spec_, state);
    ExhibitState after = surface_json(*spec_, state);
    after.erase("see_through");  // which is the visitor's to choose
    after.erase("keypad");
    if (!state.camera.azimuth && !state.camera.elevation) {
      after.erase("camera");  // and so is this, unless the author has chosen
    }
    return after;
  }

  std::size_t check(const Surroundings& surroundings,
                    config::Diagnostics& diagnostics) const override {
    return check_surface(spec_for(surroundings), surroundings, place_, diagnostics);
  }

 private:
  std::shared_ptr<const SurfaceSpec> spec_for(const Surroundings& surroundings) const {
    const bool plain = is_plain(surroundings.surround);
    if (!plain && (!surroundings.cramped || spec_->insists_on_well)) {
      return spec_;
    }
    auto without_well = std::make_shared<SurfaceSpec>(*spec_);
    without_well->in_well = false;
    without_well->plain = plain ? std::optional(theme_of(surroundings.surround)) : std::nullopt;
    return without_well;
  }

  std::shared_ptr<const SurfaceSpec> spec_;
  config::SourcePlace place_;
};

}  // namespace

std::shared_ptr<const Blueprint> read_surface(const config::Table& table, Basics& basics) {
  std::optional<SurfaceSpec> spec =
      read_surface_spec(table, basics.kind, basics.caption, basics.prompts);
  if (!spec) {
    return nullptr;
  }
  basics.caption = spec->caption;
  return std::make_shared<const SurfaceBlueprint>(std::move(*spec), basics.place);
}

}  // namespace vitrine::exhibits
