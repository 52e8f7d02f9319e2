#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shell/input/input.hpp"

namespace vitrine::shell {

/// From one of SDL's scancodes. Both Shift keys are one, as are both Ctrl and both Enter keys.
std::optional<Key> key_at(int scancode);

/// As files name it, which is after its place on a US keyboard: "W", "Space", "Pad A".
std::string key_name(Key key);
/// Whatever the letter case, and with or without spaces.
std::optional<Key> key_named(std::string_view name);

/// What is printed on the key in the visitor's layout: on a French keyboard, "W" is labelled "Z".
/// With no window open, it is the key's name.
std::string key_label(Key key);
std::optional<Key> key_labelled(std::string_view label);

/// The key that was found for `name`. Throws CommandError if none was, or if its meaning is fixed.
Key bindable_key(std::optional<Key> found, std::string_view name);

}  // namespace vitrine::shell
