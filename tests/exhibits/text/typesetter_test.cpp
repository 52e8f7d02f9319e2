#include "exhibits/text/typesetter.hpp"

#include <algorithm>
#include <future>

#include "exhibits/text/card.hpp"
#include "exhibits/text/font_library.hpp"
#include "exhibits/text/line_layout.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<PlacedGlyph> glyphs_of(const FontLibrary& fonts, const std::string& text,
                                   const TextLayout& layout = {}) {
  const RichText runs{{text, {}}};
  return lay_out_lines(paragraphs_of(runs, Typesetter::max_bytes), layout, fonts).glyphs;
}

render::Box box_round(const std::vector<render::Part>& parts) {
  render::Box box;
  for (const render::Part& part : parts) {
    box.include(render::transformed(part.mesh->bounds, part.transform));
  }
  return box;
}

float contrast(const glm::vec4& a, const glm::vec4& b) {
  const glm::vec4 luminance(0.2126F, 0.7152F, 0.0722F, 0);
  const float ratio = (glm::dot(a, luminance) + 0.05F) / (glm::dot(b, luminance) + 0.05F);
  return std::max(ratio, 1 / ratio);
}

TEST_CASE("A title shrinks rather than break a word, and only then") {
  const Typesetter typesetter;
  const CardStyle style{.width = 9, .text_size = 1, .backed = false};
  const auto height = [&](const char* title) {
    return placard(typesetter, {.title = title}, style).size.y;
  };
  const float one_line = height("Mill");
  CHECK(height("Archaeopteryx") < one_line);
  CHECK(height("Water mills at dusk") == Approx(2 * one_line));
  CHECK(height("曲面曲面曲面曲面曲面") == Approx(2 * one_line));
  CHECK(height("Donaudampfschifffahrt") == Approx(2 * 1.25));
  CHECK(text_panel(typesetter, "Archaeopteryx", "", style).size.y < 2 * 1.25);
}

TEST_CASE("Chinese in a serif title takes a face without hairlines") {
  const FontLibrary fonts;
  REQUIRE(fonts.covering(U'曲', {}) != nullptr);
  CHECK(fonts.covering(U'曲', {.face = Typeface::serif}) == fonts.covering(U'曲', {}));
}

TEST_CASE("A placard keeps short lines apart, and joins lines that an editor wrapped") {
  const Typesetter typesetter;
  const auto height = [&](const std::string& text) {
    return placard(typesetter, {.text = text}, {.width = 9, .backed = false}).size.y;
  };
  CHECK(height("Oil on canvas\r\n73 by 92 cm") == Approx(2 * height("Oil")));
  CHECK(height("The mill stood on the river until the flood of that\nwinter") == height("Oil"));
}

}  // namespace

TEST_CASE("A distance field measures a disc to a tenth of a texel") {
  constexpr int side = 60;
  constexpr float radius = 25;
  render::Image disc{side, side, render::PixelFormat::single8};
  for (int i = 0; i < side * side; ++i) {
    const float distance = glm::length(glm::vec2(i % side, i / side) + 0.5F - side / 2.0F);
    disc.pixels.push_back(
        static_cast<std::uint8_t>(255 * std::clamp(radius + 0.5F - distance, 0.0F, 1.0F)));
  }
  const render::Image field = distance_field(disc);
  float worst = 0;
  for (int i = 0; i < field.width * field.height; ++i) {
    const glm::vec2 from_centre =
        glm::vec2(i % field.width, i / field.width) + 0.5F - static_cast<float>(field.width) / 2;
    const float exact = std::clamp<float>(
        radius / raster_pixels_per_texel - glm::length(from_centre), -field_spread, field_spread);
    worst = std::max(
        worst, std::abs((static_cast<float>(field.pixels[i]) / 127.5F - 1) * field_spread - exact));
  }
  CHECK(worst < 0.1F);
}

TEST_CASE("Text is shaped in its own script and order") {
  const FontLibrary fonts;
  const auto glyph = [&](const std::string& letter) {
    return glyphs_of(fonts, letter).at(0).index;
  };

  SECTION("pairs are kerned") {
    CHECK(glyphs_of(fonts, "AV")[1].pen.x < glyphs_of(fonts, "AH")[1].pen.x - 0.02F);
  }
  SECTION("Hebrew runs from right to left, and a number in it does not") {
    const std::vector<PlacedGlyph> line = glyphs_of(fonts, "a אב 12");
    REQUIRE(line.size() == 7);
    CHECK(line[0].index == glyph("a"));
    CHECK(line[2].index == glyph("1"));
    CHECK(line[3].index == glyph("2"));
    CHECK(line[5].index == glyph("ב"));
    CHECK(line[6].index == glyph("א"));
  }
  SECTION("Arabic letters join, and start on the right") {
    const std::vector<PlacedGlyph> word = glyphs_of(fonts, "سسس", {.width = 20});
    REQUIRE(word.size() == 3);
    CHECK(word[1].index != glyph("س"));
    CHECK(word[0].pen.x > 15);
  }
  SECTION("a Devanagari vowel sign goes before its consonant") {
    const std::vector<PlacedGlyph> syllable = glyphs_of(fonts, "कि");
    REQUIRE(syllable.size() == 2);
    CHECK(syllable[1].index == glyph("क"));
  }
  SECTION("other fonts fill the gaps") {
    CHECK(std::ranges::count(glyphs_of(fonts, "Café 曲面 Седло سرج ∇"), 0U, &PlacedGlyph::index) ==
          0);
  }
}

