#pragma once

#include "shell/menu/board.hpp"

// What is written on the menu's boards.
namespace vitrine::shell {

/// What the visitor has asked for, and nobody has yet acted on.
struct MenuWishes {
  bool open = false;
  bool fetch = false;  // the panel should come to where they now look
  std::optional<std::string> mode;
  double turn = 0;  // radians to the left
  bool gaze_paused = false;
  std::optional<std::string> notice;
  bool edit = false;
};

/// All that a board's controls read and change. It must outlive the board.
struct MenuDesk {
  const exhibits::Typesetter& typesetter;
  config::Settings& settings;
  std::filesystem::path preferences;
  MenuWishes wishes;
  std::uint32_t boards_made = 0;
  bool in_kiosk = false;
  exhibits::Prompts prompts;
};

/// The comfort settings in a headset, and else a screen's, above the choice of mode.
std::unique_ptr<Board> make_panel(MenuDesk& desk, std::string_view mode);

/// Opens the panel, and turns a visitor who has no stick.
std::unique_ptr<Board> make_dock(MenuDesk& desk, bool gazing);

}  // namespace vitrine::shell
