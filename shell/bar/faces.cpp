#include "shell/bar/faces.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "exhibits/text/markdown.hpp"
#include "render/color.hpp"

namespace vitrine::shell {
namespace {

using exhibits::control_height;

constexpr float strip_margin = 0.3F;

exhibits::Palette bar_palette() {
  return exhibits::palette_of(exhibits::Theme::dark);
}

float width_of(const BarKey& key, const exhibits::Typesetter& typesetter) {
  constexpr float narrowest = 4.8F;
  constexpr float widest = 26;
  return std::clamp(exhibits::Button::natural_width(typesetter, key.label, 1) + 0.4F, narrowest,
                    widest);
}

exhibits::TextBlock set_words(const exhibits::Typesetter& typesetter, const StripWords& words,
                              float width) {
  exhibits::RichText text;
  const auto add = [&text](exhibits::RichText more) {
    if (!more.empty() && !more.front().text.empty()) {
      more.front().text.insert(0, text.empty() ? "" : "\n");
      text.insert(text.end(), more.begin(), more.end());
    }
  };
  add(exhibits::rich_line(
      words.heading, {.bold = true, .scale = 0.85F, .color = render::srgb(render::accent_rgb)}));
  add(exhibits::compact_rich_text(words.text));
  add({{words.subtitle, {.italic = !words.text.empty()}}});
  exhibits::TextLayout layout{.size = 1.05F,
                              .color = bar_palette().ink,
                              .width = width,
                              .max_height = 16,
                              .anchor = {0, 0.5F},
                              .line_spacing = 1.28F};
  constexpr int most_large_lines = 5;
  if (typesetter.measure(text, layout).lines > most_large_lines) {
    layout.size = 0.85F;
  }
  return typesetter.set(text, layout);
}

}  // namespace

void add_key(Board& board, const BarKey& key, glm::vec2 left, float width) {
  board.add_button({key.name, key.click, [selected = key.selected] { return selected; }}, key.label,
                   left, width);
}

std::unique_ptr<Board> make_strip(const BoardStock& stock, const StripWords& words, float room) {
  constexpr float text_margin = 1;
  constexpr float narrowest_text = 26;
  std::vector<float> widths;
  widths.reserve(words.keys.size());
  for (const BarKey& key : words.keys) {
    widths.push_back(width_of(key, stock.typesetter));
  }
  const float extra = words.extra_key ? width_of(*words.extra_key, stock.typesetter) : 0;
  const float wanted = std::accumulate(widths.begin(), widths.end(), extra);
  const bool has_words = !words.heading.empty();
  const float width = words.fills_width ? room : std::min(room, wanted + 2 * strip_margin);
  const float inside = width - 2 * strip_margin;
  const bool beside = has_words && inside - wanted - 2 * text_margin >= narrowest_text;
  const float row = beside ? wanted : inside;

  exhibits::TextBlock text;
  float text_height = 0;
  if (has_words) {
    text = set_words(stock.typesetter, words, width - (beside ? row : 0) - 2 * text_margin);
    text_height = text.extent.size.y + 0.5F;
  }
  const float height =
      (beside ? std::max(text_height, control_height) : text_height + control_height) +
      2 * strip_margin;
  std::unique_ptr<Board> board = stock.board({width, height + words.foot_height});
  const float middle = words.foot_height / 2;
  board->add_block(text, {text_margin - width / 2,
                          middle + (beside ? 0 : height / 2 - strip_margin - text_height / 2)});

  const float stretch = row / wanted;
  // Keys that are not beside the words go under the foot, which belongs with those.
  const glm::vec2 first(inside / 2 - row,
                        (beside ? middle : -middle) + strip_margin + (control_height - height) / 2);
  glm::vec2 left = first + glm::vec2(extra * stretch, 0);
  for (std::size_t index = 0; index < widths.size(); ++index) {
    add_key(*board, words.keys[index], left, widths[index] * stretch);
    left.x += widths[index] * stretch;
  }
  if (words.extra_key) {
    add_key(*board, *words.extra_key, first, extra * stretch);
  }
  if (words.fill_foot) {
    words.fill_foot(
        *board, {-width / 2, middle - height / 2 + strip_margin + (beside ? 0 : control_height)});
  }
  return board;
}

void add_heading(Board& board, const exhibits::Typesetter& typesetter, std::string_view heading,
                 const BarKey& close) {
  const glm::vec2 corner = board.size() / 2.0F - glm::vec2(sheet_margin, sheet_heading_room / 2);
  const float close_width = width_of(close, typesetter);
  const exhibits::TextLayout layout{.size = 1.6F,
                                    .color = bar_palette().ink,
                                    .width = 2 * corner.x - close_width - 1,
                                    .max_height = 2.4F,
                                    .anchor = {0, 0.5F}};
  board.add_block(typesetter.set(heading, layout, {.face = exhibits::Typeface::serif}),
                  {-corner.x, corner.y});
  add_key(board, close, {corner.x - close_width, corner.y}, close_width);
}

std::unique_ptr<Board> make_chooser(const BoardStock& stock, std::string_view heading,
                                    const std::vector<BarKey>& choices, const BarKey& close) {
  constexpr std::size_t deepest = 8;
  const std::size_t columns = std::max<std::size_t>((choices.size() + deepest - 1) / deepest, 1);
  const std::size_t depth = (choices.size() + columns - 1) / columns;
  float column = columns == 1 ? 18 : 12;
  for (const BarKey& choice : choices) {
    column = std::max(column, width_of(choice, stock.typesetter));
  }
  const glm::vec2 size(
      static_cast<float>(columns) * column + 2 * sheet_margin,
      sheet_heading_room + static_cast<float>(depth) * control_height + sheet_margin);
  std::unique_ptr<Board> board = stock.board(size);
  const glm::vec2 first(sheet_margin - size.x / 2,
                        size.y / 2 - sheet_heading_room - control_height / 2);
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const glm::vec2 cell(index / depth, index % depth);
    add_key(*board, choices[index], first + cell * glm::vec2(column, -control_height), column);
  }
  add_heading(*board, stock.typesetter, heading, close);
  return board;
}

std::unique_ptr<Board> make_notice(const BoardStock& stock, std::string_view heading,
                                   std::string_view text) {
  const exhibits::RichText words{
      {std::string(heading) + '\n', {.face = exhibits::Typeface::serif, .scale = 1.6F}},
      {std::string(text), {.tabular_figures = true}}};
  const exhibits::TextBlock block = stock.typesetter.set(words, {.size = 1.3F,
                                                                 .color = bar_palette().ink,
                                                                 .width = 25,
                                                                 .align = exhibits::Align::centre,
                                                                 .anchor = {0.5F, 0.5F},
                                                                 .line_spacing = 1.6F});
  std::unique_ptr<Board> board = stock.board(block.extent.size + 3.0F);
  board->add_block(block, {0, 0});
  return board;
}

}  // namespace vitrine::shell
