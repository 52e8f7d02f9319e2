// A visit's start, and the order of its frame.

#include "shell/visit/visit.hpp"

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/preferences.hpp"
#include "exhibits/cache/store.hpp"
#include "shell/modes/walking_keys.hpp"
#include "shell/process/provisions.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {

using config::Setting;

namespace {

void refuse_what_is_missing(const exhibits::Exhibition& exhibition, const Options& options) {
  if (const auto problem = tour_problem(exhibition, options.tour);
      problem && !options.tour.empty()) {
    throw UsageError("--tour: " + *problem);
  }
  if (const auto problem = exhibition.language_problem(options.language);
      problem && !options.language.empty()) {
    throw UsageError("--language: " + *problem);
  }
}

/// Puts the visitor's own settings into `settings`, and returns their keys.
Bindings adopt_preferences(config::Settings& settings) {
  const std::filesystem::path file = config::preferences_file();
  config::Diagnostics diagnostics;
  config::Preferences own = config::read_preferences(file, diagnostics);
  if (!diagnostics.all().empty()) {
    tell(config::trimmed(diagnostics.report()));
  }
  settings.adopt_visitor(own.settings);
  Bindings bindings(std::move(own.keys));
  for (const std::string& problem : bindings.problems()) {
    tell(fmt::format("{}: warning: under [keys], {}", file.string(), problem));
  }
  return bindings;
}

}  // namespace

Visit::Visit(exhibits::Exhibition exhibition, const exhibits::Typesetter& typesetter,
             const Options& options, std::unique_ptr<Mode> mode, const Extensions& extensions)
    : settings_(options.settings),
      bindings_(adopt_preferences(settings_)),
      watches_files_(!options.headless),
      reloader_(options.path.empty() ? exhibition.path : options.path, typesetter,
                exhibition.reading),
      problem_sign_(typesetter),
      venue_(std::move(exhibition), typesetter, {},
             {open_cache(settings_),
              demand_of(settings_,
                        render::pixels_per_radian(lens_.view({}, options.size), options.size.y))}),
      menu_(typesetter, settings_, config::preferences_file()),
      mode_(std::move(mode)),
      narrator_(options.headless),
      guide_(*this, narrator_, options.headless),
      bar_(*this, typesetter),
      meter_(typesetter),
      still_{.size = options.size} {
  refuse_what_is_missing(venue_.exhibition(), options);
  pointers::PointerId id = first_device_id;
  for (const auto& make_pointer : extensions.pointers) {
    devices_.push_back(make_pointer(id++));
  }
  list_pointers();
  if (options.kiosk) {
    kiosk_ = Kiosk{settings_, bindings_, venue_.exhibition().language.tag, options.tour};
    menu_.serve_kiosk();
  }
  open_scene();
  if (!options.kiosk && !options.tour.empty()) {
    guide_.start(options.tour);
  }
}

World Visit::world() const {
  return {venue_.area(), settings_, lens_.fov(still_.size), !handling_.empty()};
}

void Visit::provide_for_pieces() {
  float pixels_per_radian = render::pixels_per_radian(flat_view(), still_.size.y);
  if (still_.headset) {
    pixels_per_radian = std::max(
        pixels_per_radian,
        render::pixels_per_radian(eye_views(*still_.headset)[0], still_.headset->eye_size.y));
  }
  venue_.set_demand(demand_of(settings_, pixels_per_radian));
  venue_.store()->disk().set_limit(cache_limit(settings_));
}

void Visit::advance(Input input) {
  follow_saves();
  mouse_was_captured_ = still_.mouse.captured;
  still_ = {.size = input.size,
            .keyboard = {.held = input.keyboard.held},
            .mouse = input.mouse,
            .headset = input.headset};
  still_.mouse.motion = glm::vec2(0);
  still_.mouse.wheel = 0;
  still_.mouse.interrupted = false;
  if (still_.headset) {
    still_.headset->recentred = false;
  }

  follow_intent(input);
  const MouseInput mouse = input.mouse;
  if (on_foot() && !mouse.captured && wants_cursor()) {
    input.mouse.left = false;  // it is the cursor's, and not the reticle's
  }
  lens_.advance(input, mode_->gliding() || move_input_of(input, settings_).moves());
  mode_->advance(input, world());
  if (recorder_ && walker() != nullptr) {
    recorder_->follow(*walker(), venue_.scene().id, settings_);
  }
  count_arrivals();
  input.mouse = mouse;
  watch_attendance(input);
  aim_own_pointers(input);
  route(pointers_);
  follow_pinch();
  if (has_left_focus()) {
    clear_focus();
  }
  guide_.advance(input.seconds);
  update_boards(input);
  const camera::Pose eye = mode_->pose();
  provide_for_pieces();
  venue_.update(
      {input.seconds, eye.position, static_cast<float>(settings_[config::Setting::cl_text_size])});
  loading_.update(venue_);
  place_problem_sign();
  narrator_.update(venue_, {camera::world_from_eye(eye), mode_->gliding(), arrivals_},
                   input.seconds, static_cast<float>(settings_[Setting::cl_volume]));
  if (pose_store_) {
    pose_store_->update({eye.position.x, eye.position.z, eye.yaw}, input.seconds);
  }
}

}  // namespace vitrine::shell
