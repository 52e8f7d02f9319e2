#pragma once

#include <optional>

#include <glm/glm.hpp>

#include "config/table.hpp"

namespace vitrine::exhibits {

/// The size on the wall of a flat piece of that shape: by its keys, or else of `usual_area`.
/// `aspect` is nothing for a file that cannot be read.
glm::vec2 read_hung_size(const config::Table& table, std::optional<double> aspect,
                         float usual_area = 1.25F);

}  // namespace vitrine::exhibits
