#include "exhibits/handout/latex_html.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "exhibits/handout/html.hpp"
#include "exhibits/text/latex/latex.hpp"
#include "exhibits/text/latex/math_spans.hpp"
#include "exhibits/text/latex/symbols.hpp"
#include "exhibits/text/paragraph.hpp"

namespace vitrine::exhibits {
namespace {

std::string element(std::string_view tag, std::string_view content, std::string_view more = {}) {
  return fmt::format("<{0}{2}>{1}</{0}>", tag, content, more);
}

std::string characters_html(const std::u32string& characters) {
  return escaped(encode_utf8(characters));
}

/// Exactly one element.
std::string node_html(const MathNode& node);

std::string symbol_html(const MathNode& node) {
  std::u32string text = node.text;
  for (char32_t& character : text) {
    // A browser slants a lone letter itself.
    character =
        node.alphabet == MathAlphabet::italic ? character : in_alphabet(character, node.alphabet);
  }
  const std::string html = characters_html(text);
  if (node.math_class != MathClass::ordinary && node.math_class != MathClass::function) {
    return element("mo", html, R"( stretchy="false")");
  }
  if (!node.text.empty() && node.text[0] >= U'0' && node.text[0] <= U'9') {
    return element("mn", html);
  }
  return element("mi", html,
                 node.alphabet == MathAlphabet::italic ? "" : R"( mathvariant="normal")");
}

bool names_a_function(const MathNode& node) {
  const MathNode& base = node.kind == MathNode::Kind::scripts ? node.children[0] : node;
  return base.kind == MathNode::Kind::symbol && base.math_class == MathClass::function;
}

/// With `in_pieces`, each run up to an outermost sign is a row of its own.
std::string row_html(const MathNode& row, bool in_pieces = false) {
  constexpr std::string_view thin_space = R"(<mspace width="0.17em"></mspace>)";
  std::string html;
  int open_brackets = 0;
  const MathNode* before = nullptr;
  for (const MathNode& node : row.children) {
    const bool follows_operand = before != nullptr && (before->math_class == MathClass::ordinary ||
                                                       before->math_class == MathClass::close ||
                                                       before->math_class == MathClass::inner);
    const bool is_sign = node.kind == MathNode::Kind::symbol &&
                         (node.math_class == MathClass::relation ||
                          (node.math_class == MathClass::binary && follows_operand));
    if (in_pieces && open_brackets == 0 && is_sign) {
      html += "</mrow><mrow>";
    } else if (before != nullptr && names_a_function(*before)) {
      html += "<mo>&#x2061;</mo>";
      html += node.math_class == MathClass::ordinary ? thin_space : "";
    } else if (follows_operand && names_a_function(node)) {
      html += thin_space;
    }
    html +=
        node.kind == MathNode::Kind::symbol && node.math_class == MathClass::binary && !is_sign
            ? element("mo", characters_html(node.text), R"( form="prefix" lspace="0" rspace="0")")
        : is_sign ? element("mo", characters_html(node.text), R"( form="infix" stretchy="false")")
                  : node_html(node);
    open_brackets += node.math_class == MathClass::open    ? 1
                     : node.math_class == MathClass::close ? -1
                                                           : 0;
    before = &node;
  }
  return element("mrow", html);
}

std::string scripts_html(const MathNode& node) {
  const bool stacked = node.children[0].limits != MathNode::Limits::beside;
  const bool lower = !node.children[1].empty();
  const bool upper = !node.children[2].empty();
  return element(fmt::format("m{}{}", lower ? (stacked ? "under" : "sub") : "",
                             upper ? (stacked ? "over" : "sup") : ""),
                 node_html(node.children[0]) + (lower ? node_html(node.children[1]) : "") +
                     (upper ? node_html(node.children[2]) : ""));
}

/// A browser would set a combining mark, which has no width, to the left of its letter.
char32_t spacing_form(char32_t mark) {
  constexpr std::u32string_view combining = U"\u0302\u0303\u0304\u0307\u0308";
  constexpr std::u32string_view spacing = U"\u02C6\u02DC\u00AF\u02D9\u00A8";
  const std::size_t place = combining.find(mark);
  return place == std::u32string_view::npos ? mark : spacing[place];
}

std::string table_html(const MathNode& table) {
  std::string rows;
  for (const MathNode& row : table.children) {
    std::string cells;
    for (std::size_t column = 0; column < row.children.size(); ++column) {
      const char32_t align = table.text[column % table.text.size()];
      cells += element("mtd", node_html(row.children[column]),
                       align == U'l'   ? R"( class="left")"
                       : align == U'r' ? R"( class="right")"
                                       : "");
    }
    rows += element("mtr", cells);
  }
  return element("mtable", rows);
}

std::string node_html(const MathNode& node) {
  using enum MathNode::Kind;
  const auto child = [&node](std::size_t index) { return node_html(node.children[index]); };
  const auto bracket = [](char32_t character, std::string_view more) {
    return character == U'.' ? "" : element("mo", characters_html({character}), more);
  };
  switch (node.kind) {
    case symbol:
      return symbol_html(node);
    case large:
      return element("mo", characters_html(node.text));
    case sized:
      return element(
          "mrow",
          bracket(node.text[0], fmt::format(R"( stretchy="true" minsize="{:g}em")", node.amount)));
    case words: {
      std::u32string text = node.text;
      std::ranges::replace(text, U' ', U'\u00A0');  // or those at its ends would go
      return element("mtext", characters_html(text));
    }
    case space:
      return element("mspace", "", fmt::format(R"( width="{:.2f}em")", node.amount));
    case styled:
      return element("mstyle", child(0),
                     fmt::format(R"( displaystyle="{}")", node.style == MathStyle::display));
    case fraction:
      return element("mfrac", child(0) + child(1), node.amount == 0 ? R"( linethickness="0")" : "");
    case root:
      return node.children[1].empty() ? element("msqrt", child(0))
                                      : element("mroot", child(0) + child(1));
    case scripts:
      return scripts_html(node);
    case fenced:
      return element("mrow", bracket(node.text[0], R"( form="prefix" stretchy="true")") + child(0) +
                                 bracket(node.text[1], R"( form="postfix" stretchy="true")"));
    case accent: {
      const std::string mark = bracket(node.amount != 0 ? node.text[0] : spacing_form(node.text[0]),
                                       fmt::format(R"( stretchy="{}")", node.amount != 0));
      return node.text[0] == underline ? element("munder", child(0) + mark)
                                       : element("mover", child(0) + mark, R"( accent="true")");
    }
    case table:
      return table_html(node);
    case row:
      break;
  }
  return row_html(node);
}

}  // namespace

std::string math_html(std::string_view latex, bool displayed, std::string_view spoken) {
  return element("math", row_html(parse_latex(latex).row, true),
                 fmt::format(R"( dir="ltr" displaystyle="{}" alttext="{}")", displayed,
                             escaped(spoken.empty() ? latex : spoken)));
}

std::string values_html(const maths::Parameters& values) {
  std::vector<std::string> latex;
  std::vector<std::string> plain;
  for (const auto& [name, value] : values) {
    latex.push_back(maths::latex_name(name) + " = " + maths::latex_number(value, 6));
    plain.push_back(name + " = " + maths::display_number(value, 6));
  }
  return math_html(fmt::format("{}", fmt::join(latex, ",\\quad ")), true,
                   fmt::format("{}", fmt::join(plain, ", ")));
}

std::string text_html(std::string_view text) {
  std::string html;
  for (const TextSpan& span : split_at_formulas(text)) {
    if (span.kind == TextSpan::Kind::displayed_formula) {
      html += element("span", math_html(span.text, true), R"( class="displayed")");
    } else {
      html += span.kind == TextSpan::Kind::words ? escaped(span.text) : math_html(span.text, false);
    }
  }
  return html;
}

}  // namespace vitrine::exhibits
