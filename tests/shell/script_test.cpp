#include "shell/console/script.hpp"

#include <rapidcheck.h>

#include "shell/console/replay.hpp"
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

TEST_CASE("a replay holds keys for ticks") {
  const std::vector<ReplayStep> steps = parse_replay("w + LEFT+CROUCH 60; NONE 2;");
  REQUIRE(steps.size() == 2);
  CHECK(steps[0].held.has(Key::w));
  CHECK(steps[0].held.has(Key::left));
  CHECK(steps[0].ticks == 60);
  CHECK_FALSE(steps[1].held.has(Key::w));
  for (const char* bad : {"W", "60", "W+ 60", "X 60", "W -1", "W 200000; W 200000"}) {
    CHECK_THROWS_AS(parse_replay(bad), CommandError);
  }
}
