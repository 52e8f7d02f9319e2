#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "exhibits/venue/venue.hpp"

namespace vitrine::shell::audio {

/// What decides whether a piece speaks.
struct Listener {
  glm::mat4 world_from_head{1};  // it looks down its own -Z, as a render::View does
  bool gliding = false;
  int arrivals = 0;  // how many glides have ended
};

/// Decides when narrations start and end, for one scene. A visitor arrives at a piece by gliding to
/// it, or by walking up and facing it for a moment. One without `autoplay` waits for a second
/// click.
class NarrationCue {
 public:
  struct Change {
    bool leave = false;                          // the piece that was visited has been left
    const exhibits::Narration* start = nullptr;  // one of those given to update()
  };

  /// `in_sight` tells whether nothing stands between the head and a piece.
  Change update(std::span<const exhibits::Narration> narrations, const Listener& listener,
                const std::optional<std::string>& focus, double seconds,
                const std::function<bool(const exhibits::Narration&)>& in_sight);

 private:
  struct Stay {
    std::string exhibit;
    glm::vec3 position;
    float leaving_distance;
  };

  std::optional<Stay> stay_;
  std::optional<glm::vec3> entrance_;
  bool has_walked_ = false;
  int arrivals_ = 0;
  const exhibits::Narration* faced_ = nullptr;  // only compared
  double faced_seconds_ = 0;
};

}  // namespace vitrine::shell::audio
