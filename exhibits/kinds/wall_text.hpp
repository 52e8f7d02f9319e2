#pragma once

#include "exhibits/exhibition/kind.hpp"

namespace vitrine::exhibits {

/// A panel of prose with headings and paragraphs.
std::shared_ptr<const Blueprint> read_wall_text(const config::Table& table, Basics& basics);

}  // namespace vitrine::exhibits
