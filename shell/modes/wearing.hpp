#pragma once

#include <optional>

#include "shell/input/input.hpp"

namespace vitrine::shell {

/// Notices a headset being put on, so that the way from the desk to the head does not count as a
/// walk. It goes by the headset's sensor and the session's state. Many headsets tell nothing by
/// either, so it also watches for one that lay still, is lifted, and comes to rest upright.
class Wearing {
 public:
  struct PutOn {
    TrackedPose from;   // the pose that stood for the visitor's place until now
    bool seen = false;  // the wearer has already been looking through it
  };

  std::optional<PutOn> advance(const HeadsetInput& headset, double seconds);

  /// The visitor has just been taken somewhere, by the headset's latest pose.
  void keep_place() { from_ = latest_; }

 private:
  /// How long a pose has stayed within a distance and an angle of one spot.
  struct Stillness {
    float metres = 0;
    float degrees = 0;
    TrackedPose spot;
    double seconds = 0;

    void advance(const TrackedPose& pose, double more_seconds);
  };

  bool is_lifted(const TrackedPose& head) const;
  bool settles_on_a_head(const TrackedPose& head, double seconds);

  bool located_ = false;
  bool off_ = false;
  TrackedPose latest_;
  TrackedPose from_;
  std::optional<float> desk_height_;  // while it may be lying there, or on its way up
  double seconds_off_desk_ = 0;
  Stillness like_a_desk_{.metres = 0.002F, .degrees = 0.3F};
  Stillness like_a_head_{.metres = 0.05F, .degrees = 15};
};

}  // namespace vitrine::shell
