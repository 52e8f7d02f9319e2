#pragma once

#include <functional>
#include <string>
#include <vector>

#include "exhibits/base/change.hpp"

namespace vitrine::exhibits {

/// What a reload carries from an exhibit to the one that takes its id.
struct CarriedState {
  ExhibitState opening;
  ExhibitState left;  // by the visitor
};

/// Whatever the visitor had altered, for an exhibit that now opens in `opening`. Where the author
/// has altered the same key the author wins, but a member of an object, such as a slider, stays.
ExhibitChange visitors_change(const CarriedState& carried, const ExhibitState& opening);

/// Calls `apply`, which must do all or nothing, leaving out each part of the change that it
/// refuses. Returns a sentence for each. If that does not help, it applies the change with no
/// values.
std::vector<std::string> apply_what_fits(ExhibitChange change,
                                         const std::function<void(const ExhibitChange&)>& apply);

}  // namespace vitrine::exhibits
