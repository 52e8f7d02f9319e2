#pragma once

#include <atomic>
#include <filesystem>
#include <memory>

#include "exhibits/cache/disk_cache.hpp"

namespace vitrine::exhibits {

/// Where the many entries of one large thing go: the usual cache or, if that cannot keep them, a
/// temporary folder that goes with this object. Any thread may call `present`, but only one the
/// other functions.
class OverflowCache {
 public:
  explicit OverflowCache(DiskCache& usual) : usual_(usual), present_(&usual) {}
  OverflowCache(const OverflowCache&) = delete;
  OverflowCache& operator=(const OverflowCache&) = delete;
  ~OverflowCache();

  DiskCache& present() const { return *present_; }
  bool has_overflowed() const { return present_ != &usual_; }

  /// Overflows unless the usual cache can keep so much of a file with that content.
  void find_room(const Digest& content, std::uintmax_t bytes);
  void overflow();

 private:
  DiskCache& usual_;
  std::atomic<DiskCache*> present_;
  std::filesystem::path folder_;
  std::unique_ptr<DiskCache> temporary_;
};

}  // namespace vitrine::exhibits