TEST_CASE("Characters without a font are named once") {
  const Typesetter typesetter;
  CHECK(typesetter.missing_characters("Café 曲面\n\u200Dسرج").empty());
  CHECK(typesetter.missing_characters("a\U0010FFF0b\U0010FFF0") == U"\U0010FFF0");
}

TEST_CASE("Lines wrap within their width") {
  const Typesetter typesetter;
  const std::string text = GENERATE(
      "The quick brown fox jumps over the lazy dog", "Llanfairpwllgwyngyllgogerychwyrndrobwll",
      "双曲抛物面是一种常见的二次曲面。", "السرج سطح ينحني في اتجاهين متعاكسين");
  const TextExtent extent = typesetter.measure(text, {.width = 6});
  CHECK(extent.lines >= 3);
  CHECK(extent.longest_line <= 6.001F);
  CHECK(typesetter.measure(text, {.width = typesetter.measure(text, {}).size.x}).lines == 1);

  const TextExtent cut = typesetter.measure(text, {.width = 6, .max_height = 3});
  CHECK(cut.shortened);
  CHECK(cut.lines == 2);
  CHECK(cut.longest_line <= 6.001F);
}

TEST_CASE("Shortened text ends in an ellipsis") {
  const FontLibrary fonts;
  const unsigned ellipsis = glyphs_of(fonts, "…").at(0).index;
  CHECK(glyphs_of(fonts, "one\ntwo", {.max_height = 1}).back().index == ellipsis);
  CHECK(glyphs_of(fonts, std::string(1'000'000, 'x')).back().index == ellipsis);
}

TEST_CASE("Untidy text is set like tidy text") {
  const Typesetter typesetter;
  CHECK(typesetter.measure("a\r\nb\rc\n", {}).lines == 4);
  CHECK(typesetter.measure("a\tb\x01", {}).size == typesetter.measure("a b", {}).size);
  CHECK(typesetter.measure("\xFF", {}).size == typesetter.measure("\uFFFD", {}).size);
  CHECK(typesetter.set(" \n", {}).parts.empty());
}

TEST_CASE("A block keeps its anchor, its colours and its raised runs") {
  const Typesetter typesetter;
  const glm::vec4 red(1, 0, 0, 1);
  const TextBlock centred = typesetter.set("HH", {.size = 2, .anchor = {0.5F, 0.5F}});
  CHECK(glm::length(box_round(centred.parts).centre()) < 0.05F);

  const TextBlock power =
      typesetter.set({{"2", {}}, {"2", {.baseline = Baseline::raised, .color = red}}}, {});
  const render::Mesh& quads = *power.parts.at(0).mesh;
  CHECK(quads.positions.at(5).y > quads.positions.at(1).y + 0.3F);
  CHECK(quads.colors.front() == glm::vec4(1));
  CHECK(quads.colors.back() == red);
}

TEST_CASE("Threads that share a typesetter get the same pictures") {
  const Typesetter typesetter;
  const auto set = [&] { return typesetter.set("Café 曲面 Седло سرج", {.width = 5}).parts.at(0); };
  std::future<render::Part> other = std::async(std::launch::async, set);
  CHECK(set().material->base_color_map.texture->levels[0].pixels ==
        other.get().material->base_color_map.texture->levels[0].pixels);
}

TEST_CASE("A card holds its text, and keeps the credit when the rest is cut") {
  const Typesetter typesetter;
  std::string prose;
  for (int i = 0; i < 100; ++i) {
    prose += "Roman copy, marble. ";
  }
  const Card card = placard(typesetter, {"Demosthenes", "After Polyeuktos", "150", prose, "©"},
                            {.max_height = 0.4F});
  CHECK(card.shortened);
  CHECK(card.size.y <= 0.4001F);
  CHECK(box_round(card.parts).size().x == Approx(card.size.x));
  CHECK(box_round(card.parts).size().y == Approx(card.size.y));
  CHECK(card.parts.back().mesh->triangle_count() == 2);
  CHECK(placard(typesetter, {}, {}).parts.empty());
}

TEST_CASE("A panel joins the lines of a paragraph and parts the rest") {
  const Typesetter typesetter;
  const CardStyle style{.width = 2, .backed = false};
  CHECK(text_panel(typesetter, "", "one\r\ntwo", style).size ==
        text_panel(typesetter, "", "one two", style).size);
  CHECK(text_panel(typesetter, "Title", "# Heading\none\n\ntwo", style).parts.size() == 4);
}

TEST_CASE("Every ink can be read on its ground") {
  const Palette palette = palette_of(GENERATE(Theme::light, Theme::dark));
  CHECK(contrast(palette.ink, palette.ground) > 4.5F);
  CHECK(contrast(palette.quiet_ink, palette.ground) > 4.5F);
}

}  // namespace vitrine::exhibits
