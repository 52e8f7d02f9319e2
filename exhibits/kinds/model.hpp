#pragma once

#include "exhibits/exhibition/kind.hpp"

namespace vitrine::exhibits {

/// A scan or model on a plinth or, if it is large, on a low platform.
std::shared_ptr<const Blueprint> read_model(const config::Table& table, Basics& basics);

}  // namespace vitrine::exhibits
