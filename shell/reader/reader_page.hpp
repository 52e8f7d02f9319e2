#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include "shell/menu/board.hpp"
#include "shell/reader/scrolling_text.hpp"

namespace vitrine::shell {

/// A caption that scrolls, beside a column of buttons. Lengths are in the text sizes of its board.
class ReaderPage {
 public:
  struct Shape {
    float width = 24;
    float greatest_height = 40;
    float text_size = 1;

    bool operator==(const Shape&) const = default;
  };
  struct Contents {
    const exhibits::Caption& caption;
    const std::string& note;
    const std::string& font;
    exhibits::Theme theme = exhibits::Theme::light;
  };

  ReaderPage(const exhibits::Typesetter& typesetter, const Contents& contents, const Shape& shape,
             std::function<void()> close);

  Board& board() const { return *board_; }
  std::string words() const { return text_.words(); }
  float text_size() const { return text_size_; }

  /// How far it can scroll, and how far it has or is about to.
  float overflow() const { return std::max(text_.height() - window_, 0.0F); }
  float scroll() const { return wanted_scroll_; }
  void scroll_to(float offset);
  void scroll_lines(float lines);
  void scroll_pages(float pages);
  /// Whether a pointer has scrolled it since the last call.
  bool take_use() { return std::exchange(used_, false); }

  std::optional<pointers::Hit> pick(const pointers::Ray& ray) const;
  void handle(const pointers::PointerEvent& event);
  /// Where no time passes, the text is at once where it is going.
  void update(double seconds);
  void draw(render::DrawList& list) const;

 private:
  struct Grip {
    pointers::PointerId pointer = 0;
    float height = 0;
    float scroll = 0;
    float gearing = 1;  // the text follows a finger, and runs against its scroll bar
  };

  std::optional<glm::vec2> point_along(const pointers::Ray& ray) const;
  float thumb_length() const;

  exhibits::Theme theme_;
  float text_size_;
  ScrollingText text_;
  float window_ = 0;
  glm::vec2 corner_{0};  // the window's top left
  float track_ = 0;      // the length of the scroll bar
  std::unique_ptr<Board> board_;
  render::Part shadow_;
  float wanted_scroll_ = 0;
  std::optional<float> shown_scroll_;
  std::vector<render::Part> shown_;
  std::optional<Grip> grip_;
  bool used_ = false;
};

}  // namespace vitrine::shell
