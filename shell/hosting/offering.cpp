#include "shell/hosting/offering.hpp"

#include <fmt/format.h>

#include "config/atomic_write.hpp"
#include "config/names.hpp"
#include "config/platform/network.hpp"
#include "config/platform/process.hpp"
#include "exhibits/pack/pack.hpp"
#include "exhibits/reading/typed_plot.hpp"
#include "shell/hosting/site_items.hpp"
#include "shell/hosting/site_making.hpp"
#include "shell/network/link.hpp"
#include "shell/process/built_in.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {
namespace {

/// Formulas from the command line get a file, since only a file can be packed.
std::filesystem::path path_to_offer(const Options& options, const std::filesystem::path& folder) {
  if (options.formulas.empty()) {
    return options.path.empty() ? built_in_exhibition() : options.path;
  }
  std::filesystem::path file = folder / "plot" / "plot.toml";
  const exhibits::Theme theme = options.dark ? exhibits::Theme::dark : exhibits::Theme::light;
  if (const std::error_code error =
          config::write_atomically(file, exhibits::typed_plot_text(options.formulas, theme))) {
    throw std::filesystem::filesystem_error("the plot cannot be written for visitors", file, error);
  }
  return file;
}

}  // namespace

Offering::Offering(Options options, std::vector<exhibits::Kind> extra_kinds)
    : options_(std::move(options)), extra_kinds_(std::move(extra_kinds)) {
  options_.path = path_to_offer(options_, folder_.path());
  thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void Offering::make() {
  const std::scoped_lock lock(mutex_);
  ++wanted_;
  asked_.notify_one();
}

void Offering::work(const std::stop_token& stop) {
  config::lower_thread_priority();
  const auto carry_on = [&] {
    if (stop.stop_requested()) {
      throw std::runtime_error("the visit has ended");
    }
  };
  std::unique_lock lock(mutex_);
  while (asked_.wait(lock, stop, [&] { return wanted_ > made_; }) && !stop.stop_requested()) {
    const unsigned number = wanted_;
    lock.unlock();
    const auto earlier = shelf_.get(network::Shelf::Part::pack);
    replace(network::Shelf::Part::pack, [&] { return make_pack(number); }, stop);
    // The new walls already stand, so programs must not wait for the site, which is slower.
    if (earlier) {
      ++revision_;
    }
    replace(network::Shelf::Part::site, [&] { return make_site_items(carry_on); }, stop);
    ++revision_;
    made_ = number;
    if (earlier && !earlier->empty() && earlier != shelf_.get(network::Shelf::Part::pack)) {
      std::error_code ignored;
      remove(earlier->begin()->second.plain.file, ignored);
    }
    config::release_free_memory();
    lock.lock();
  }
}

void Offering::replace(network::Shelf::Part part,
                       const std::function<network::ShelfItems()>& make_items,
                       const std::stop_token& stop) {
  try {
    if (!stop.stop_requested()) {
      shelf_.put(part, make_items());
    }
  } catch (const std::exception& error) {
    if (stop.stop_requested()) {
      return;
    }
    const auto earlier = shelf_.get(part);
    tell(fmt::format("warning: visitors {} {}: {}",
                     part == network::Shelf::Part::site ? "in a browser" : "in the program",
                     earlier && !earlier->empty() ? "keep the earlier exhibition" : "cannot join",
                     error.what()));
    if (!earlier) {
      shelf_.put(part, {});
    }
  }
}

network::ShelfItems Offering::make_pack(unsigned number) const {
  const std::filesystem::path file = folder_.path() / fmt::format("{}.vitrine", number);
  config::Diagnostics diagnostics;
  // The visit goes on without a missing piece, and so can its visitors.
  const auto report = exhibits::write_pack(options_.path, file, extra_kinds_, diagnostics,
                                           config::Severity::warning);
  if (!report) {
    throw std::runtime_error(std::string(config::trimmed(diagnostics.report())));
  }
  return {{std::string(network::pack_name),
           {.plain = {.file = file, .file_bytes = report->bytes}, .tag = std::to_string(number)}}};
}

network::ShelfItems Offering::make_site_items(const std::function<void()>& carry_on) const {
  const auto tell_at_first = [is_first = made_ == 0](const std::string& message) {
    if (is_first) {
      tell("For browsers: " + message);
    }
  };
  const std::filesystem::path site = folder_.path() / "site";
  if (!make_site(options_, extra_kinds_,
                 {.folder = site, .tell = tell_at_first, .carry_on = carry_on, .hosted = true})) {
    throw std::runtime_error("it has errors; vitrine check lists them");
  }
  return site_items(site, folder_.path() / "gzip", carry_on);
}

}  // namespace vitrine::shell
