#pragma once

#include <array>

#include "shell/xr/instance.hpp"
#include "shell/xr/play_area.hpp"

namespace vitrine::shell::xr {

/// Both hands' controllers, of whatever make, as one set of OpenXR actions.
class Controllers {
 public:
  Controllers(const Instance& instance, XrSession session);

  /// Left and right. Out of focus they have no poses, so that a drag is cancelled and no click.
  std::array<ControllerInput, 2> read(const PlayArea& area, XrTime time) const;

  void pulse(std::size_t hand, float strength) const;

 private:
  XrAction create_action(XrActionType type, const char* name, const char* description) const;
  void suggest_bindings(const Instance& instance) const;
  Space create_space(XrAction pose, std::size_t hand) const;
  ControllerInput read_hand(std::size_t hand, const PlayArea& area, XrTime time) const;

  XrSession session_;
  std::array<XrPath, 2> hands_;
  XrPath simple_profile_;
  Owned<XrActionSet, xrDestroyActionSet> set_;  // owns the actions too
  XrAction aim_{};
  XrAction grip_{};
  XrAction trigger_{};
  XrAction stick_{};
  XrAction pad_{};
  XrAction pad_press_{};
  XrAction menu_{};
  XrAction pulse_{};
  std::array<Space, 2> aim_spaces_;
  std::array<Space, 2> grip_spaces_;
};

}  // namespace vitrine::shell::xr
