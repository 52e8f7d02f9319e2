#include "exhibits/kinds/piece_file.hpp"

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
       .maker = basics.file.filename().string(),
       .text = cause},
      {.width = size.x, .text_size = size.x / 22, .max_height = size.y, .theme = Theme::dark});
}

std::shared_ptr<const Card> stored_placard(Store& store, const Typesetter& typesetter,
                                           const Caption& caption, const CardStyle& style) {
  return store.obtain("placard " + caption.title, std::pair(caption, style),
                      [&] { return placard(typesetter, caption, style); });
}

}  // namespace vitrine::exhibits
