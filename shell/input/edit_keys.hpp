#pragma once

#include <array>
#include <optional>

#include "exhibits/scene/exhibit.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell {

/// What a key does in any line of text.
inline std::optional<exhibits::EditKey> edit_key_of(Key key) {
  using exhibits::EditKey;
  constexpr auto edit_keys = std::to_array<std::pair<Key, EditKey>>({
      {Key::left, EditKey::left},
      {Key::right, EditKey::right},
      {Key::home, EditKey::home},
      {Key::end, EditKey::end},
      {Key::backspace, EditKey::backspace},
      {Key::erase, EditKey::erase},
      {Key::enter, EditKey::enter},
      {Key::escape, EditKey::escape},
  });
  for (const auto& [pressed, edit] : edit_keys) {
    if (pressed == key) {
      return edit;
    }
  }
  return std::nullopt;
}

}  // namespace vitrine::shell
