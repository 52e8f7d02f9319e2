#pragma once

#include "exhibits/assets/folder/file_names.hpp"

namespace vitrine::exhibits {

/// The order of `sort_naturally`.
bool natural_less(std::string_view left, std::string_view right);

}  // namespace vitrine::exhibits
