#include "exhibits/widgets/easing.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::exhibits {

void Easing::start(const NamedValues& values, const NamedValues& targets, double seconds) {
  for (const auto& [name, target] : targets) {
    const auto present = values.find(name);
    journeys_[name] = {present == values.end() ? target : present->second, target, seconds};
  }
}

void Easing::release(std::string_view name) {
  journeys_.erase(std::string(name));
}

bool Easing::advance(double seconds, NamedValues& values) {
  if (journeys_.empty() || seconds <= 0) {
    return false;
  }
  for (auto& [name, journey] : journeys_) {
    journey.elapsed += seconds;
    const double t = std::min(journey.elapsed / journey.seconds, 1.0);
    values[name] = std::lerp(journey.from, journey.to, t * t * (3 - 2 * t));
  }
  std::erase_if(journeys_,
                [](const auto& entry) { return entry.second.elapsed >= entry.second.seconds; });
  return true;
}

}  // namespace vitrine::exhibits
