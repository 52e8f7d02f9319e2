#include "exhibits/kinds/piece_file.hpp"

#include "config/platform/paths.hpp"

namespace vitrine::exhibits {

void report_on_file(const Basics& basics, config::Severity severity, const std::string& message,
                    config::Diagnostics& diagnostics) {
  if (message.empty()) {
    return;
  }
  // In a bare folder the place is the file itself, which need not be named twice.
  const std::string own_name = basics.place.file + ": ";
  diagnostics.add({severity, basics.place,
                   message.starts_with(own_name) ? message.substr(own_name.size()) : message});
}

Card placeholder_card(const Typesetter& typesetter, const Basics& basics, const std::string& cause,
                      const glm::vec2& size) {
  return placard(
      typesetter,
      {.title = basics.prompts("Cannot be shown"),
       .maker = config::utf8(basics.file.filename()),
       .text = cause},
      {.width = size.x, .text_size = size.x / 22, .max_height = size.y, .theme = Theme::dark});
}

}  // namespace vitrine::exhibits
