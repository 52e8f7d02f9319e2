#pragma once

#include <string>
#include <string_view>

namespace vitrine::config {

/// Rewords the TOML parser's complaint about a line as "what is wrong; what to do", for someone who
/// has never heard of TOML.
std::string explain_syntax_error(std::string_view complaint, std::string_view line,
                                 bool inside_earlier_value);

}  // namespace vitrine::config
