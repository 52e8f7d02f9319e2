#pragma once

#include <optional>

#include "config/settings.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell {

/// Tells from a kiosk's input whether anybody is there.
class Attendance {
 public:
  enum class News {
    none,
    gone,    // time to start afresh
    put_on,  // a headset that was waiting for its next wearer
  };

  /// Once a frame. Time does not count while the kiosk is `telling` the visitor something.
  News advance(const Input& input, bool telling, const config::Settings& settings);
  /// As an input does.
  void notice_use();

  /// Nobody has come since the last visitor went.
  bool resting() const { return resting_; }
  /// Whole seconds until it starts afresh, during the last few.
  std::optional<int> countdown() const { return countdown_; }

 private:
  News follow_wearing(const HeadsetInput& headset, double seconds);
  bool head_has_moved(const HeadsetInput& headset);
  News rest();

  bool resting_ = false;
  double idle_seconds_ = 0;
  std::optional<int> countdown_;
  bool worn_ = false;
  double unfocused_seconds_ = 0;
  std::optional<TrackedPose> still_head_;
};

}  // namespace vitrine::shell
