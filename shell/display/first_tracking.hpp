#pragma once

#include "shell/desktop/window.hpp"
#include "shell/display/painter.hpp"
#include "shell/overlay/hint_line.hpp"
#include "shell/process/stopwatch.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {

/// The time before a headset first knows where it is. Nothing can be drawn for it then, so the
/// mirror window shows the room and says what is awaited.
class FirstTracking {
 public:
  /// `mirror` may be null. Both must outlive it.
  FirstTracking(Window* mirror, const exhibits::Typesetter& typesetter)
      : mirror_(mirror), typesetter_(typesetter) {}

  /// After each of the headset's frames. True once the head is located. Throws xr::HeadsetError if
  /// it is not, though the runtime has long been asking for pictures.
  bool advance(Visit& visit, Painter& painter);

 private:
  void draw(Visit& visit, Painter& painter);

  Window* mirror_;
  const exhibits::Typesetter& typesetter_;
  Stopwatch waited_;
  Stopwatch worn_for_;
  std::string_view advice_;
  HintLine hint_;
  render::DrawList list_;
};

}  // namespace vitrine::shell
