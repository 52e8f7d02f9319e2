// The commands that take arguments.
#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "exhibits/text/latex/latex_reader.hpp"
#include "exhibits/text/latex/symbols.hpp"
#include "exhibits/text/paragraph.hpp"

namespace vitrine::exhibits {
namespace {

template <typename Value, std::size_t count>
std::optional<Value> named(const std::array<std::pair<std::string_view, Value>, count>& entries,
                           std::string_view name) {
  const auto found = std::ranges::find(entries, name, &std::pair<std::string_view, Value>::first);
  return found == entries.end() ? std::nullopt : std::optional(found->second);
}

template <typename Value>
using Named = std::pair<std::string_view, Value>;

constexpr auto alphabet_commands = std::to_array<Named<MathAlphabet>>({
    {"mathrm", MathAlphabet::upright},
    {"mathsf", MathAlphabet::upright},
    {"mathit", MathAlphabet::italic},
    {"mathbf", MathAlphabet::bold},
    {"boldsymbol", MathAlphabet::bold_italic},
    {"bm", MathAlphabet::bold_italic},
    {"mathbb", MathAlphabet::blackboard},
    {"mathcal", MathAlphabet::script},
    {"mathscr", MathAlphabet::script},
});
constexpr auto word_commands = std::to_array<Named<MathAlphabet>>({
    {"text", MathAlphabet::upright},
    {"textrm", MathAlphabet::upright},
    {"mbox", MathAlphabet::upright},
    {"textit", MathAlphabet::italic},
    {"textbf", MathAlphabet::bold},
});
constexpr auto narrow_accents = std::to_array<Named<char32_t>>({{"vec", U'\u20D7'},
                                                                {"hat", U'\u0302'},
                                                                {"bar", U'\u0304'},
                                                                {"dot", U'\u0307'},
                                                                {"ddot", U'\u0308'},
                                                                {"tilde", U'\u0303'}});
constexpr auto wide_accents = std::to_array<Named<char32_t>>({{"overrightarrow", U'\u20D7'},
                                                              {"widehat", U'\u0302'},
                                                              {"widetilde", U'\u0303'},
                                                              {"overline", overline},
                                                              {"underline", underline}});
constexpr auto style_commands =
    std::to_array<Named<MathStyle>>({{"displaystyle", MathStyle::display},
                                     {"textstyle", MathStyle::text},
                                     {"scriptstyle", MathStyle::script}});
constexpr auto bracket_heights =
    std::to_array<Named<float>>({{"big", 1.2F}, {"Big", 1.8F}, {"bigg", 2.4F}, {"Bigg", 3.0F}});

struct Environment {
  std::u32string_view brackets;
  std::u32string_view columns;
};

constexpr auto environments = std::to_array<Named<Environment>>({
    {"matrix", {U"..", U"c"}},
    {"pmatrix", {U"()", U"c"}},
    {"bmatrix", {U"[]", U"c"}},
    {"Bmatrix", {U"{}", U"c"}},
    {"vmatrix", {U"||", U"c"}},
    {"Vmatrix", {U"‖‖", U"c"}},
    {"cases", {U"{.", U"l"}},
    {"aligned", {U"..", U"rl"}},
    {"align", {U"..", U"rl"}},
    {"align*", {U"..", U"rl"}},
    {"gathered", {U"..", U"c"}},
    {"array", {U"..", U"c"}},
});

template <typename... Children>
MathNode made_of(MathNode node, Children... children) {
  (node.children.push_back(std::move(children)), ...);
  return node;
}

MathNode between(std::u32string_view brackets, MathNode inside) {
  return made_of({MathNode::Kind::fenced, MathClass::inner, std::u32string(brackets)},
                 std::move(inside));
}

MathNode in_style(MathStyle style, MathNode inside) {
  return made_of({.kind = MathNode::Kind::styled, .style = style}, std::move(inside));
}

void set_alphabet(MathNode& node, MathAlphabet alphabet) {
  node.alphabet = node.math_class == MathClass::function ? node.alphabet : alphabet;
  for (MathNode& child : node.children) {
    set_alphabet(child, alphabet);
  }
}

}  // namespace

MathNode LatexReader::read_command() {
  const std::string name = next_command();
  at_ += 1 + name.size();
  std::optional<MathNode> node = symbol_of_command(name);
  node = node ? std::move(node) : read_structure(name);
  node = node ? std::move(node) : read_lettering(name);
  if (!node) {
    complain(fmt::format("\\{} is not a command that Vitrine knows, and is shown as typed", name));
    return {.kind = MathNode::Kind::words, .text = decode_utf8('\\' + name + ' ')};
  }
  return *std::move(node);
}

std::optional<MathNode> LatexReader::read_structure(const std::string& name) {
  using enum MathNode::Kind;
  const std::string command = '\\' + name;
  if (name == "frac" || name == "dfrac" || name == "tfrac" || name == "binom") {
    MathNode over = read_argument(command);
    MathNode node = made_of({.kind = fraction, .amount = name == "binom" ? 0.0F : 1.0F},
                            std::move(over), read_argument(command));
    if (name == "dfrac" || name == "tfrac") {
      return in_style(name == "dfrac" ? MathStyle::display : MathStyle::text, std::move(node));
    }
    return name == "binom" ? between(U"()", std::move(node)) : node;
  }
  if (name == "sqrt") {
    MathNode degree;
    if (take(U'[')) {
      degree = read_row(U']');
      if (!take(U']')) {
        complain("the [ after \\sqrt is never closed");
      }
    }
    return made_of({root}, read_argument(command), std::move(degree));
  }
  if (name == "left") {
    const char32_t opening = read_bracket(command);
    MathNode inside = read_row();
    const bool closed = take_command("right");
    if (!closed) {
      complain("a \\left has no \\right");
    }
    return between(std::u32string{opening, closed ? read_bracket("\\right") : U'.'},
                   std::move(inside));
  }
  if (name == "overset" || name == "stackrel" || name == "underset") {
    MathNode script = read_argument(command);
    MathNode base = read_argument(command);
    const MathClass math_class = (base.children.size() == 1 ? base.children[0] : base).math_class;
    base.limits = MathNode::Limits::always;
    MathNode node = made_of({scripts, math_class}, std::move(base), MathNode(), MathNode());
    node.children[name == "underset" ? 1 : 2].children.push_back(std::move(script));
    return node;
  }
  if (const std::optional<MathStyle> style = named(style_commands, name)) {
    return in_style(*style, read_row());
  }
  const bool sided = name.ends_with('l') || name.ends_with('r');
  if (const auto height = named(bracket_heights, name.substr(0, name.size() - (sided ? 1 : 0)))) {
    MathNode bracket = symbol_of_character(read_bracket(command));
    bracket.kind = sized;
    bracket.amount = *height;
    return bracket;
  }
  return name == "begin" ? std::optional(read_environment()) : std::nullopt;
}

std::optional<MathNode> LatexReader::read_lettering(const std::string& name) {
  using enum MathNode::Kind;
  const std::string command = '\\' + name;
  if (const std::optional<MathAlphabet> alphabet = named(alphabet_commands, name)) {
    MathNode letters = read_argument(command);
    set_alphabet(letters, *alphabet);
    return letters;
  }
  if (const std::optional<MathAlphabet> alphabet = named(word_commands, name)) {
    return MathNode{.kind = words, .text = read_braced_text(), .alphabet = *alphabet};
  }
  if (name == "operatorname") {
    const auto limits = take(U'*') ? MathNode::Limits::in_display : MathNode::Limits::beside;
    return MathNode{.kind = symbol,
                    .math_class = MathClass::function,
                    .text = read_braced_text(),
                    .limits = limits};
  }
  const std::optional<char32_t> wide = named(wide_accents, name);
  if (const std::optional<char32_t> mark = wide ? wide : named(narrow_accents, name)) {
    return made_of({.kind = accent, .text = {*mark}, .amount = wide ? 1.0F : 0.0F},
                   read_argument(command));
  }
  return std::nullopt;
}

char32_t LatexReader::read_bracket(std::string_view command) {
  const std::u32string text = read_argument(command).text;
  if (text.size() != 1) {
    complain(fmt::format("{} needs a bracket after it, or a full stop for none", command));
    return U'.';
  }
  return text == U"<" ? U'⟨' : text == U">" ? U'⟩' : text[0];
}

MathNode LatexReader::read_environment() {
  const std::u32string spelt = read_braced_text();
  const std::string name = encode_utf8(spelt);
  const std::optional<Environment> known = named(environments, name);
  if (!known) {
    complain(fmt::format("{{{}}} is not an environment that Vitrine knows, and is set as a matrix",
                         name));
  }
  const auto [brackets, columns] = known.value_or(environments.front().second);
  MathNode table{.kind = MathNode::Kind::table, .text = std::u32string(columns)};
  if (name == "array") {
    std::u32string given = read_braced_text();
    if (std::erase_if(given, [](char32_t c) {
          return c != U'l' && c != U'c' && c != U'r' && c != U' ';
        }) > 0) {
      complain("an array's columns can be l, c or r, and the rest is left out");
    }
    std::erase(given, U' ');
    table.text = given.empty() ? table.text : given;
  }
  do {
    MathNode row;
    do {
      row.children.push_back(read_row());
    } while (take(U'&'));
    if (row.children.size() > 1 || !row.children[0].empty()) {
      table.children.push_back(std::move(row));
    }
  } while (take_command("\\"));
  if (!take_command("end") || read_braced_text() != spelt) {
    complain(fmt::format("\\begin{{{0}}} has no \\end{{{0}}}", name));
  }
  return brackets == U".." ? table : between(brackets, std::move(table));
}

}  // namespace vitrine::exhibits
