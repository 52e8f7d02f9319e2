#pragma once

#include <string>
#include <string_view>

#include "exhibits/handout/handout.hpp"

namespace vitrine::exhibits {

/// Every page holds this, by which one that we wrote is told from anyone else's.
inline constexpr std::string_view page_signature =
    R"(<meta name="generator" content="Vitrine handout">)";

/// A whole HTML document, with no script, that needs nothing but its stills. Markup that is given
/// for its `head` takes the place of its style sheet.
std::string handout_page(const Handout& handout, std::string_view head = {});

/// For a screen of any width, and for paper.
std::string_view page_style();
/// The same in a house's accent, 0xRRGGBB, made as much lighter or darker as reading takes.
std::string page_style(std::optional<std::uint32_t> accent);

}  // namespace vitrine::exhibits
