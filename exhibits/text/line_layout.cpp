#include "exhibits/text/line_layout.hpp"

#include <algorithm>
#include <limits>
#include <span>

#include "exhibits/text/words.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float capital_height = 0.72F;

/// Lengths are in ems.
struct TextLine {
  std::vector<ShapedGlyph> glyphs;
  bool right_to_left = false;
  bool centred = false;

  float width() const {
    float sum = 0;
    for (const ShapedGlyph& glyph : glyphs) {
      sum += glyph.advance;
    }
    return sum;
  }

  float scale() const {
    float largest = glyphs.empty() ? 1 : 0;
    for (const ShapedGlyph& glyph : glyphs) {
      largest = std::max(largest, glyph.style->scale);
    }
    return largest;
  }

  /// The room that it takes over its baseline, and under it. A tall formula needs more than words.
  glm::vec2 reach(float line_spacing) const {
    const float clearance = centred ? 0.3F : 0.1F;
    glm::vec2 most = scale() * (line_spacing + glm::vec2(capital_height, -capital_height)) / 2.0F;
    for (const ShapedGlyph& glyph : glyphs) {
      if (glyph.ascent > 0) {
        most = glm::max(most, glm::vec2(glyph.ascent, glyph.descent) + clearance);
      }
    }
    return most;
  }

  float height(float line_spacing) const {
    const glm::vec2 both = reach(line_spacing);
    return both.x + both.y;
  }

  void drop_trailing_spaces() {
    while (!glyphs.empty() && glyphs.back().is_space) {
      glyphs.pop_back();
    }
  }
};

/// How many glyphs go on the first line. A word that is wider than the line breaks between letters.
std::size_t glyphs_that_fit(std::span<const ShapedGlyph> glyphs, const std::vector<bool>& allowed,
                            float width) {
  std::size_t last_equation = 0;
  std::size_t last_word = 0;
  std::size_t last_letter = 0;
  float pen = 0;
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    if (i > 0 && glyphs[i].cluster != glyphs[i - 1].cluster) {
      last_letter = i;
      last_word = allowed[glyphs[i].cluster] ? i : last_word;
      last_equation = last_word == i ? 0 : last_equation;
    } else if (i > 0 && glyphs[i].starts_piece) {
      last_word = last_letter = i;
      last_equation = glyphs[i].follows_wide_space && pen > width / 3 ? i : last_equation;
    }
    pen += glyphs[i].advance;
    if (pen > width && !glyphs[i].is_space && last_letter > 0) {
      last_word = last_equation > 0 ? last_equation : last_word;
      return last_word > 0 ? last_word : last_letter;
    }
  }
  return glyphs.size();
}

void wrap_paragraph(const Paragraph& paragraph, const FontLibrary& fonts, float width,
                    std::vector<TextLine>& lines) {
  ShapedParagraph shaped = shape(paragraph, fonts);
  TextLine whole{std::move(shaped.glyphs), shaped.right_to_left, paragraph.displayed};
  if (whole.width() <= width) {
    lines.push_back(std::move(whole));
    return;
  }
  const std::vector<bool> allowed = break_opportunities(paragraph.characters);
  for (std::span<const ShapedGlyph> rest = whole.glyphs; !rest.empty();) {
    const auto taken = rest.first(glyphs_that_fit(rest, allowed, width));
    lines.push_back({{taken.begin(), taken.end()}, whole.right_to_left, whole.centred});
    lines.back().drop_trailing_spaces();
    rest = rest.subspan(taken.size());
  }
}

void end_with_ellipsis(TextLine& line, const TextStyle& style, const FontLibrary& fonts,
                       float width) {
  TextLine ellipsis{shape({U"…", {&style}}, fonts).glyphs};
  while (!line.glyphs.empty() && line.width() + ellipsis.width() > width) {
    const std::size_t cluster = line.glyphs.back().cluster;
    std::erase_if(line.glyphs, [&](const ShapedGlyph& glyph) { return glyph.cluster == cluster; });
  }
  line.drop_trailing_spaces();
  for (ShapedGlyph& glyph : ellipsis.glyphs) {
    glyph.level = line.right_to_left ? 1 : 0;
    line.glyphs.push_back(glyph);
  }
}

/// Rule L2 of the Unicode bidirectional algorithm.
void reorder_for_display(std::vector<ShapedGlyph>& glyphs) {
  const auto deepest = std::ranges::max_element(glyphs, {}, &ShapedGlyph::level);
  for (int level = deepest == glyphs.end() ? 0 : deepest->level; level > 0; --level) {
    const auto within = [level](const ShapedGlyph& glyph) { return glyph.level >= level; };
    for (auto end = glyphs.begin(); end != glyphs.end();) {
      const auto begin = std::find_if(end, glyphs.end(), within);
      end = std::find_if_not(begin, glyphs.end(), within);
      std::reverse(begin, end);
    }
  }
}

/// The part of a line's spare room that lies to its left.
float share_on_left(Align align, bool right_to_left) {
  if (align == Align::centre) {
    return 0.5F;
  }
  return (align == Align::end) == right_to_left ? 0 : 1;
}

}  // namespace

PlacedText lay_out_lines(const std::vector<Paragraph>& paragraphs, const TextLayout& layout,
                         const FontLibrary& fonts) {
  constexpr float unlimited = std::numeric_limits<float>::infinity();
  constexpr float rounding = 1e-4F;  // text fits the extent that was measured for it
  const float width = layout.width > 0 ? layout.width / layout.size + rounding : unlimited;
  const float height =
      layout.max_height > 0 ? layout.max_height / layout.size + rounding : unlimited;
  std::vector<TextLine> lines;
  for (const Paragraph& paragraph : paragraphs) {
    wrap_paragraph(paragraph, fonts, width, lines);
  }

  PlacedText placed;
  TextExtent& extent = placed.extent;
  float used = 0;
  std::size_t kept = 0;
  while (kept < lines.size() &&
         (kept == 0 || used + lines[kept].height(layout.line_spacing) <= height)) {
    used += lines[kept++].height(layout.line_spacing);
  }
  extent.shortened = kept < lines.size();
  lines.resize(kept);
  const TextStyle plain;
  if (extent.shortened) {
    TextLine& last = lines.back();
    end_with_ellipsis(last, last.glyphs.empty() ? plain : *last.glyphs.back().style, fonts, width);
  }
  for (const TextLine& line : lines) {
    extent.longest_line = std::max(extent.longest_line, line.width() * layout.size);
  }
  extent.lines = static_cast<int>(kept);
  extent.size = {layout.width > 0 ? layout.width : extent.longest_line, used * layout.size};

  glm::vec2 corner = extent.size * layout.anchor * glm::vec2(-1, 1);
  for (TextLine& line : lines) {
    reorder_for_display(line.glyphs);
    const glm::vec2 reach = line.reach(layout.line_spacing) * layout.size;
    const Align align = line.centred ? Align::centre : layout.align;
    const float spare = extent.size.x - line.width() * layout.size;
    glm::vec2 pen = corner + glm::vec2(spare * share_on_left(align, line.right_to_left), -reach.x);
    for (const ShapedGlyph& glyph : line.glyphs) {
      placed.glyphs.push_back({glyph.font, glyph.index, pen + glyph.offset * layout.size,
                               glyph.size * layout.size, glyph.style->color.value_or(layout.color),
                               glyph.stretch});
      pen.x += glyph.advance * layout.size;
    }
    corner.y -= reach.x + reach.y;
  }
  return placed;
}

}  // namespace vitrine::exhibits
