#include "shell/reload/loading_report.hpp"

#include <fmt/format.h>

#include "shell/process/terminal.hpp"

namespace vitrine::shell {

void LoadingReport::update(exhibits::Venue& venue) {
  for (const config::Diagnostic& warning : venue.take_warnings()) {
    tell(config::to_string(warning));
  }
  const exhibits::Progress progress = venue.progress();
  const Clock::time_point now = Clock::now();
  const bool finished = progress.loaded == progress.total;
  if (progress == told_ || (!finished && now - told_at_ < std::chrono::milliseconds(500))) {
    return;
  }
  told_ = progress;
  told_at_ = now;
  const std::string count = fmt::format("{} of {}", progress.loaded, progress.total);
  tell(finished ? fmt::format("Loaded {} in {:.1f} s", count,
                              std::chrono::duration<double>(now - began_).count())
                : "Loading: " + count);
}

}  // namespace vitrine::shell
