#pragma once

#include <string>
#include <string_view>

namespace vitrine::exhibits {

/// A copy of the same length, in which what must stay as it was written is blotted out, so that a
/// Markdown parser passes over it: formulas, an asterisk within a word, and the marks of links,
/// HTML, code, quotations and rules. Without `blocks`, so are those of headings and lists.
std::string masked_for_markdown(std::string_view text, bool blocks);

}  // namespace vitrine::exhibits
