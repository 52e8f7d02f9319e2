#include "exhibits/assets/sheets/number_formats.hpp"

#include "exhibits/assets/sheets/sheet.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

TEST_CASE("a number reads as the spreadsheet displays it") {
  const auto [value, format, shown] = GENERATE(table<double, std::string, std::string>({
      {1952.3000000000002, "General", "1952.3"},
      {1952.3, "0.00", "1952.30"},
      {1952.3, "@", "1952.3"},
      {1.005, "0.00", "1.01"},
      {2.5, "0", "3"},
      {0.5, "#.0#", ".5"},
      {7, "000", "007"},
      {195230, R"(0000\.00)", "1952.30"},
      {12, R"("P."0000)", "P.0012"},
      {1234567.891, "#,##0.00", "1,234,567.89"},
      {-3, "0.0;[Red](0.0)", "(3.0)"},
      {-3, "0.0", "-3.0"},
      {44.5, R"(0.0\ "cm")", "44.5 cm"},
      {44.5, R"(General" cm")", "44.5 cm"},
      {0.25, "0%", "25%"},
      {17.5, R"(# ?/?" in")", "17 1/2 in"},
      {15.375, R"(# ??/??)", "15 3/8"},
      {19067, "yyyy-mm-dd", "1952-03-14"},
      {19067, R"([$-809]d\ mmmm\ yyyy;@)", "14 March 1952"},
      {19067, "DD/MM/YY", "14/03/52"},
      {19067.75, "ddd d mmm h:mm AM/PM", "Fri 14 Mar 6:00 PM"},
      {1, "yyyy-mm-dd", "1900-01-01"},
      {-4381, "yyyy-mm-dd", "1888-01-01"},
      {1e300, "yyyy", "1e+300"},
  }));
  INFO(format);
  CHECK(displayed_number(value, format) == shown);
}

TEST_CASE("a Mac's workbook may count its days from 1904") {
  CHECK(displayed_number(17605, built_in_number_format(14), true) == "1952-03-14");
}

TEST_CASE("italic and bold runs become Markdown where it can mark them") {
  const auto markdown = [](const std::vector<StyledRun>& runs) {
    return joined_runs(runs).markdown;
  };
  CHECK(markdown({{"After"}, {" The ", true}, {"Mill ", true}, {"of 1888"}}) ==
        "After *The Mill* of 1888");
  CHECK(markdown({{"One\nTwo", false, true}, {" 5*"}}) == "**One**\n**Two** 5\\*");
  CHECK(markdown({{"l’"}, {"Été", true}}) == "l’*Été*");
  CHECK(markdown({{"é"}, {"té", true}}).empty());
  CHECK(joined_runs({{" 1952."}, {"3 ", true}}).plain == "1952.3");
}

}  // namespace
}  // namespace vitrine::exhibits
