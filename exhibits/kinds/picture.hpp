#pragma once

#include "exhibits/exhibition/kind.hpp"

namespace vitrine::exhibits {

/// A framed picture with its label beside it.
std::shared_ptr<const Blueprint> read_picture(const config::Table& table, Basics& basics);

}  // namespace vitrine::exhibits
