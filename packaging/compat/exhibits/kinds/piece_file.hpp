#pragma once

#include "exhibits/kinds/piece_file.hpp"

namespace vitrine::exhibits {

/// The placard of a piece, which is set only once for as long as it is held.
inline std::shared_ptr<const Card> stored_placard(Store& store, const Typesetter& typesetter,
                                                  const Caption& caption, const CardStyle& style) {
  return store.obtain("placard " + caption.title, std::pair(caption, style),
                      [&] { return placard(typesetter, caption, style); });
}

}  // namespace vitrine::exhibits
