#pragma once

#include <span>
#include <string>

#include "exhibits/text/card.hpp"
#include "render/box.hpp"

namespace vitrine::exhibits {

/// The one label of a group, life size, which numbers its works from 1.
Card group_key(const Typesetter& typesetter, std::span<const Caption> captions, Theme theme,
               const std::string& font);

/// A small figure on the wall, by the lower right corner of `frame`.
std::vector<render::Part> group_numeral(const Typesetter& typesetter, std::size_t number,
                                        const render::Box& frame, const glm::vec3& wall_color,
                                        const std::string& font);

}  // namespace vitrine::exhibits
