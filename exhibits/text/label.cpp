#include "exhibits/text/label.hpp"

namespace vitrine::exhibits {
namespace {

Caption on_label(Caption caption, LabelLength length) {
  if (length != LabelLength::full) {
    caption.text.clear();
    caption.rights.clear();
  }
  return length == LabelLength::none ? Caption() : caption;
}

}  // namespace

CardStyle label_style(const Caption& caption, LabelLength length, Theme theme) {
  constexpr float postcard = 0.148F;
  constexpr float eighteen_points = 0.00635F;
  constexpr std::size_t long_text = 900;
  const Caption shown = on_label(caption, length);
  float width = shown == Caption() ? 0 : postcard;
  if (!shown.text.empty()) {
    width = shown.text.size() > long_text ? 0.297F : 0.21F;
  }
  return {.width = width, .text_size = eighteen_points, .max_height = 0.45F, .theme = theme};
}

Card label_card(const Typesetter& typesetter, const Caption& caption, LabelLength length,
                const CardStyle& style) {
  return placard(typesetter, on_label(caption, length), style);
}

}  // namespace vitrine::exhibits
