#pragma once

#include "exhibits/exhibition/kind.hpp"

namespace vitrine::exhibits {

/// Text, a picture, or text under a picture, straight on the wall.
std::shared_ptr<const Blueprint> read_lettering(const config::Table& table, Basics& basics);

}  // namespace vitrine::exhibits
