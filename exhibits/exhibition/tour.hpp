#pragma once

#include <any>
#include <optional>
#include <string>
#include <vector>

#include "camera/viewpoint.hpp"
#include "exhibits/exhibition/narration_spec.hpp"

namespace vitrine::exhibits {

struct TourStep {
  config::SourcePlace place;
  std::string scene;
  std::string exhibit;  // its id in that scene; empty for the place where the scene starts
  std::string title;
  std::string text;
  NarrationSpec narration;
  std::optional<double> seconds;  // from the arrival; without it, the step waits
  double ease_seconds = 0;
  /// What this step and those before it set in the exhibit. See Blueprint::state_after_step.
  std::any state;
  std::optional<camera::Viewpoint> viewpoint;  // in place of the exhibit's own, or of the start
};

struct Tour {
  std::string id;
  std::string title;            // never empty
  std::vector<TourStep> steps;  // never empty
};

}  // namespace vitrine::exhibits
