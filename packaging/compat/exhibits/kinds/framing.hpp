#pragma once

#include "exhibits/scene/framing.hpp"

namespace vitrine::exhibits {

/// A placard to be read from `depth` away, as wide as its words ask for.
CardStyle placard_style(const Caption& caption, float depth, Surround surround);

/// Warns if the placard cannot hold the whole caption.
void check_placard(const Typesetter& typesetter, const Caption& caption, const CardStyle& style,
                   const config::SourcePlace& place, config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
