#include "exhibits/text/markdown.hpp"

#include <filesystem>

#include "config/platform/paths.hpp"
#include "exhibits/text/font_library.hpp"
#include "exhibits/text/house_font.hpp"
#include "exhibits/text/label.hpp"
#include "exhibits/text/passage.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::exhibits {
namespace {

/// Blocks are parted by "|", with italics in braces and bold in angle quotes.
std::string outline_of(const std::vector<MarkdownBlock>& blocks) {
  std::string outline;
  for (const MarkdownBlock& block : blocks) {
    outline += outline.empty() ? "" : "|";
    outline += std::string(block.heading_level, 'H') + std::string(block.depth, 'L') + block.number;
    outline += block.kind == MarkdownBlock::Kind::paragraph && block.depth == 0 ? "" : ":";
    for (const MarkdownSpan& span : block.spans) {
      const std::string text = span.italic ? "{" + span.text + "}" : span.text;
      outline += span.bold ? "«" + text + "»" : text;
    }
  }
  return outline;
}

}  // namespace

TEST_CASE("Markdown gives italics, bold, headings and lists") {
  const auto [text, outline] = GENERATE(table<std::string, std::string>({
      {"The *Temeraire*, _again_ and **not** ***this***",
       "The {Temeraire}, {again} and «not» «{this}»"},
      {"(*Water Lilies*) and [*sic*], *Titanic*’s", "({Water Lilies}) and [{sic}], {Titanic}’s"},
      {"这是*重要*的", "这是{重要}的"},
      {"*the point $x^*$ here*", "{the point $x^*$ here}"},
      {"# One\r\nwords\r\n\r\n  ## Two", "H:One|words|HH:Two"},
      {"Made of\n- oak\n  - old\n- iron\nand tin\n\nEnd",
       "Made of|L:oak|LL:old|L:iron and tin|End"},
      {"1. a\n1. b", "L1:a|L2:b"},
      {"5. Mai\n12. Juni", "L5:Mai|L12:Juni"},
      {R"(\*not\* \_this\_)", "*not* _this_"},
  }));
  CHECK(outline_of(parse_markdown(text)) == outline);
}

TEST_CASE("What is not meant as Markdown stays as it was written") {
  const std::string text =
      GENERATE("a*b*c", "5*3 and 2*4", "(a+b)*(c+d)*e", "x**2 + y**2", "α*β*γ", "2 * 3 * 4",
               "snake_case_name", "$5 and $10", R"(\$5 for $a_1 * b_2 * c_3$ or \(x^* y^*\))",
               "$$a\n- b\n$$", "<b>bold</b> &amp; <script>", "<https://example.org>",
               "[words](address) ![a](b)", "[1]: a note", "`a` ``b``", "> 5 cm", "---", "* * *",
               "~~~", "1888. The mill", "7.", "#1 of 3", R"(C:\art\\new)", "*1850, †1920");
  CHECK(outline_of(parse_markdown(text)) == text);
  CHECK(without_markdown(text) == text);
}

TEST_CASE("A title has no headings or lists, and a line under words makes no heading") {
  const std::string title = GENERATE("# 5", "- or +", "1. Symphony", "* 1920");
  CHECK(without_markdown(title) == title);
  CHECK(outline_of(parse_markdown("Words\n===")) == "Words ===");
}

TEST_CASE("No part of a very long paragraph is lost") {
  std::string text;
  const std::string word = GENERATE("word ", "曲面", "a *b* ");
  while (text.size() < 3 * Typesetter::max_bytes) {
    text += word;
  }
  std::string all;
  for (const Passage& passage : passages_of_markdown(text, {})) {
    CHECK(plain_text(passage).size() <= Typesetter::max_bytes);
    all += plain_text(passage);
  }
  CHECK(all == without_markdown(text));
}

TEST_CASE("A short label is a postcard whatever the text, and a full one holds the text") {
  const Typesetter typesetter;
  Caption caption{"The Harvesters",
                  "Pieter Bruegel the Elder",
                  "1565",
                  "",
                  "Rogers Fund, 1919",
                  "Oil on wood",
                  "119 × 162 cm",
                  "19.164"};
  const auto label = [&](LabelLength length) {
    return label_card(typesetter, caption, length, label_style(caption, length, Theme::light));
  };
  const Card bare = label(LabelLength::brief);
  CHECK(bare.parts.size() == 1 + 7);
  CHECK(bare.size.x <= 0.15F);
  CHECK(bare.size.y <= 0.105F);
  for (int i = 0; i < 80; ++i) {
    caption.text += "They rest under the tree. ";
  }
  CHECK(label(LabelLength::brief).size == bare.size);
  CHECK(label(LabelLength::full).size.y > 2 * bare.size.y);
  CHECK_FALSE(label(LabelLength::full).shortened);
  CHECK(label(LabelLength::none).parts.empty());
}

TEST_CASE("A house typeface comes first, and ours supplies what it lacks") {
  const FontLibrary fonts;
  const auto of = [&](char32_t character, const TextStyle& style) {
    return fonts.covering(character, style);
  };
  CHECK(of(U'a', {.font = "noto serif"}) == of(U'a', {.face = Typeface::serif}));
  CHECK(of(U'a', {.italic = true, .font = "Noto Serif"}) ==
        of(U'a', {.face = Typeface::serif, .italic = true}));
  CHECK(of(U'曲', {.font = "Noto Serif"}) == of(U'曲', {}));
  CHECK(of(U'a', {.font = "No Such Family"}) == of(U'a', {}));
  CHECK_FALSE(font_problem("Noto Serif"));
  CHECK(font_problem("No Such Family"));
}

TEST_CASE("Styles can be constexpr, as in release 0.2.0") {
  constexpr TextStyle bold{.bold = true};
  constexpr CardStyle wide{.width = 2};
  CHECK(bold.font == wide.font);
}

TEST_CASE("A font file finds its other faces beside it") {
  const tests::ScratchFolder folder;
  const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                     FcConfigDestroy);
  const auto installed = faces_of_family("Noto Serif", config.get());
  const auto copy = [&](const std::string& name, bool italic) {
    const std::filesystem::path file = folder.write(name, "");
    std::filesystem::copy_file(nearest_face(installed, false, italic).value().file, file,
                               std::filesystem::copy_options::overwrite_existing);
    return file;
  };
  const std::vector files{copy("House.TTF", false), copy("House-It.ttf", true)};
  const std::string font = config::utf8(files[0]);
  CHECK(font_problem(config::utf8(folder.write("Housing.otf", "not a font"))));
  CHECK_FALSE(font_problem(font));
  CHECK(font_files(font) == files);

  const FontLibrary fonts;
  const Font* regular = fonts.covering(U'a', {.font = font});
  const Font* italic = fonts.covering(U'a', {.italic = true, .font = font});
  CHECK(regular != fonts.covering(U'a', {}));
  CHECK(italic != regular);
  CHECK(italic != fonts.covering(U'a', {.italic = true}));
  CHECK(fonts.covering(U'a', {.bold = true, .font = font}) == fonts.covering(U'a', {.bold = true}));
  CHECK(fonts.covering(U'a', {.face = Typeface::serif, .bold = true, .font = font}) == regular);
}

}  // namespace vitrine::exhibits
