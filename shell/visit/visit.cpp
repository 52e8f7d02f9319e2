// How a visit's parts are joined.
#include "shell/visit/visit.hpp"

#include "shell/process/provisions.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {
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

config::Settings with_preferences(config::Settings settings, const config::Preferences& own) {
  settings.adopt_visitor(own.settings);
  return settings;
}

exhibits::VenueOptions venue_options(const config::Settings& settings, glm::ivec2 size,
                                     const Equipment& equipment) {
  const float pixels_per_radian = render::pixels_per_radian(Lens(settings).view({}, size), size.y);
  return {equipment.cache, demand_of(settings, pixels_per_radian, true), equipment.jobs};
}

}  // namespace

Visit::Visit(exhibits::Exhibition exhibition, const exhibits::Typesetter& typesetter,
             const Options& options, std::unique_ptr<Mode> mode, const Equipment& equipment,
             const Extensions& extensions)
    : settings_(with_preferences(options.settings, equipment.preferences)),
      bindings_(equipment.preferences.keys),
      exhibition_(std::move(exhibition), options.path, typesetter,
                  venue_options(settings_, options.size, equipment),
                  !options.headless || options.host || !options.join.empty()),
      visitor_(venue(), settings_, std::move(mode), visitor_options(options, equipment)),
      edits_({exhibition_, visitor_, std::bind_front(&Visit::adopt, this),
              equipment.pose_folder.empty() ? "" : equipment.pose_folder / "edits"}),
      narrator_(equipment.speaker, options.headless),
      guide_(venue(), visitor_, narrator_, options.headless),
      menu_(typesetter, settings_, equipment.preferences_file),
      kiosk_(make_kiosk(options)),
      reader_(visitor_, typesetter),
      bar_({visitor_, guide_, attendance(), std::bind_front(&Visit::ask_for_language, this)},
           typesetter),
      editor_({visitor_, edits_, menu_, bindings_, std::bind_front(&Visit::spot_on, this),
               equipment.publisher, options.kiosk,
               options.alert && options.path.empty() && options.formulas.empty()},
              typesetter),
      problem_sign_(typesetter),
      pointing_(visitor_, scene_layer_, layers_, extensions, options.kiosk),
      keys_({bindings_, visitor_, guide_, menu_, bar_, layers_, pointing_, kiosk_.get(),
             std::bind_front(&Visit::ask_for_language, this)}),
      meter_(typesetter),
      still_{.size = options.size} {
  refuse_what_is_missing(venue().exhibition(), options);
  if (!options.kiosk && !options.tour.empty()) {
    guide_.start(options.tour);
  }
  if (options.kiosk) {
    edits_.forbid("a kiosk has no editor; open the exhibition without --kiosk");
  } else if (options.path.empty() && options.formulas.empty()) {
    edits_.forbid("the built-in exhibition cannot be edited; open a folder of your own");
  }
}

VisitorOptions Visit::visitor_options(const Options& options, const Equipment& equipment) {
  VisitorOptions chosen{.size = options.size, .change_scene = [this](std::string_view scene) {
                          edits_.finish();
                          editor_.let_go_of_scene();
                          exhibition_.enter(scene);
                          pointing_.let_go_of_scene();
                          narrator_.reset();
                          bar_.close_sheet();
                        }};
  chosen.prepare_scene = [this](std::string_view scene) {
    return !edits_.is_busy() && exhibition_.prepare(scene);
  };
  if (!options.kiosk) {
    chosen.open_pose_store = [folder = equipment.pose_folder, jobs = venue().jobs()](
                                 const std::filesystem::path& exhibition, std::string_view scene) {
      return std::make_unique<config::PoseStore>(
          exhibition, scene, folder, tell, [jobs](std::function<void()> job) {
            jobs->submit(exhibits::JobPriority::normal, std::move(job));
          });
    };
  }
  return chosen;
}

std::unique_ptr<KioskPolicy> Visit::make_kiosk(const Options& options) {
  if (!options.kiosk) {
    return nullptr;
  }
  return std::make_unique<KioskPolicy>(
      KioskPolicy::Parts{settings_, bindings_, visitor_, guide_, menu_,
                         std::bind_front(&Visit::restore, this)},
      Kiosk{settings_, bindings_, venue().exhibition().language.tag, options.tour});
}

void Visit::reopen_kiosk() {
  if (kiosk_) {
    kiosk_->reopen();
  }
}

void Visit::notice_use() {
  if (kiosk_) {
    kiosk_->notice_use();
  }
}

std::optional<glm::vec3> Visit::spot_on(const std::string& exhibit, const pointers::Ray& ray) {
  if (magnifier_.is_wanted()) {
    return venue().focus() == exhibit ? magnifier_.spot_on_wall(ray) : std::nullopt;
  }
  const std::optional<pointers::Hit> hit = venue().pick(ray, ray.origin);
  return hit && venue().exhibit_at(hit->target) == exhibit ? std::optional(hit->point)
                                                           : std::nullopt;
}

void Visit::finish_loading() {
  still_.coarsening = 1;  // a picture that is waited for has all its detail
  refresh();
  while (!interrupted() && venue().wait_for_next()) {
    refresh();
  }
}

void Visit::switch_mode(std::unique_ptr<Mode> mode) {
  follow(pointing_.route({}));
  visitor_.switch_mode(std::move(mode));
  pointing_.follow_mode();
  corner_button_.offer(std::nullopt);
  still_ = {.size = still_.size};
  refresh();
}

}  // namespace vitrine::shell
