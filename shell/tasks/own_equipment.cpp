#include "shell/tasks/own_equipment.hpp"

#include <fmt/core.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/base/threaded_jobs.hpp"
#include "shell/audio/sound_player.hpp"
#include "shell/controls/bindings.hpp"
#include "shell/process/provisions.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {

Equipment own_equipment(const Options& options) {
  const std::filesystem::path file = config::preferences_file();
  config::Diagnostics diagnostics;
  config::Preferences preferences = config::read_preferences(file, diagnostics);
  if (!diagnostics.all().empty()) {
    tell(config::trimmed(diagnostics.report()));
  }
  const Bindings bindings(preferences.keys);
  for (const std::string& problem : bindings.problems()) {
    tell(fmt::format("{}: warning: under [keys], {}", config::utf8(file), problem));
  }

  config::Settings settings = options.settings;
  settings.adopt_visitor(preferences.settings);
  return {.jobs = std::make_shared<exhibits::ThreadedJobs>(),
          .speaker = std::make_shared<audio::SoundPlayer>(),
          .preferences = std::move(preferences),
          .preferences_file = file,
          .pose_folder = config::state_folder(),
          .cache = open_cache(settings)};
}

}  // namespace vitrine::shell
