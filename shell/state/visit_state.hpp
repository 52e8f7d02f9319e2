#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "camera/pose.hpp"
#include "exhibits/scene/request.hpp"

namespace vitrine::shell {

/// Where a visitor is, and is going.
struct ViewState {
  camera::Pose eye;
  std::optional<double> orbit_distance;  // to the centre; absent on foot
  double magnification = 1;              // by a pinch
  std::optional<std::string> focus;
  std::optional<exhibits::GlideRequest> glide;  // that is under way
};

struct TourState {
  enum class Lead { leading, paused, left };

  std::string id;
  std::size_t step = 0;
  Lead lead = Lead::leading;
  bool arrived = true;  // at the step's exhibit
  bool staged = true;   // the step has made its changes
};

/// All that a visitor can alter, as a value. Settings and the mode are no part of it: they are how
/// one visits, and not what one sees.
struct VisitState {
  std::string language;
  std::string scene;
  std::optional<ViewState> view;  // without one, the scene is entered afresh
  std::optional<TourState> tour;
  nlohmann::json exhibits = nlohmann::json::object();  // by id
};

}  // namespace vitrine::shell
