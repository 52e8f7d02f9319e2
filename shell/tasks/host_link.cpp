#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "exhibits/base/async_job.hpp"
#include "shell/hosting/hosting.hpp"
#include "shell/process/terminal.hpp"
#include "shell/tasks/room_links.hpp"
#include "shell/together/grounds.hpp"

namespace vitrine::shell {
namespace {

class HostLink final : public RoomLink {
 public:
  HostLink(const Options& options, const Extensions& extensions,
           const exhibits::Typesetter& typesetter)
      : typesetter_(typesetter), hosting_(options, extensions) {
    tell(fmt::format("Visitors join at {}\nA second presenter joins at {}", hosting_.url(),
                     hosting_.presenter_url()));
  }

  bool is_host() const override { return true; }
  std::unique_ptr<network::Line> make_line() override { return hosting_.local_line(); }
  std::string invitation() const override { return hosting_.url(); }

  void offer(const exhibits::Exhibition& exhibition, const config::Settings& settings,
             bool files_changed) override {
    if (files_changed) {
      hosting_.remake();
    }
    waiting_ = [this, exhibition, settings] {
      return grounds_of(exhibition, typesetter_, settings);
    };
  }

  // Laying out every scene can take longer than a frame.
  void update(exhibits::JobSystem& jobs) override {
    if (laying_out_ && laying_out_->ready()) {
      hosting_.set_grounds(std::exchange(laying_out_, std::nullopt)->get());
    }
    if (!laying_out_ && waiting_) {
      laying_out_.emplace(jobs, exhibits::JobPriority::normal, std::exchange(waiting_, nullptr));
    }
  }

  void report(nlohmann::json& reply) override {
    const auto [ticks, late] = hosting_.tick_counts();
    reply.update({{"url", hosting_.url()},
                  {"presenter_url", hosting_.presenter_url()},
                  {"visitors", hosting_.visitors()},
                  {"ticks", ticks},
                  {"late_ticks", late}});
  }

 private:
  const exhibits::Typesetter& typesetter_;
  Hosting hosting_;
  std::function<std::vector<room::Ground>()> waiting_;
  std::optional<exhibits::AsyncJob<std::vector<room::Ground>>> laying_out_;
};

}  // namespace

std::unique_ptr<RoomLink> host_room(const Options& options, const Extensions& extensions,
                                    const exhibits::Typesetter& typesetter) {
  return std::make_unique<HostLink>(options, extensions, typesetter);
}

}  // namespace vitrine::shell
