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

std::shared_ptr<const Card> stored_placard(Store& store, const Typesetter& typesetter,
                                           const Caption& caption, const CardStyle& style) {
  return store.obtain("placard " + caption.title, std::pair(caption, style), [&] {
    Card card = placard(typesetter, caption, style);
    if (style.backed && !card.parts.empty()) {
      // Cards that are alike share a backing, and so are drawn in one call.
      render::Part& own = card.parts.front();
      const auto shared = store.obtain("backing " + std::to_string(card.size.y),
                                       std::pair(card.size, style), [&] { return own; });
      own.mesh = {shared, shared->mesh.get()};
      own.material = {shared, shared->material.get()};
    }
    return card;
  });
}

}  // namespace vitrine::exhibits
