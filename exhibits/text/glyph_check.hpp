#pragma once

#include <string_view>

#include "config/diagnostics.hpp"
#include "exhibits/text/typesetter.hpp"

namespace vitrine::exhibits {

/// Reports the characters of `text` that no installed font has.
void check_glyphs(const Typesetter& typesetter, std::string_view text,
                  const config::SourcePlace& place, config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
