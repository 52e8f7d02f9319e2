#pragma once

#include <memory>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "shell/input/extensions.hpp"
#include "shell/network/server/server.hpp"
#include "shell/process/options.hpp"
#include "shell/room/ground.hpp"

namespace vitrine::shell {

/// The server of a shared visit: its port, its authority, and the exhibition's site and pack. None
/// of that works on the caller's thread.
class Hosting {
 public:
  /// Opens the port, and starts to make the pack and the site. Throws UsageError for an address
  /// that makes no sense, and std::runtime_error for one that cannot be had.
  Hosting(const Options& options, const Extensions& extensions);
  ~Hosting();

  std::string url() const;
  std::string presenter_url() const;
  network::TickCounts tick_counts() const;
  /// As `Authority::visitors`. It waits for the server's thread.
  nlohmann::json visitors();

  /// It must not outlive this.
  std::unique_ptr<network::Line> local_line();

  /// At the start, and after each reload.
  void set_grounds(std::vector<room::Ground> grounds);
  /// After a reload. Visitors are told once the new files can be fetched.
  void remake();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace vitrine::shell
