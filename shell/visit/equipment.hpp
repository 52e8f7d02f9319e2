#pragma once

#include <memory>

#include "config/preferences.hpp"
#include "exhibits/base/job_system.hpp"
#include "exhibits/cache/disk_cache.hpp"
#include "shell/editor/errand_watch.hpp"
#include "shell/narration/speaker.hpp"

namespace vitrine::shell {

/// All of the machine that a visit uses. It opens nothing itself.
struct Equipment {
  std::shared_ptr<exhibits::JobSystem> jobs;
  std::shared_ptr<audio::Speaker> speaker;
  config::Preferences preferences;
  // Where one of these is empty, nothing is kept there.
  std::filesystem::path preferences_file;
  std::filesystem::path pose_folder;
  std::shared_ptr<exhibits::DiskCache> cache;
  Publisher publisher;  // for the editor's button; may be empty
};

}  // namespace vitrine::shell
