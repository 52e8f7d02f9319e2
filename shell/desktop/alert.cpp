#include "shell/desktop/alert.hpp"

#include <algorithm>
#include <string>

#include <SDL_messagebox.h>

#include "shell/process/terminal.hpp"

namespace vitrine::shell {
namespace {

// SDL makes the dialog as large as its text, whatever the screen.
std::string fitted_to_dialog(std::string_view text) {
  constexpr std::size_t width = 80;
  constexpr int most_lines = 20;
  std::string fitted;
  for (int line = 0; line < most_lines && !text.empty(); ++line) {
    std::size_t end = std::min(text.find('\n'), text.size());
    if (end > width) {
      const std::size_t space = text.rfind(' ', width);
      end = std::min(end, space != std::string_view::npos ? space : text.find(' '));
    }
    fitted.append(text.substr(0, end)).push_back('\n');
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return text.empty() ? fitted : fitted + "...";
}

}  // namespace

void show_alert(std::string_view text) {
  release_interrupts();  // the dialog would not notice one
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Vitrine cannot go on",
                           fitted_to_dialog(text).c_str(), nullptr);
}

}  // namespace vitrine::shell
