#include "shell/overlay/line_editor.hpp"

#include "tests/support/catch.hpp"

using namespace vitrine::shell;

namespace {

struct Typist {
  LineEditor editor;

  static std::vector<std::string> next_words(std::string_view typed) {
    if (typed.find("goto") != std::string_view::npos) {
      return {"café", "cafè", "\"old mill\""};
    }
    return {"goto", "status", "stats"};
  }
  void type(std::string text) { editor.take({.text = std::move(text)}, next_words); }
  std::optional<std::string> press(Key key) { return editor.take({.key = key}, next_words); }
};

}  // namespace

TEST_CASE_METHOD(Typist, "editing moves by whole characters") {
  type("aπ曲");
  press(Key::left);
  press(Key::backspace);
  type("b");
  CHECK(editor.text() == "ab曲");
  press(Key::erase);
  press(Key::erase);
  press(Key::home);
  press(Key::backspace);
  CHECK(press(Key::enter) == "ab");
  CHECK_FALSE(press(Key::enter));
}

TEST_CASE_METHOD(Typist, "history skips repeats and keeps the draft") {
  for (const char* line : {"one", "two", "two"}) {
    type(line);
    press(Key::enter);
  }
  type("draft");
  press(Key::up);
  press(Key::up);
  CHECK(editor.text() == "one");
  press(Key::up);
  press(Key::down);
  press(Key::down);
  CHECK(editor.text() == "draft");
}

TEST_CASE_METHOD(Typist, "Tab completes as far as the choices agree") {
  type("S");
  press(Key::tab);
  CHECK(editor.text() == "stat");
  CHECK(editor.choices() == std::vector<std::string>{"stats", "status"});
  type("s; g");
  press(Key::tab);
  type("c");
  press(Key::tab);
  CHECK(editor.text() == "stats; goto caf");
  type("é; goto o");
  press(Key::tab);
  CHECK(editor.text() == "stats; goto café; goto \"old mill\" ");
}

TEST_CASE_METHOD(Typist, "pasted lines become commands") {
  type("status\r\nquit");
  CHECK(editor.text() == "status ;quit");
}
