#pragma once

#include <string>

namespace vitrine::exhibits {

/// The tag for a code such as films carry: "fre" and "fra" give "fr", and "pt_br" gives "pt-BR".
/// Empty for "und", and for whatever is no language.
std::string tag_of_language_code(const std::string& code);

}  // namespace vitrine::exhibits
