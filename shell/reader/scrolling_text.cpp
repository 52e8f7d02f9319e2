#include "shell/reader/scrolling_text.hpp"

#include <algorithm>

#include "exhibits/scene/framing.hpp"
#include "exhibits/widgets/plate.hpp"

namespace vitrine::shell {
namespace {

/// The glyphs' quads, cut to the heights from `low` to `high`.
render::Mesh glyphs_between(const render::Mesh& glyphs, float low, float high) {
  render::Mesh kept;
  for (std::size_t first = 0; first + 3 < glyphs.positions.size(); first += 4) {
    const float top = glyphs.positions[first].y;
    const float foot = glyphs.positions[first + 1].y;
    if (top <= low || foot >= high || top == foot) {
      continue;
    }
    const auto base = static_cast<std::uint32_t>(kept.positions.size());
    for (std::size_t corner = first; corner < first + 4; ++corner) {
      const float y = std::clamp(glyphs.positions[corner].y, low, high);
      const float v =
          glm::mix(glyphs.uvs[first].y, glyphs.uvs[first + 1].y, (top - y) / (top - foot));
      kept.positions.emplace_back(glyphs.positions[corner].x, y, 0);
      kept.uvs.emplace_back(glyphs.uvs[corner].x, v);
      kept.colors.push_back(glyphs.colors[corner]);
    }
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
      kept.indices.push_back(base + corner);
    }
  }
  return kept;
}

}  // namespace

ScrollingText::ScrollingText(const exhibits::Typesetter& typesetter,
                             const exhibits::CardStyle& style)
    : setter_(typesetter, style), style_(style) {}

void ScrollingText::add(std::vector<exhibits::Passage> passages, float gap) {
  for (exhibits::Passage& passage : passages) {
    const float above = &passage == passages.data() ? gap : passage.gap_above;
    Placed& placed = placed_.emplace_back(Placed{setter_.with_words_whole(std::move(passage))});
    placed.top = height_ > 0 ? height_ + above * style_.text_size : 0;
    placed.height = setter_.height_of(placed.passage);
    height_ = placed.top + placed.height;
  }
}

void ScrollingText::add_rule() {
  height_ += 0.8F * style_.text_size;
  rules_.push_back(height_);
}

std::string ScrollingText::words() const {
  std::string all;
  for (const Placed& placed : placed_) {
    const std::string& marker = placed.passage.marker;
    all += all.empty() ? "" : "\n";
    all += marker.empty() ? "" : marker + " ";
    all += exhibits::plain_text(placed.passage);
  }
  return all;
}

std::vector<render::Part> ScrollingText::window_on(float top, float window) {
  const float overhang = style_.text_size;  // of accents and tails
  std::vector<render::Part> parts;
  for (Placed& placed : placed_) {
    const float high = placed.top - top;  // the window's edges, in the passage's own space
    const float low = high - window;
    if (low > overhang || high < -placed.height - overhang) {
      placed.parts.clear();
      continue;
    }
    if (placed.parts.empty()) {
      placed.parts = setter_.set(placed.passage).parts;
    }
    for (render::Part part : placed.parts) {
      if (high < overhang || low > -placed.height - overhang) {
        part.mesh = render::share(glyphs_between(*part.mesh, low, high));
      }
      part.transform = exhibits::moved_to({0, -high, 0}) * part.transform;
      if (!part.mesh->indices.empty()) {
        parts.push_back(std::move(part));
      }
    }
  }
  for (const float rule : rules_) {
    if (rule > top && rule < top + window) {
      parts.push_back(exhibits::plate({style_.width / 2, top - rule, 0.03F}, {style_.width, 0.08F},
                                      0, exhibits::palette_of(style_.theme).rule));
    }
  }
  return parts;
}

}  // namespace vitrine::shell
