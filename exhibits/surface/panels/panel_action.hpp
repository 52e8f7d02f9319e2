#pragma once

#include <string>

namespace vitrine::exhibits {

/// What a click on the control panel asks for.
struct PanelAction {
  enum class Kind {
    play,          // or stop, the slider that is named
    show_or_hide,  // the object
    edit,          // the object
    add,
    remove,
    type,  // the text
    erase,
    finish,
    open_keypad,
    rearrange,  // which only the panel itself need do
  };

  Kind kind = Kind::rearrange;
  std::string name;
};

}  // namespace vitrine::exhibits
