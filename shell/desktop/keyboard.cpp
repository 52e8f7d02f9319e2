#include "shell/desktop/keyboard.hpp"

#include <algorithm>
#include <utility>

#include <SDL_keyboard.h>

namespace vitrine::shell {
namespace {

using Binding = std::pair<SDL_Scancode, Key>;

constexpr auto bindings = std::to_array<Binding>({
    {SDL_SCANCODE_W, Key::w},
    {SDL_SCANCODE_A, Key::a},
    {SDL_SCANCODE_S, Key::s},
    {SDL_SCANCODE_D, Key::d},
    {SDL_SCANCODE_Q, Key::q},
    {SDL_SCANCODE_E, Key::e},
    {SDL_SCANCODE_UP, Key::up},
    {SDL_SCANCODE_DOWN, Key::down},
    {SDL_SCANCODE_LEFT, Key::left},
    {SDL_SCANCODE_RIGHT, Key::right},
    {SDL_SCANCODE_LSHIFT, Key::shift},
    {SDL_SCANCODE_RSHIFT, Key::shift},
    {SDL_SCANCODE_SPACE, Key::space},
    {SDL_SCANCODE_LCTRL, Key::control},
    {SDL_SCANCODE_RCTRL, Key::control},
    {SDL_SCANCODE_ESCAPE, Key::escape},
    {SDL_SCANCODE_RETURN, Key::enter},
    {SDL_SCANCODE_KP_ENTER, Key::enter},
    {SDL_SCANCODE_TAB, Key::tab},
    {SDL_SCANCODE_BACKSPACE, Key::backspace},
    {SDL_SCANCODE_DELETE, Key::erase},
    {SDL_SCANCODE_HOME, Key::home},
    {SDL_SCANCODE_END, Key::end},
    {SDL_SCANCODE_PAGEUP, Key::page_up},
    {SDL_SCANCODE_PAGEDOWN, Key::page_down},
    {SDL_SCANCODE_GRAVE, Key::grave},
    {SDL_SCANCODE_F1, Key::f1},
    {SDL_SCANCODE_F11, Key::f11},
    {SDL_SCANCODE_F12, Key::f12},
});

}  // namespace

std::optional<Key> key_at(SDL_Scancode scancode) {
  const auto* found = std::ranges::find(bindings, scancode, &Binding::first);
  return found == bindings.end() ? std::nullopt : std::optional(found->second);
}

std::string key_label(Key key) {
  const SDL_Scancode scancode = std::ranges::find(bindings, key, &Binding::second)->first;
  const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
  return label.empty() ? SDL_GetScancodeName(scancode) : label;
}

}  // namespace vitrine::shell
