#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "shell/menu/board.hpp"

// How the bar's boards look. Lengths are in text sizes.
namespace vitrine::shell {

struct BarKey {
  std::string name;
  std::string label;
  std::function<void()> click;
  bool selected = false;
};

/// What each board is made with. One that replaces another of the same serial has its targets too,
/// so a mark stays on its button.
struct BoardStock {
  const exhibits::Typesetter& typesetter;
  std::uint32_t serial = 0;

  std::unique_ptr<Board> board(glm::vec2 size) const {
    return std::make_unique<Board>(typesetter, size, serial);
  }
};

void add_key(Board& board, const BarKey& key, glm::vec2 left, float width);

struct StripWords {
  std::string heading;
  std::string text;
  std::string subtitle;
  std::vector<BarKey> keys;
  std::optional<BarKey> extra_key;  // comes and goes without moving the others
  bool fills_width = false;
  float foot_height = 0;  // of a space below all that
  std::function<void(Board& board, glm::vec2 top_left)> fill_foot;
};

/// Words beside or above a row of keys, no wider than `room`.
std::unique_ptr<Board> make_strip(const BoardStock& stock, const StripWords& words, float room);

/// One key for each choice, under a heading.
std::unique_ptr<Board> make_chooser(const BoardStock& stock, std::string_view heading,
                                    const std::vector<BarKey>& choices, const BarKey& close);

std::unique_ptr<Board> make_notice(const BoardStock& stock, std::string_view heading,
                                   std::string_view text);

inline constexpr float sheet_margin = 1.2F;
inline constexpr float sheet_heading_room = 4.4F;
/// Along the top of a sheet.
void add_heading(Board& board, const exhibits::Typesetter& typesetter, std::string_view heading,
                 const BarKey& close);

}  // namespace vitrine::shell
