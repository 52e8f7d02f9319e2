#pragma once

#include <deque>

#include "shell/overlay/canvas.hpp"
#include "shell/overlay/line_editor.hpp"

namespace vitrine::shell {

/// The console over the top of the window: a line to type in, under what has been said.
class DropDown {
 public:
  enum class Tone { command, reply, error };

  bool open() const { return open_; }
  void set_open(bool open) { open_ = open; }

  /// What Tab offers, where `type` is not told.
  void complete_with(NextWords next_words) { next_words_ = std::move(next_words); }
  void type(const Keystroke& stroke) { type(stroke, next_words_); }
  void type(const Keystroke& stroke, const NextWords& next_words);
  /// The oldest line that Enter has finished and nobody has taken. Taking it echoes it.
  std::optional<std::string> take_line();
  void print(std::string_view text, Tone tone);
  /// Positive is back in time.
  void scroll(float lines);

  void draw(const exhibits::Typesetter& typesetter, const Screen& screen, render::DrawList& list);

 private:
  struct Line {
    std::string text;
    Tone tone = Tone::reply;
  };

  Canvas log_sheet(const exhibits::Typesetter& typesetter, const Screen& screen) const;
  Canvas prompt_sheet(const exhibits::Typesetter& typesetter, const Screen& screen) const;

  bool open_ = false;
  LineEditor editor_;
  NextWords next_words_ = [](std::string_view) { return std::vector<std::string>(); };
  std::deque<Line> lines_{{"Type help for the commands. Tab completes, and Up recalls."}};
  std::deque<std::string> entered_;
  float scrolled_ = 0;
  Screen made_for_;
  std::optional<Canvas> log_;
  std::optional<Canvas> prompt_;
};

}  // namespace vitrine::shell
