#include "packaging/compat/exhibits/kinds/framing.hpp"

#include <algorithm>

namespace vitrine::exhibits {

CardStyle placard_style(const Caption& caption, float depth, Surround surround) {
  const std::size_t prose = caption.text.size() + caption.credit.size();
  const std::size_t heading = std::max(caption.title.size(), caption.maker.size());
  float ems = 16;
  if (prose > 260) {
    ems = 22;
  } else if (prose == 0 && heading <= 16) {
    ems = 12;
  }
  const float size = legible_size(depth);
  return {
      .width = ems * size, .text_size = size, .max_height = 34 * size, .theme = theme_of(surround)};
}

void check_placard(const Typesetter& typesetter, const Caption& caption, const CardStyle& style,
                   const config::SourcePlace& place, config::Diagnostics& diagnostics) {
  if (placard(typesetter, caption, style).shortened) {
    diagnostics.warning(place,
                        "the caption is too long for its placard, and is cut short; shorten it, or "
                        "move the rest to an exhibit of kind \"text\"");
  }
}

}  // namespace vitrine::exhibits
