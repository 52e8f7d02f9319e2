#pragma once

#include "exhibits/text/card.hpp"

namespace vitrine::exhibits {

/// Life size: a postcard, or a little more for a full label. It has no width if there is no label.
CardStyle label_style(const Caption& caption, LabelLength length, Theme theme);

/// The caption as a museum sets it. It has no parts if there is no label.
Card label_card(const Typesetter& typesetter, const Caption& caption, LabelLength length,
                const CardStyle& style);

}  // namespace vitrine::exhibits
