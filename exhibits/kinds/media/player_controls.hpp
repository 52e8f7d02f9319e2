#pragma once

#include "exhibits/kinds/media/control_board.hpp"
#include "exhibits/language/prompts.hpp"
#include "exhibits/widgets/button.hpp"
#include "exhibits/widgets/slider.hpp"

namespace vitrine::exhibits {

/// Play or pause, and a seek bar, in the row of a board.
struct PlayerControls {
  PlayerControls(const ControlBoard& board, const Prompts& prompts, double duration);

  void show(bool running, double seconds);

  std::string play_label;
  std::string pause_label;
  Button play;
  Slider seek_bar;
};

}  // namespace vitrine::exhibits
