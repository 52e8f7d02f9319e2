#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <type_traits>
#include <typeindex>
#include <utility>

#include "exhibits/base/job_system.hpp"
#include "exhibits/cache/disk_cache.hpp"

namespace vitrine::exhibits {

/// Finds again what was slow to make, for as long as somebody holds it. It keeps nothing alive
/// itself, so what is no longer shown is gone. Any thread may call it.
///
/// A value is filed under a name, such as its file's, and a key that holds all it was made from.
class Store {
 public:
  explicit Store(std::shared_ptr<DiskCache> disk = std::make_shared<DiskCache>(),
                 std::shared_ptr<JobSystem> jobs = std::make_shared<InlineJobs>())
      : disk_(std::move(disk)), jobs_(std::move(jobs)) {}

  /// For what outlasts the run.
  DiskCache& disk() const { return *disk_; }
  /// For whoever makes a value, and can share the work out.
  JobSystem& jobs() const { return *jobs_; }

  /// Null if there is none.
  template <typename Value, typename Key>
  std::shared_ptr<const Value> find(const std::string& name, const Key& key) const {
    const std::scoped_lock lock(mutex_);
    return look_up<Value>(name, key);
  }

  /// The value that is there, or else the one that `make()` returns.
  template <typename Key, typename Make, typename Value = std::invoke_result_t<Make>>
  std::shared_ptr<const Value> obtain(const std::string& name, const Key& key, const Make& make) {
    if (auto found = find<Value>(name, key)) {
      return found;
    }
    const auto made = std::make_shared<const std::pair<Key, Value>>(key, make());
    const std::scoped_lock lock(mutex_);
    if (auto rival = look_up<Value>(name, key)) {
      return rival;
    }
    forget_gone(name);
    entries_.emplace(name, Entry{typeid(std::pair<Key, Value>), made});
    return {made, &made->second};
  }

  /// The key of a value of this name that is held, the newest if there are several.
  template <typename Value, typename Key>
  std::optional<Key> key_of(const std::string& name) const {
    using Keyed = std::pair<Key, Value>;
    const std::scoped_lock lock(mutex_);
    std::optional<Key> key;
    for (auto [at, end] = entries_.equal_range(name); at != end; ++at) {
      const auto held = at->second.keyed_value.lock();
      if (held && at->second.type == typeid(Keyed)) {
        key = std::static_pointer_cast<const Keyed>(held)->first;
      }
    }
    return key;
  }

  /// Forgets the names of what has gone.
  void sweep();

 private:
  struct Entry {
    std::type_index type;
    std::weak_ptr<const void> keyed_value;
  };

  void forget_gone(const std::string& name);

  template <typename Value, typename Key>
  std::shared_ptr<const Value> look_up(const std::string& name, const Key& key) const {
    using Keyed = std::pair<Key, Value>;
    for (auto [at, end] = entries_.equal_range(name); at != end; ++at) {
      if (at->second.type == typeid(Keyed)) {
        const auto held = std::static_pointer_cast<const Keyed>(at->second.keyed_value.lock());
        if (held && held->first == key) {
          return {held, &held->second};
        }
      }
    }
    return nullptr;
  }

  std::shared_ptr<DiskCache> disk_;
  std::shared_ptr<JobSystem> jobs_;
  mutable std::mutex mutex_;
  std::multimap<std::string, Entry> entries_;
};

}  // namespace vitrine::exhibits
