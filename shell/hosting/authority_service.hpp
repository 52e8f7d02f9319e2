#pragma once

#include <functional>

#include "shell/network/service.hpp"
#include "shell/room/authority.hpp"

namespace vitrine::shell {

/// A shared visit's authority, as a server runs it.
class AuthorityService final : public network::Service {
 public:
  /// `served_revision` is asked at each tick. Clients fetch the exhibition again when it passes 1.
  AuthorityService(std::size_t most_visitors, std::function<unsigned()> served_revision);

  void set_grounds(std::vector<room::Ground> grounds);
  const room::Authority& authority() const { return authority_; }

  void opened(network::PeerId peer, network::Access access) override;
  void received(network::PeerId peer, std::string_view message) override;
  void closed(network::PeerId peer) override;
  void tick(network::Peers& peers) override;
  void ending(network::Peers& peers) override;

 private:
  void deliver(network::Peers& peers);

  room::Authority authority_;
  std::function<unsigned()> served_revision_;
  unsigned revision_ = 1;
  std::vector<room::Ground> grounds_;
};

}  // namespace vitrine::shell
