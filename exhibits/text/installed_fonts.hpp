#pragma once

#include <set>
#include <string>

namespace vitrine::exhibits {

/// The families of the system's scalable fonts, by each of their names.
std::set<std::string> installed_font_families();

}  // namespace vitrine::exhibits
