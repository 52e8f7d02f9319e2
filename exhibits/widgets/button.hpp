#pragma once

#include <string>

#include "exhibits/widgets/widget.hpp"

namespace vitrine::exhibits {

enum class ButtonLook {
  key,     // a tab or a preset, filled with the accent colour while it is selected
  toggle,  // with a box that is filled while it is selected
};

/// A labelled control that is clicked.
class Button : public Widget {
 public:
  /// A label that is too long for `width` takes two lines, and then smaller letters.
  Button(const WidgetSite& site, std::string label, float width, ButtonLook look = ButtonLook::key);

  /// The width that shows the label on one line.
  static float natural_width(const Typesetter& typesetter, std::string_view label, float text_size,
                             ButtonLook look = ButtonLook::key);

  /// With the margin that parts it from its neighbours, which takes clicks too.
  glm::vec2 size() const { return {width_, control_height * site().text_size}; }

  /// Takes any event, and says whether it was a click on this button.
  bool clicked(const pointers::PointerEvent& event);

  void set_label(const std::string& label);

  bool selected() const { return selected_; }
  void set_selected(bool selected);

 private:
  void draw() const;

  std::string label_;
  float width_;
  ButtonLook look_;
  bool selected_ = false;
};

}  // namespace vitrine::exhibits
