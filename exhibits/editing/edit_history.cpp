#include "exhibits/editing/edit_history.hpp"

#include <algorithm>

namespace vitrine::exhibits {

EditStep::EditStep(std::string name, const Drafts& before, const Drafts& after,
                   Edit::Touched touched)
    : name_(std::move(name)), touched_(std::move(touched)) {
  for (const auto& [file, bytes] : after) {
    std::string_view old = before.at(file);
    std::string_view now = bytes;
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(old, now).in1 - old.begin());
    old.remove_prefix(at);
    now.remove_prefix(at);
    const auto tail = static_cast<std::size_t>(
        std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend()).first - old.rbegin());
    old.remove_suffix(tail);
    now.remove_suffix(tail);
    if (old != now) {
      stretches_.push_back({file, at, std::string(old), std::string(now)});
    }
  }
}

Drafts EditStep::undone(const Drafts& now) const {
  Drafts drafts;
  for (const auto& [file, at, before, after] : stretches_) {
    (drafts[file] = now.at(file)).replace(at, after.size(), before);
  }
  return drafts;
}

Drafts EditStep::redone(const Drafts& now) const {
  Drafts drafts;
  for (const auto& [file, at, before, after] : stretches_) {
    (drafts[file] = now.at(file)).replace(at, before.size(), after);
  }
  return drafts;
}

}  // namespace vitrine::exhibits
