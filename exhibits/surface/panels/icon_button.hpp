#pragma once

#include "exhibits/widgets/widget.hpp"

namespace vitrine::exhibits {

enum class Icon { play, pause, pencil };

/// A square control with a small picture and no face, for the end of a row.
class IconButton : public Widget {
 public:
  IconButton(const WidgetSite& site, Icon icon);

  /// Takes any event, and says whether it was a click on this button.
  bool clicked(const pointers::PointerEvent& event);
  void show(Icon icon, bool lit);

 private:
  void draw() const;

  Icon icon_;
  bool lit_ = false;
};

}  // namespace vitrine::exhibits
