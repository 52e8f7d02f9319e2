#include "exhibits/text/latex/latex.hpp"

#include <random>

#include "exhibits/text/font_library.hpp"
#include "exhibits/text/latex/math_layout.hpp"
#include "exhibits/text/latex/math_spans.hpp"
#include "exhibits/text/typesetter.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

struct SettingMaths {
  MathBox set(std::string_view latex, MathStyle style = MathStyle::display) const {
    const ParsedLatex parsed = parse_latex(latex);
    CHECK(parsed.problems.empty());
    return set_math(parsed.row, {fonts, words, style});
  }

  FontLibrary fonts;
  TextStyle words;
};

TEST_CASE("formulas are told from prices") {
  const auto [text, marked] = GENERATE(table<std::string, std::string>({
      {"$5 and $10", "$5 and $10"},
      {"$5-$10, or US$7", "$5-$10, or US$7"},
      {"$5 for $x^2$.", "$5 for <x^2>."},
      {"$2x$ and $y$", "<2x> and <y>"},
      {R"(\$x\$ is $\$1$)", R"($x$ is <\$1>)"},
      {R"(\(a\), $$ b $$ and \[c\])", "<a>, << b >> and <<c>>"},
      {R"(C:\new\ $$ $)", R"(C:\new\ $$ $)"},
  }));
  std::string found;
  for (const auto& [kind, part] : split_at_formulas(text)) {
    const auto marks = static_cast<std::size_t>(kind);
    found += std::string(marks, '<') + part + std::string(marks, '>');
  }
  CHECK(found == marked);
}

TEST_CASE("LaTeX that is lacking or broken is named") {
  const auto [text, problem] = GENERATE(table<std::string, std::string>({
      {R"(See $\foo x$)", R"(in $\foo x$, \foo is not a command)"},
      {R"($\frac{1}{2$)", "a { is never closed"},
      {R"($\left( x$)", R"(a \left has no \right)"},
      {R"($x}$)", "} has nothing that it belongs to"},
      {R"($x^$)", "something is missing after ^"},
      {R"($\begin{tikzcd} a \end{tikzcd}$)", "{tikzcd} is not an environment"},
      {"$1 + \frac12$", "a backslash was read as an escape"},
      {'$' + std::string(10'000, '{') + '$', "more than 40 deep"},
  }));
  const std::vector<std::string> problems = latex_problems(text);
  REQUIRE_FALSE(problems.empty());
  CHECK(problems.front().find(problem) != std::string::npos);
}

TEST_CASE_METHOD(SettingMaths, "a fraction stacks its parts about a bar") {
  const MathBox box = set(R"(\frac{1}{22})");
  REQUIRE(box.glyphs.size() == 4);
  CHECK(box.glyphs[0].offset.y > 0.4F);
  CHECK(box.glyphs[1].offset.y < -0.4F);
  CHECK(box.glyphs[0].offset.x ==
        Approx((box.glyphs[1].offset.x + box.glyphs[2].offset.x) / 2).margin(0.01));
  CHECK(box.glyphs[3].stretch.x > 1.5F);
}

TEST_CASE_METHOD(SettingMaths, "brackets and roots grow with what they hold") {
  const std::string column = R"(\begin{matrix} 1 \\ 2 \\ 3 \\ 4 \\ 5 \\ 6 \end{matrix})";
  const MathBox inside = set(column);
  CHECK(inside.ascent + inside.descent > 6);
  CHECK(set("\\sqrt{" + column + "}").ascent > inside.ascent);
  const MathBox bracket = MathFont(fonts, words, MathStyle::text).tall(U'(', 7);
  CHECK(bracket.ascent + bracket.descent == Approx(7).epsilon(0.02));
  CHECK(set(R"(\left(\frac12\right))").glyphs[0].index != set("(1)").glyphs[0].index);
}

TEST_CASE_METHOD(SettingMaths, "a sum's limits stand over and under it only in a display") {
  CHECK(set(R"(\sum_i^n)").width == Approx(set(R"(\sum)").width));
  CHECK(set(R"(\sum_i^n)", MathStyle::text).width > set(R"(\sum)", MathStyle::text).width + 0.2F);
}

TEST_CASE_METHOD(SettingMaths, "a minus sign has room round it only between two things") {
  const float parts = set("a").width + set("-b").width;
  CHECK(set("a-b").width > parts + 0.4F);
  CHECK(set("a(-b)").width == Approx(parts + set("()").width).margin(0.1));
}

TEST_CASE_METHOD(SettingMaths, "every symbol is in the font, in every alphabet") {
  const MathBox box = set(
      R"(\oint \iiint \oiint \nabla \partial \varphi \epsilon h \mathbb{RZ} \mathcal{L} \mathbf{F0\nabla}
         \boldsymbol{\omega} \langle \rangle \implies \vec v \hat\imath \overrightarrow{PQ} f'')");
  for (const ShapedGlyph& glyph : box.glyphs) {
    CHECK(glyph.index != 0);
    CHECK(glyph.font == box.glyphs[0].font);
  }
}

TEST_CASE("a line grows for a tall formula, and a long one breaks at its signs") {
  const Typesetter typesetter;
  const float plain = typesetter.measure("x", {}).size.y;
  CHECK(typesetter.measure("$x^2$", {}).size.y == Approx(plain).margin(0.1));
  CHECK(typesetter.measure(R"($\dfrac{1}{2}$)", {}).size.y > 1.5F * plain);
  CHECK(typesetter.measure("so $$x$$ and", {}).lines == 3);
  const TextExtent wrapped = typesetter.measure("$aa + bb + cc + dd + ee$", {.width = 6});
  CHECK(wrapped.lines == 2);
  CHECK(wrapped.longest_line <= 6);
  CHECK(typesetter.measure("$x$", {}, {.face = Typeface::mono}).size.x > 1.7F);
}

TEST_CASE("several equations break between them rather than within one") {
  const Typesetter typesetter;
  const float first = typesetter.measure(R"($x = aa + bb,\quad$)", {}).longest_line;
  const TextExtent both =
      typesetter.measure(R"($x = aa + bb,\quad y = cc + dd$)", {.width = first + 3});
  CHECK(both.lines == 2);
  CHECK(both.longest_line < first + 0.5F);
}

TEST_CASE("any jumble of LaTeX is set in a finite block") {
  const std::vector<std::string> parts{"\\frac",
                                       "\\sqrt",
                                       "[",
                                       "]",
                                       "{",
                                       "}",
                                       "^",
                                       "_",
                                       "'",
                                       "&",
                                       "\\\\",
                                       "\\left",
                                       "\\right",
                                       "(",
                                       "x",
                                       "1.5",
                                       "\\begin{cases}",
                                       "\\end{cases}",
                                       "\\begin{array}",
                                       "\\text",
                                       "\\vec",
                                       "\\int",
                                       "\\limits",
                                       "\\big",
                                       "\\displaystyle",
                                       "\\overset",
                                       "\\operatorname",
                                       "\\",
                                       "é",
                                       "\xFF",
                                       " ",
                                       "\\!",
                                       "."};
  const Typesetter typesetter;
  std::mt19937 chance(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text = "\\(";
    for (auto count = chance() % 12; count > 0; --count) {
      text += parts[chance() % parts.size()];
    }
    CAPTURE(text);
    const glm::vec2 size = typesetter.measure(text + " \\)", {.width = 10}).size;
    REQUIRE((size.y > 0 && size.y < 100));
  }
}

}  // namespace
}  // namespace vitrine::exhibits
