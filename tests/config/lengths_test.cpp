#include "config/lengths.hpp"

#include "config/table.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::config {

TEST_CASE("a length is read as catalogues write it") {
  const auto [text, metres] = GENERATE(table<std::string, double>({
      {"44.5 cm", 0.445},
      {"44,5cm", 0.445},
      {"445\u00A0MM", 0.445},
      {"1.2 m.", 1.2},
      {"17 1/2 in.", 0.4445},
      {"17-1/2\"", 0.4445},
      {"17½″", 0.4445},
      {"¾ inch", 0.01905},
      {"5 ft 6 in", 1.6764},
      {"5'6\"", 1.6764},
      {"44.5 cm (17 1/2 in.)", 0.445},
  }));
  INFO(text);
  CHECK(parse_length(text).value_or(0) == Approx(metres));
}

TEST_CASE("what could be more than one length is none") {
  for (const char* text : {"", "cm", "44.5", "1,250 mm", "44 x 39 cm", "171/2 in", "1/0 in",
                           "40-45 cm", "1 m 72", "44 cm (30 in)", "44 cm (framed)", "3 cubits"}) {
    INFO(text);
    CHECK_FALSE(parse_length(text));
  }
}

TEST_CASE("a key takes a length with its unit, or metres") {
  Diagnostics diagnostics;
  const auto table = Table::parse("a = 0.5\nb = '50 cm'\nc = '0.5'\nd = '50 m'", "a", diagnostics);
  REQUIRE(table);
  CHECK((*table)["a"].length({0, 1}) == 0.5);
  CHECK((*table)["b"].length({0, 1}) == 0.5);
  CHECK(diagnostics.report().empty());
  CHECK_FALSE((*table)["c"].length({0, 1}));
  CHECK_FALSE((*table)["d"].length({0, 1}));
  CHECK(diagnostics.count(Severity::error) == 2);
}

}  // namespace vitrine::config
