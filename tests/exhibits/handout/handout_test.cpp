#include <regex>

#include "exhibits/handout/handout_folder.hpp"
#include "exhibits/handout/html.hpp"
#include "exhibits/handout/latex_html.hpp"
#include "exhibits/handout/page.hpp"
#include "exhibits/signs/transcript.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::exhibits {
namespace {

/// The MathML in brief: "frac[1 2]" for a fraction, and no tags round rows and tokens.
std::string in_brief(std::string text) {
  const auto replace = [&](const char* pattern, const char* by) {
    text = std::regex_replace(text, std::regex(pattern), by);
  };
  replace("<m(frac|sup|sub|sqrt)>", "$1[");
  replace("</m(frac|sup|sub|sqrt)>", "]");
  replace("&#x206.;|<[^>]*>", "");
  return text;
}

TEST_CASE("MathML has the structure of the formula, and only the brackets that it needs") {
  const auto [formula, brief] = GENERATE(table<std::string, std::string>({
      {"z = (x + 1)/(y - 2)", "z=frac[x+1y−2]"},
      {"x - (y - z)", "x−(y−z)"},
      {"-(x + y)", "−(x+y)"},
      {"(-x)^2 - x^2", "(−xsup[)2]−sup[x2]"},
      {"(x^2)^3", "(sup[x2]sup[)3]"},
      {"(x/y)^2", "sup[(frac[xy])2]"},
      {"e^(-x^2)", "sup[e−sup[x2]]"},
      {"2 (1/3)", "2⋅frac[13]"},
      {"x * -y", "x(−y)"},
      {"(x + 1)(y + 1)", "(x+1)(y+1)"},
      {"sqrt(x) |y| sin(2pi alpha_1)", "sqrt[x]|y|sin(2πsub[α1])"},
      {"0 < x <= 1", "0&lt;x≤1"},
      {"f(x, y) = x y", "f(x,y)=xy"},
      {"(cos t, sin t, t)", "(cost,sint,t)"},
      {"0.0000001^x", "(1×sup[10−7]sup[)x]"},
  }));
  CHECK(in_brief(math_html(maths::Formula(formula).latex(), true)) == brief);
}

TEST_CASE("an author's formulas become MathML, and all else stays text") {
  CHECK(in_brief(text_html(R"(<b> $5, $\frac{\sqrt x}{y_1^2} < \text{<i>}$)")) ==
        "&lt;b&gt; $5, frac[sqrt[x]y12]&lt;&lt;i&gt;");
}

TEST_CASE("MathML takes the values of parameters") {
  const maths::Parameters values{{"a", -2}, {"b", 0}};
  CHECK(in_brief(math_html(maths::Formula("z = x + a y + b x^2").latex(values), true)) == "z=x−2y");
  CHECK(in_brief(values_html(values)) == "a=−2,b=0");
}

TEST_CASE("Markdown becomes emphasis, breaks and nested lists") {
  CHECK(line_html("*a* **<b>** 2*3*4") == "<em>a</em> <strong>&lt;b&gt;</strong> 2*3*4");
  CHECK(prose_html("## a\n### b\nc\nd\n\n3. e\n   - f\n9. g", 3, 48) ==
        "<h3 dir=\"auto\">a</h3>\n<h4 dir=\"auto\">b</h4>\n<p dir=\"auto\">c<br>d</p>\n"
        "<ol dir=\"auto\">\n<li value=\"3\">e<ul dir=\"auto\">\n<li>f</li>\n</ul>\n</li>\n"
        "<li value=\"9\">g</li>\n</ol>\n");
}

TEST_CASE("prose becomes paragraphs and lists, and its markup stays text") {
  CHECK(prose_html("# <b>\n- a & \"b\"\n- c\n\n<script>\x1B", 4) ==
        "<h4 dir=\"auto\">&lt;b&gt;</h4>\n<ul dir=\"auto\">\n<li>a &amp; &quot;b&quot;</li>\n"
        "<li>c</li>\n</ul>\n<p dir=\"auto\">&lt;script&gt; </p>\n");
}

TEST_CASE("subtitles lose their times, and part at long pauses") {
  CHECK(Transcript::as_prose("WEBVTT\n\n00:00.000 --> 00:01.000\n<v Ann>Salt &amp;\n\n"
                             "00:01.000 --> 00:02.000\npepper.\n\n"
                             "00:09.000 --> 00:10.000\nLater.\n") == "Salt & pepper.\n\nLater.");
}

TEST_CASE("a handout replaces the last one only when it is whole") {
  const tests::ScratchFolder scratch;
  const auto grey = [](std::uint8_t level) {
    return render::Image{8, 8, render::PixelFormat::srgb8, std::vector<std::uint8_t>(256, level)};
  };
  const auto write = [&](std::uint8_t level, bool finish) {
    HandoutFolder folder(scratch.path());
    const std::string address = folder.add_still(grey(level));
    if (finish) {
      folder.write_page(handout_page({.cover = {address}}));
    }
    return scratch.path() / address;
  };
  const auto own = scratch.write("vitrine-stills/mine.jpg", "");
  const auto first = write(10, true);
  CHECK_FALSE(exists(write(100, false)));
  write(10, false);
  CHECK(exists(first));
  CHECK(exists(write(200, true)));
  CHECK_FALSE(exists(first));
  CHECK(exists(own));
}

}  // namespace
}  // namespace vitrine::exhibits
