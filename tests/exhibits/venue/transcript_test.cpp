#include "exhibits/signs/transcript.hpp"

#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

TEST_CASE("prose is shown a sentence at a time, in step with the sound") {
  const Transcript transcript(
      "This head was found in a well.\n  Its nose was restored much later.");
  CHECK(transcript.phrase_at(1, 10) == "This head was found in a well.");
  CHECK(transcript.phrase_at(9, 10) == "Its nose was restored much later.");
  CHECK(transcript.phrase_at(10, 10).empty());
}

TEST_CASE("prose without spaces is never cut within a character") {
  std::string prose;
  for (int count = 0; count < 80; ++count) {
    prose += "曲";
  }
  CHECK(Transcript(prose).phrase_at(0, 1) == prose.substr(0, 99));
}

TEST_CASE("subtitle files keep their own times") {
  const Transcript transcript(
      GENERATE("WEBVTT\n\n00:01.000 --> 01:02.500 line:0\n<v Guide>One\ntwo\n\nNOTE no\n",
               "1\n00:00:01,000 --> 00:01:02,500\nOne\n<i>two</i>\n\n2\n"));
  CHECK(transcript.phrase_at(0.5, 99).empty());
  CHECK(transcript.phrase_at(62.4, 99) == "One two");
  CHECK(transcript.phrase_at(62.6, 99).empty());
}

TEST_CASE("subtitles are read as editors and people really write them") {
  const Transcript transcript(
      "1\n00:00:01:000 --> 00:00:04,000\tX1:0\n{\\an8}If a < 3 and b > 2,\n\nit&#39;s "
      "&quot;so&#x22;\n"
      "2\n00:00:03,000 --> 00:00:05,000\nIn\n1888\n");
  CHECK(transcript.problems().empty());
  CHECK(transcript.phrase_at(2, 9) == "If a < 3 and b > 2, it's \"so\"");
  CHECK(transcript.phrase_at(3.5, 9) == "If a < 3 and b > 2, it's \"so\" In 1888");
}

TEST_CASE("words that will never be shown are named by their line") {
  const auto [start, line] = GENERATE(
      table<std::string, std::string>({{"1\n00:00:0l,000 --> 00:00:02,000\nLost", "line 2"},
                                       {"1\n00:00:01,000 -> 00:00:02,000\nLost", "line 2"},
                                       {"00:02.000 --> 00:01.000\nLost", "line 1"},
                                       {"WEBVTT\n\nLost", "line 3"}}));
  const Transcript transcript(start + "\n\n00:03.000 --> 00:04.000\nKept");
  REQUIRE(transcript.problems().size() == 1);
  CHECK(transcript.problems()[0].starts_with(line));
  CHECK(transcript.phrase_at(3, 9) == "Kept");
  CHECK(Transcript("Clay --> pot.\n\nAt 10:30 it is fired.").problems().empty());
}

}  // namespace
}  // namespace vitrine::exhibits
