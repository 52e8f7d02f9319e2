#include "exhibits/kinds/media/page_controls.hpp"

#include <fmt/core.h>

namespace vitrine::exhibits {

PageControls::PageControls(const ControlBoard& board, int pages)
    : back(board.row(), "←", 3.4F * board.row().text_size),
      forward(board.row(), "→", back.size().x),
      page_bar(board.row(), {.min = 1, .max = 1.0 * pages, .step = 1, .detent = -1},
               board.row_width() - 2 * back.size().x - board.row().text_size,
               [pages](double page) { return fmt::format("{:.0f} / {}", page, pages); }) {
  const float out = (board.row_width() - back.size().x) / 2;
  back.move_to({-out, 0, 0});
  forward.move_to({out, 0, 0});
}

}  // namespace vitrine::exhibits
