#include "exhibits/cache/store.hpp"

namespace vitrine::exhibits {

void Store::forget_gone(const std::string& name) {
  for (auto [at, end] = entries_.equal_range(name); at != end;) {
    at = at->second.keyed_value.expired() ? entries_.erase(at) : std::next(at);
  }
}

void Store::sweep() {
  const std::scoped_lock lock(mutex_);
  std::erase_if(entries_, [](const auto& entry) { return entry.second.keyed_value.expired(); });
}

}  // namespace vitrine::exhibits
