#include "exhibits/kinds/media/player_controls.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/media/media_file.hpp"

namespace vitrine::exhibits {
namespace {

float play_width(const WidgetSite& row, const std::string& play, const std::string& pause) {
  return std::min(std::max(Button::natural_width(row.typesetter, play, row.text_size),
                           Button::natural_width(row.typesetter, pause, row.text_size)),
                  7 * row.text_size);
}

}  // namespace

PlayerControls::PlayerControls(const ControlBoard& board, const Prompts& prompts, double duration)
    : play_label(prompts("Play")),
      pause_label(prompts("Pause")),
      play(board.row(), play_label, play_width(board.row(), play_label, pause_label)),
      seek_bar(board.row(), {.max = duration, .step = duration / 1000, .detent = -1},
               board.row_width() - play.size().x - board.row().text_size / 2,
               [whole = " / " + clock_time(std::max(std::round(duration), 1.0)),
                duration](double seconds) {
                 return clock_time(seconds < duration ? seconds : std::round(duration)) + whole;
               }) {
  play.move_to({(play.size().x - board.row_width()) / 2, 0, 0});
  seek_bar.move_to({play.size().x / 2 - board.row().text_size / 4, 0, 0});
}

void PlayerControls::show(bool running, double seconds) {
  play.set_label(running ? pause_label : play_label);
  // Each new value makes new meshes, so it moves a few times a second and not in every frame.
  constexpr double step = 0.25;
  if (!seek_bar.gripped()) {
    seek_bar.set_value(running ? std::floor(seconds / step) * step : seconds);
  }
}

}  // namespace vitrine::exhibits
