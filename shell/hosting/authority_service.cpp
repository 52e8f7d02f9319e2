#include "shell/hosting/authority_service.hpp"

namespace vitrine::shell {

AuthorityService::AuthorityService(std::size_t most_visitors,
                                   std::function<unsigned()> served_revision)
    : authority_(most_visitors), served_revision_(std::move(served_revision)) {}

void AuthorityService::set_grounds(std::vector<room::Ground> grounds) {
  grounds_ = std::move(grounds);
  authority_.set_grounds(grounds_, std::to_string(revision_));
}

void AuthorityService::opened(network::PeerId peer, network::Access access) {
  authority_.open(peer, access == network::Access::host        ? room::Role::host
                        : access == network::Access::presenter ? room::Role::presenter
                                                               : room::Role::visitor);
}

void AuthorityService::received(network::PeerId peer, std::string_view message) {
  authority_.receive(peer, message);
}

void AuthorityService::closed(network::PeerId peer) {
  authority_.close(peer);
}

void AuthorityService::tick(network::Peers& peers) {
  if (const unsigned served = served_revision_(); served > revision_) {
    revision_ = served;
    authority_.set_grounds(grounds_, std::to_string(revision_));
  }
  authority_.tick();
  deliver(peers);
}

void AuthorityService::ending(network::Peers& peers) {
  authority_.end();
  deliver(peers);
}

void AuthorityService::deliver(network::Peers& peers) {
  for (room::Delivery& delivery : authority_.take_deliveries()) {
    if (delivery.bytes) {
      peers.send(delivery.to, std::move(delivery.bytes));
    }
    if (delivery.last) {
      peers.close(delivery.to);
    }
  }
}

}  // namespace vitrine::shell
