#pragma once

#include <string_view>

#include "exhibits/text/typesetter.hpp"

namespace vitrine::exhibits {

/// The layout's size, or as much less as it takes for none of `text` to be cut off.
inline float size_to_fit_whole(const Typesetter& typesetter, std::string_view text,
                               TextLayout layout, const TextStyle& style = {}) {
  constexpr float smallest = 0.002F;
  while (layout.size > smallest && typesetter.measure(text, layout, style).shortened) {
    layout.size *= 0.85F;
  }
  return layout.size;
}

}  // namespace vitrine::exhibits
