#pragma once

#include "exhibits/kinds/registry.hpp"
#include "exhibits/reading/exhibit_keys.hpp"

namespace vitrine::exhibits {

// With the built-in kinds.
std::vector<ExhibitSpec> read_exhibits(const std::vector<Entry>& entries,
                                       const ReadingContext& context);

}  // namespace vitrine::exhibits
