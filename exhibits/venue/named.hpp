#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/base/state.hpp"

namespace vitrine::exhibits {

/// The exact id, or else one that differs in letter case alone. Throws CommandError.
template <typename Spec>
const Spec& spec_named(const std::vector<Spec>& specs, std::string_view id, std::string_view what) {
  auto spec = std::ranges::find(specs, id, &Spec::id);
  if (spec == specs.end()) {
    spec = std::ranges::find_if(
        specs, [id](const Spec& each) { return config::equal_ignoring_case(each.id, id); });
  }
  if (spec != specs.end()) {
    return *spec;
  }
  std::vector<std::string> ids;
  std::ranges::transform(specs, std::back_inserter(ids), &Spec::id);
  throw CommandError(
      fmt::format("there is no {} \"{}\"; {}", what, id,
                  ids.empty() ? "this scene has none" : config::suggest_name(id, ids)));
}

}  // namespace vitrine::exhibits
