#pragma once

#include "exhibits/exhibition/kind.hpp"

namespace vitrine::exhibits {

std::shared_ptr<const Blueprint> read_document(const config::Table& table, Basics& basics);

}  // namespace vitrine::exhibits
