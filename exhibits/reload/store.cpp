#include "exhibits/reload/store.hpp"

#include <algorithm>

namespace vitrine::exhibits {

bool Store::holds(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto [first, end] = entries_.equal_range(name);
  return std::any_of(first, end,
                     [](const auto& entry) { return !entry.second.keyed_value.expired(); });
}

void Store::sweep() {
  const std::scoped_lock lock(mutex_);
  std::erase_if(entries_, [](const auto& entry) { return entry.second.keyed_value.expired(); });
}

}  // namespace vitrine::exhibits
