#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "shell/hosting/site_making.hpp"
#include "shell/process/terminal.hpp"
#include "shell/tasks/tasks.hpp"

namespace vitrine::shell {

bool run_publish(const Options& options, const Extensions& extensions) {
  catch_interrupts();
  const auto carry_on = [] {
    if (interrupted()) {
      throw std::runtime_error("interrupted, so no site was written");
    }
  };
  const auto tally = make_site(options, extensions.kinds,
                               {.folder = options.folder, .tell = tell, .carry_on = carry_on});
  if (tally) {
    answer(fmt::format("Wrote {}: {} files, {} of them new, {:.1f} MB",
                       config::utf8(options.folder / "index.html"), tally->files, tally->written,
                       static_cast<double>(tally->bytes) / 1e6));
  }
  return tally.has_value();
}

}  // namespace vitrine::shell
