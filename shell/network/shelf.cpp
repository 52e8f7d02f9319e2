#include "shell/network/shelf.hpp"

namespace vitrine::shell::network {

void Shelf::put(Part part, ShelfItems items) {
  auto whole = std::make_shared<const ShelfItems>(std::move(items));
  const std::scoped_lock lock(mutex_);
  parts_[part].swap(whole);
}

std::shared_ptr<const ShelfItems> Shelf::get(Part part) const {
  const std::scoped_lock lock(mutex_);
  const auto found = parts_.find(part);
  return found == parts_.end() ? nullptr : found->second;
}

}  // namespace vitrine::shell::network
