#pragma once

#include <vector>

#include "exhibits/scene/stage_plan.hpp"

namespace vitrine::exhibits {

struct Lamp {
  glm::vec3 position{0};
  glm::vec3 direction{0, -1, 0};
  float cos_inner = 1;  // full strength within this cone
  float cos_outer = 0;  // and none beyond this
  glm::vec3 intensity{0};
  float reach = 0;

  bool operator==(const Lamp&) const = default;
};

/// A rail under the gallery's ceiling that lamps hang from.
struct Track {
  glm::vec3 from{0};
  glm::vec3 to{0};

  bool operator==(const Track&) const = default;
};

/// A ring along the walls of a room, and rails across it.
std::vector<Track> light_tracks(const glm::vec2& centre, const glm::vec2& size, float ceiling);
/// None under the open sky.
std::vector<Track> light_tracks(const StagePlan& plan);

/// The lamp that a lighting designer would aim at a subject, from one of `tracks` if there are any.
Lamp lamp_for(const Subject& subject, const std::vector<Track>& tracks);

/// As many as a wide subject needs.
std::vector<Lamp> lamps_for(const Subject& subject, const std::vector<Track>& tracks);

std::vector<Lamp> lamps_of(const StagePlan& plan);

}  // namespace vitrine::exhibits
