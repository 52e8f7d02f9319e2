#include "exhibits/kinds/media/control_board.hpp"

#include <algorithm>

#include "exhibits/scene/framing.hpp"
#include "exhibits/widgets/plate.hpp"

namespace vitrine::exhibits {
namespace {

// In text sizes.
constexpr float row_height = control_height + 0.4F;
constexpr float subtitle_room = 4;
constexpr float narrowest_board = 21;

}  // namespace

float ControlBoard::Layout::text_size() const {
  // A visitor stands back even from a small piece.
  const float least = std::clamp(0.042F * std::max(piece.x, piece.y), 0.012F, 0.021F);
  return std::max({least, piece.x / 40, piece.y / 28});
}

glm::vec2 ControlBoard::Layout::size(float text_scale) const {
  const float em = text_size() * text_scale;
  return {std::max(piece.x, narrowest_board * em),
          (row_height + (has_subtitles ? subtitle_room : 0)) * em};
}

ControlBoard::ControlBoard(Site& site, const Layout& layout, const render::Box& room,
                           float text_scale)
    : site_(site),
      text_scale_(text_scale),
      text_size_(layout.text_size() * text_scale),
      width_(layout.size(text_scale).x),
      node_(site.tree.spawn(
          site.root, {.transform = moved_to({0, room.max.y, room.max.z}), .touch = Touch::block})) {
  const float height = layout.size(text_scale).y;
  const float row = row_height * text_size_;
  site.controls = {{-width_ / 2, room.max.y - height, 0}, {width_ / 2, room.max.y, room.max.z}};
  row_ =
      site.tree.spawn(node_, {.transform = moved_to({0, row / 2 - height, 0}),
                              .parts = {plate({0, 0, -0.03F * text_size_}, {width_, row},
                                              0.6F * text_size_, palette_of(Theme::dark).ground)}});
  subtitle_ = site.tree.spawn(node_, {.touch = Touch::none});
}

void ControlBoard::show_subtitle(const std::string& words) {
  if (words == words_) {
    return;
  }
  words_ = words;
  std::vector<render::Part>& parts = site_.tree[subtitle_].parts;
  parts.clear();
  if (words.empty()) {
    return;
  }
  const Palette palette = palette_of(Theme::dark);
  const glm::vec2 margin = glm::vec2(0.7F, 0.25F) * text_size_;
  TextLayout layout{.size = 1.15F * text_size_,
                    .color = palette.ink,
                    .width = width_ - 2 * margin.x,
                    .max_height = (subtitle_room - 0.4F) * text_size_ - 2 * margin.y,
                    .align = Align::centre,
                    .anchor = {0.5F, 0},
                    .line_spacing = 1.25F};
  while (site_.typesetter.measure(words, layout).shortened && layout.size > text_size_ / 2) {
    layout.size *= 0.9F;
  }
  const TextBlock text = site_.typesetter.set(words, layout);
  const glm::vec2 size = glm::vec2(text.extent.longest_line, text.extent.size.y) + 2.0F * margin;
  parts.push_back(
      plate({0, -size.y / 2, -0.03F * text_size_}, size, 0.35F * text_size_, palette.ground));
  append_text(parts, text, {0, -margin.y, 0});
}

}  // namespace vitrine::exhibits
