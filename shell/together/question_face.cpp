#include "shell/together/question_face.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "exhibits/widgets/plate.hpp"

namespace vitrine::shell {

void add_choice_keys(StripWords& words, std::vector<BarKey> keys, float room,
                     const exhibits::Typesetter& typesetter) {
  constexpr float margin = 0.3F;
  const float inside = room - 2 * margin;
  float widest = 8;
  for (const BarKey& key : keys) {
    widest = std::max(widest, exhibits::Button::natural_width(typesetter, key.label, 1));
  }
  // Long labels take two lines rather than make the strip tall.
  const std::size_t most_across =
      std::max<std::size_t>(static_cast<std::size_t>(inside / widest), keys.size() > 3 ? 2 : 1);
  const std::size_t rows = (keys.size() + most_across - 1) / most_across;
  const std::size_t across = (keys.size() + rows - 1) / rows;
  words.foot_height = static_cast<float>(rows) * exhibits::control_height;
  words.fill_foot = [keys = std::move(keys), across, inside](Board& board, glm::vec2 corner) {
    const glm::vec2 cell(inside / static_cast<float>(across), -exhibits::control_height);
    for (std::size_t index = 0; index < keys.size(); ++index) {
      const glm::vec2 place(index % across, index / across);
      add_key(board, keys[index], corner + glm::vec2(margin, cell.y / 2) + place * cell, cell.x);
    }
  };
}

void add_result_bars(StripWords& words, const Question& question, float room,
                     const exhibits::Typesetter& typesetter) {
  constexpr float margin = 1;
  constexpr float figures_room = 7;
  const float pitch = question.choices.size() > 6 ? 1.4F : 1.9F;
  const float size = pitch / 1.7F;
  float labels_room = 0;
  for (const std::string& choice : question.choices) {
    labels_room =
        std::max(labels_room, typesetter.measure(choice, {.size = size}, {.bold = true}).size.x);
  }
  labels_room = std::min(labels_room + 0.2F, room / 2);
  const float track = room - 3 * margin - labels_room - figures_room;
  const auto all = std::accumulate(question.counts.begin(), question.counts.end(), std::size_t{0});
  words.foot_height = static_cast<float>(question.choices.size()) * pitch + 0.4F;
  words.fill_foot = [=, &typesetter](Board& board, glm::vec2 corner) {
    const exhibits::Palette palette = exhibits::palette_of(exhibits::Theme::dark);
    glm::vec2 at = corner + glm::vec2(margin, -pitch / 2);
    const auto add_bar = [&](float length, float lift, const glm::vec4& color) {
      board.add_part(exhibits::plate({at.x + labels_room + margin + length / 2, at.y, lift},
                                     {length, 0.6F * pitch}, std::min(0.2F, length / 2), color));
    };
    for (std::size_t index = 0; index < question.choices.size(); ++index, at.y -= pitch) {
      const std::size_t count = index < question.counts.size() ? question.counts[index] : 0;
      const float share =
          static_cast<float>(count) / static_cast<float>(std::max<std::size_t>(all, 1));
      const exhibits::TextStyle style{.bold = question.own_choice == index + 1,
                                      .tabular_figures = true};
      exhibits::TextLayout layout{.size = size,
                                  .color = palette.ink,
                                  .width = labels_room,
                                  .max_height = pitch,
                                  .anchor = {0, 0.5F}};
      board.add_block(typesetter.set(question.choices[index], layout, style), at);
      add_bar(track, 0.03F, glm::mix(palette.ground, palette.rule, 0.5F));
      if (count > 0) {
        add_bar(track * share, 0.08F, render::srgb(render::accent_rgb));
      }
      layout.width = 0;
      layout.anchor.x = 1;
      board.add_block(
          typesetter.set(fmt::format("{}  ·  {}%", count, std::lround(100 * share)), layout, style),
          {corner.x + room - margin, at.y});
    }
  };
}

}  // namespace vitrine::shell
