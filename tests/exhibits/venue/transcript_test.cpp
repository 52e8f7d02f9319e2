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

}  // namespace
}  // namespace vitrine::exhibits
