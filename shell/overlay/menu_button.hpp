#pragma once

#include "shell/input.hpp"
#include "shell/overlay/sheet.hpp"

namespace vitrine::shell {

/// A button in the top right corner, for a visitor who has only fingers.
class MenuButton {
 public:
  /// Takes the fingers that land on it out of `touches`, and says whether one has just landed.
  bool take_touches(std::vector<Touch>& touches, const Screen& screen);
  void draw(const Screen& screen, render::DrawList& list);

 private:
  std::optional<std::int64_t> finger_;
  Screen made_for_;
  Sheet sheet_;
};

}  // namespace vitrine::shell
