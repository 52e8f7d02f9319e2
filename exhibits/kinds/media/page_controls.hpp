#pragma once

#include "exhibits/kinds/media/control_board.hpp"
#include "exhibits/widgets/button.hpp"
#include "exhibits/widgets/slider.hpp"

namespace vitrine::exhibits {

/// A button for each way, and between them a bar that shows the page and goes to any.
struct PageControls {
  PageControls(const ControlBoard& board, int pages);

  Button back;
  Button forward;
  Slider page_bar;
};

}  // namespace vitrine::exhibits
