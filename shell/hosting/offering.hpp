#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "exhibits/exhibition/kind.hpp"
#include "shell/hosting/hosting_folder.hpp"
#include "shell/network/shelf.hpp"
#include "shell/process/options.hpp"

namespace vitrine::shell {

/// Makes an exhibition's pack and then its site, and keeps them on a shelf. It has a thread of its
/// own because publishing takes minutes, waits on jobs, and must give way to frames.
class Offering {
 public:
  Offering(Options options, std::vector<exhibits::Kind> extra_kinds);

  /// Makes both from the files as they are now. What was made before is offered until then, and
  /// stays if that fails.
  void make();

  const network::Shelf& shelf() const { return shelf_; }
  /// It rises when there is something new to fetch. Any thread may ask.
  unsigned revision() const { return revision_; }

 private:
  void work(const std::stop_token& stop);
  network::ShelfItems make_pack(unsigned number) const;
  network::ShelfItems make_site_items(const std::function<void()>& carry_on) const;
  void replace(network::Shelf::Part part, const std::function<network::ShelfItems()>& make_items,
               const std::stop_token& stop);

  HostingFolder folder_;
  Options options_;
  std::vector<exhibits::Kind> extra_kinds_;
  network::Shelf shelf_;
  std::mutex mutex_;
  std::condition_variable_any asked_;
  unsigned wanted_ = 0;
  unsigned made_ = 0;  // only for the thread
  std::atomic<unsigned> revision_ = 0;
  std::jthread thread_;
};

}  // namespace vitrine::shell
