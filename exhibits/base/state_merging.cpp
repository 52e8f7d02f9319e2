#include "exhibits/base/state_merging.hpp"

#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "exhibits/base/state_reader.hpp"

namespace vitrine::exhibits {
namespace {

/// Each costs another try, so a state that is all faults must not take all day.
constexpr std::size_t most_parts_left_out = 32;

ExhibitState member_or_null(const ExhibitState& object, const std::string& key) {
  return object.contains(key) ? object[key] : ExhibitState();
}

bool erase_part(ExhibitState& values, std::span<const std::string> keys) {
  if (keys.empty() || !values.contains(keys.front())) {
    return false;
  }
  return keys.size() == 1 ? values.erase(keys.front()) > 0
                          : erase_part(values[keys.front()], keys.subspan(1));
}

}  // namespace

ExhibitChange visitors_change(const CarriedState& carried, const ExhibitState& opening) {
  ExhibitChange change{.nearest = true};
  for (const auto& [key, left] : carried.left.items()) {
    const ExhibitState written = member_or_null(carried.opening, key);
    if (left.is_object()) {
      for (const auto& [name, value] : left.items()) {
        if (value != member_or_null(written, name)) {
          change.values[key][name] = value;
        }
      }
    } else if (left != written && member_or_null(opening, key) == written) {
      change.values[key] = left;
    }
  }
  return change;
}

std::vector<std::string> apply_what_fits(ExhibitChange change,
                                         const std::function<void(const ExhibitChange&)>& apply) {
  std::vector<std::string> warnings;
  while (true) {
    try {
      apply(change);
      return warnings;
    } catch (const CommandError& error) {
      const auto* part = dynamic_cast<const StateError*>(&error);
      if (part != nullptr && warnings.size() < most_parts_left_out &&
          erase_part(change.values, part->keys())) {
        warnings.push_back(
            fmt::format("`{}` is passed over: {}", fmt::join(part->keys(), "."), error.what()));
        continue;
      }
      warnings.push_back(fmt::format("the state is passed over: {}", error.what()));
      if (change.values.is_object() && change.values.empty()) {
        return warnings;
      }
      change.values = ExhibitState::object();
    }
  }
}

}  // namespace vitrine::exhibits
