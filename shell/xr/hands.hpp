#pragma once

#include <array>
#include <optional>

#include "shell/xr/instance.hpp"
#include "shell/xr/play_area.hpp"

namespace vitrine::shell::xr {

/// The visitor's bare hands, where the runtime tracks them.
class Hands {
 public:
  Hands(const Instance& instance, XrSession session);

  /// Left and right. A hand is absent unless every one of its joints has a place, and some are
  /// really tracked.
  std::array<std::optional<HandInput>, 2> read(const PlayArea& area, XrTime time) const;

 private:
  /// The loader does not export an extension's destroying function, so the handle carries it.
  class Tracker {
   public:
    Tracker() = default;
    Tracker(const Tracker&) = delete;
    Tracker& operator=(const Tracker&) = delete;
    ~Tracker();

    void create(const Instance& instance, XrSession session, XrHandEXT hand);
    std::optional<HandInput> locate(const PlayArea& area, XrTime time) const;

   private:
    XrHandTrackerEXT handle_{};
    PFN_xrLocateHandJointsEXT locate_ = nullptr;
    PFN_xrDestroyHandTrackerEXT destroy_ = nullptr;
  };

  Tracker left_;
  Tracker right_;
};

}  // namespace vitrine::shell::xr
