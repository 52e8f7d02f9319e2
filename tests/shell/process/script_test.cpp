#include "shell/process/script.hpp"

#include <rapidcheck.h>

#include "tests/support/catch.hpp"

using namespace vitrine::shell;

TEST_CASE("a script splits at semicolons and line ends, but not inside quotes") {
  CHECK(split_commands("a; b 1 ;; c\r\nd") == Words{"a", "b 1", "c", "d"});
  CHECK(split_commands("sim replay \"W 6; S 3\"; status") ==
        Words{"sim replay \"W 6; S 3\"", "status"});
  CHECK(split_commands("screenshot Ann's.png; quit") == Words{"screenshot Ann's.png", "quit"});
  CHECK(split_commands("\xEF\xBB\xBFstatus") == Words{"status"});
  CHECK(split_commands(" ;\t; ").empty());
}

TEST_CASE("words keep their backslashes and lose their quotes") {
  CHECK(split_words(R"(eval "\frac{x}{2} + 1"  x=1)") ==
        Words{"eval", R"(\frac{x}{2} + 1)", "x=1"});
  CHECK(split_words("goto 'a \"b\"' ''") == Words{"goto", "a \"b\"", ""});
  CHECK_THROWS_AS(split_words("goto \"bust"), CommandError);
}

TEST_CASE("a quoted word reads back as itself") {
  CHECK(rc::check([] {
    const auto word = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("a ;'\\")));
    const Words commands = split_commands("goto " + quote_word(word) + "; quit");
    RC_ASSERT(commands.size() == 2U);
    RC_ASSERT(split_words(commands[0]) == (Words{"goto", word}));
  }));
}

TEST_CASE("numbers are whole words within their bounds") {
  CHECK(read_number("−1.5", "X", -2, 2) == -1.5);
  for (const char* bad : {"", "1x", "1,5", "nan", "inf", "3"}) {
    CHECK_THROWS_AS(read_number(bad, "X", -2, 2), CommandError);
  }
  CHECK_THROWS_AS(read_count("1.5", "N", 0, 9), CommandError);
}
