#include "shell/input/keyboard.hpp"

#include <array>

#include <SDL_keyboard.h>
#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/scene/exhibit.hpp"

namespace vitrine::shell {
namespace {

constexpr int key_count = static_cast<int>(Key::count);
static_assert(static_cast<int>(Key::first_pad_button) == SDL_NUM_SCANCODES);

// In the order of SDL_GameControllerButton, and then the triggers.
constexpr std::array<std::string_view, key_count - SDL_NUM_SCANCODES> pad_button_names{
    "A",  "B",  "X",  "Y",    "Back", "Guide", "Start", "LS", "RS",
    "LB", "RB", "Up", "Down", "Left", "Right", "LT",    "RT"};

std::string without_spaces(std::string_view name) {
  std::string letters = config::lower_case(name);
  std::erase(letters, ' ');
  return letters;
}

std::optional<Key> find_key(std::string_view wanted, std::string (*name_of)(Key)) {
  const std::string letters = without_spaces(wanted);
  for (int code = 0; code < key_count && !letters.empty(); ++code) {
    const auto key = static_cast<Key>(code);
    if (without_spaces(name_of(key)) == letters) {
      return is_pad_button(key) ? key : key_at(code);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Key> key_at(int scancode) {
  switch (scancode) {
    case SDL_SCANCODE_UNKNOWN:
      return std::nullopt;
    case SDL_SCANCODE_KP_ENTER:
      return Key::enter;
    case SDL_SCANCODE_RSHIFT:
      return static_cast<Key>(SDL_SCANCODE_LSHIFT);
    case SDL_SCANCODE_RCTRL:
      return static_cast<Key>(SDL_SCANCODE_LCTRL);
    default:
      return static_cast<Key>(scancode);
  }
}

std::string key_name(Key key) {
  const int code = static_cast<int>(key);
  switch (code) {
    case SDL_SCANCODE_RETURN:
      return "Enter";
    case SDL_SCANCODE_LSHIFT:
      return "Shift";
    case SDL_SCANCODE_LCTRL:
      return "Ctrl";
    default:
      return is_pad_button(key)
                 ? "Pad " + std::string(pad_button_names.at(code - SDL_NUM_SCANCODES))
                 : SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
  }
}

std::optional<Key> key_named(std::string_view name) {
  return find_key(name, key_name);
}

std::string key_label(Key key) {
  const SDL_Keycode symbol =
      is_pad_button(key) ? 0 : SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
  const bool printed = symbol > SDLK_SPACE && (symbol & SDLK_SCANCODE_MASK) == 0;
  return printed ? SDL_GetKeyName(symbol) : key_name(key);
}

std::optional<Key> key_labelled(std::string_view label) {
  const std::optional<Key> key = find_key(label, key_label);
  return key ? key : key_named(label);
}

Key bindable_key(std::optional<Key> found, std::string_view name) {
  if (found == Key::escape || found == Key::grave) {
    throw exhibits::CommandError(fmt::format(
        "\"{}\" cannot be bound, since Esc and the console's key must always work; choose another",
        name));
  }
  if (!found) {
    std::vector<std::string> names;
    for (int code = 0; code < key_count; ++code) {
      if (std::string known = key_name(static_cast<Key>(code)); !known.empty()) {
        names.push_back(std::move(known));
      }
    }
    throw exhibits::CommandError(
        fmt::format("there is no key \"{}\"; {}", name, config::suggest_name(name, names)));
  }
  return *found;
}

}  // namespace vitrine::shell
