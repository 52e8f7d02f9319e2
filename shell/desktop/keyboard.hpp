#pragma once

#include <optional>
#include <string>

#include <SDL_scancode.h>

#include "shell/input.hpp"

namespace vitrine::shell {

std::optional<Key> key_at(SDL_Scancode scancode);

/// What is printed on the key in the visitor's layout: on a French keyboard, Key::w is "Z".
/// It needs an open window.
std::string key_label(Key key);

}  // namespace vitrine::shell
