#pragma once

#include <memory>

#include "config/table.hpp"
#include "exhibits/layout/kept_arrangement.hpp"

namespace vitrine::exhibits {

/// Reads a scene's [arrangement]. Null if it has none.
std::shared_ptr<const KeptArrangement> read_kept_arrangement(const config::Value& arrangement);

}  // namespace vitrine::exhibits
