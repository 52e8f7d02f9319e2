#pragma once

#include <functional>

#include "exhibits/exhibition/kind.hpp"
#include "exhibits/text/label.hpp"

namespace vitrine::exhibits {

/// Reads the key `label` into `basics`.
void read_label(const config::Table& table, Basics& basics);

CardStyle label_style(const Basics& basics, Surround surround);

/// A label is set only once for as long as it is held.
std::shared_ptr<const Card> stored_label(Store& store, const Typesetter& typesetter,
                                         const Basics& basics, const CardStyle& style);

/// Spawns `site.placard`: at once if the store holds the label, and else when a worker has set it.
/// `place` gives the transform for a label of a size.
void put_up_label(Site& site, const Basics& basics, const CardStyle& style,
                  const std::function<glm::mat4(glm::vec2 size)>& place);

/// Warns if the label cannot hold all that it should.
void check_label(const Typesetter& typesetter, const Basics& basics, const CardStyle& style,
                 config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
