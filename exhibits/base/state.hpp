#pragma once

#include <stdexcept>

#include <nlohmann/json_fwd.hpp>

namespace vitrine::exhibits {

/// All that a visitor can alter in one exhibit: a JSON object, whose keys each kind chooses.
using ExhibitState = nlohmann::json;

enum class StateTime {
  opening,  // as the exhibit was built
  present,
  settled,  // once all that is easing has arrived
};

struct ExhibitChange;

/// A command or a change that cannot be carried out. `what()` says why, and what to do.
class CommandError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace vitrine::exhibits
