#include "shell/hosting/hosting.hpp"

#include <future>

#include <nlohmann/json.hpp>

#include "shell/hosting/authority_service.hpp"
#include "shell/hosting/offering.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {
namespace {

void warn_of_fault(const char* cause) {
  tell(std::string("warning: the visit goes on after a fault, which may have dropped a visitor: ") +
       cause);
}

}  // namespace

struct Hosting::Parts {
  Parts(const Options& options, const Extensions& extensions)
      : offering(options, extensions.kinds),
        service(options.most_visitors, [this] { return offering.revision(); }),
        server({options.host.value_or(""), options.public_url, warn_of_fault}, service,
               offering.shelf()) {}

  Offering offering;
  AuthorityService service;
  network::Server server;
};

Hosting::Hosting(const Options& options, const Extensions& extensions) {
  try {
    parts_ = std::make_unique<Parts>(options, extensions);
  } catch (const std::invalid_argument& error) {
    throw UsageError(error.what());
  }
  parts_->offering.make();
}

Hosting::~Hosting() = default;

std::string Hosting::url() const {
  return parts_->server.url(network::Access::visitor);
}

std::string Hosting::presenter_url() const {
  return parts_->server.url(network::Access::presenter);
}

network::TickCounts Hosting::tick_counts() const {
  return parts_->server.tick_counts();
}

nlohmann::json Hosting::visitors() {
  const auto listing = std::make_shared<std::packaged_task<nlohmann::json()>>(
      [&service = parts_->service] { return service.authority().visitors(); });
  std::future<nlohmann::json> list = listing->get_future();
  parts_->server.post([listing] { (*listing)(); });
  return list.get();
}

std::unique_ptr<network::Line> Hosting::local_line() {
  return parts_->server.local_line();
}

void Hosting::set_grounds(std::vector<room::Ground> grounds) {
  parts_->server.post([&service = parts_->service, grounds = std::move(grounds)]() mutable {
    service.set_grounds(std::move(grounds));
  });
}

void Hosting::remake() {
  parts_->offering.make();
}

}  // namespace vitrine::shell
