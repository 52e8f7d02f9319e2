#include "shell/editor/text_box.hpp"

#include "tests/support/catch.hpp"

namespace vitrine::shell {
namespace {

Keystroke with_ctrl(char letter) {
  return {.key = static_cast<Key>(4), .command = letter};
}

TEST_CASE("a text box takes typing, selections, pastes of any line ends, and Ctrl+Z") {
  const exhibits::Typesetter typesetter;
  TextBox title(typesetter, "Old", 12, 1);
  title.type({.text = "Müh\r\nle"});
  CHECK(title.text() == "Müh  le");

  TextBox text(typesetter, "one", 12, 4);
  text.type({.text = "\r\ntwo\rπ$"});
  text.type({Key::enter});
  CHECK(text.text() == "one\ntwo\nπ$\n");
  text.type({Key::up});
  text.type({.key = Key::end, .shift = true});
  text.type(with_ctrl('x'));
  CHECK(text.take_copied() == "π$");
  text.point_at({-6, 2}, false);
  text.point_at({6, 2}, true);
  text.type({.text = "1"});
  CHECK(text.text() == "1\ntwo\n\n");
  text.type(with_ctrl('z'));
  CHECK(text.text() == "one");
}

TEST_CASE("lines of any script keep to their width, and a click finds the caret's place") {
  const exhibits::Typesetter typesetter;
  const std::string piece =
      GENERATE("a mill for $5 and $x^2$ \\(y\\) ", "טחנה ישנה ", "古老的磨坊");
  std::string text;
  for (int times = 0; times < 6; ++times) {
    text += piece;
  }
  TextLines lines(typesetter);
  lines.wrap(text, 10);
  REQUIRE(lines.lines().size() > 2);
  std::size_t reached = 0;
  for (const TextLines::Line& line : lines.lines()) {
    CHECK(std::exchange(reached, line.end) == line.begin);
    CHECK(std::abs(lines.x_of(line, line.end) - lines.x_of(line, line.begin)) < 10.2F);
    for (std::size_t byte = line.begin; byte < line.end; ++byte) {
      const std::size_t start = exhibits::start_of_character(text, byte);
      CHECK(lines.byte_at(line, lines.x_of(line, start)) == start);
    }
  }
  CHECK(reached == text.size());
  CHECK(lines.x_of(lines.lines().front(), 0) == (piece.starts_with("ט") ? 10 : 0));
}

}  // namespace
}  // namespace vitrine::shell
