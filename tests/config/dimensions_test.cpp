#include "config/dimensions.hpp"

#include <fmt/format.h>

#include "config/table.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::config {
namespace {

/// In centimetres, with "?" after a measurement that is not sound.
std::string dimensions_in_brief(std::string_view text) {
  constexpr std::array parts{"image ", "", "sheet ", "other ", "surround "};
  std::string brief;
  for (const Measurement& each : parse_dimensions(text)) {
    brief += fmt::format("{}{}", brief.empty() ? "" : "| ", parts.at(static_cast<int>(each.part)));
    for (const auto& [letter, side] : {std::pair('h', each.height),
                                       {'w', each.width},
                                       {'d', each.depth},
                                       {'l', each.length},
                                       {'o', each.diameter}}) {
      brief += side && each.is_sound ? fmt::format("{}{:.4g} ", letter, *side * 100) : "";
    }
    brief += each.is_sound ? "" : "? ";
  }
  return brief.substr(0, brief.size() - 1);
}

TEST_CASE("dimensions are read as museums write them") {
  const auto [text, brief] = GENERATE(table<std::string, std::string>({
      {"44.5 × 39 cm (17.5 × 15.4 in.)", "h44.5 w39"},
      {"17 1/2 x 15 3/8 in. (44.5 x 39.1 cm)", "h44.5 w39.1"},
      {"17 1/2 x 15 3/8\" (44.5 x 39.1 cm)", "h44.5 w39.1"},
      {"17 1/2 x 15 3/8 (44.5 x 39.1 cm)", "h44.5 w39.1"},
      {"17 1/2 x 15 3/8 in.", "h44.45 w39.05"},
      {"17½ × 15⅜ inches", "h44.45 w39.05"},
      {"17-1/2″ X 15-3/8″", "h44.45 w39.05"},
      {"44,5x39cm", "h44.5 w39"},
      {"44.5cmx39cm", "h44.5 w39"},
      {"cm 44,5 x 39", "h44.5 w39"},
      {"44.5 x 39 (cm)", "h44.5 w39"},
      {"ca. 445 × 390 mm", "h44.5 w39"},
      {"1.2 m by 80 cm", "h120 w80"},
      {"44.5 x 39 cm / 17.5 x 15.4 in", "h44.5 w39"},
      {"7 ft. 6 in. x 5' 2\"", "h228.6 w157.5"},
      {"height 45.5 cm × width 41 cm", "h45.5 w41"},
      {"W. 8 cm, H. 12 cm", "h12 w8"},
      {"H. 12, W. 8 cm", "h12 w8"},
      {"H. 4 3/4 in. (12 cm); Diam. 3 1/8 in. (8 cm)", "h12 o8"},
      {"H. 44,5 ; L. 39 cm", "h44.5 l39"},
      {"8 cm wide, 12 cm high", "h12 w8"},
      {"8 w x 12 h cm", "h12 w8"},
      {"8 cm (W) x 12 cm (H)", "h12 w8"},
      {"8 x 12 cm (W x H)", "h12 w8"},
      {"WxHxD: 8 x 12 x 3 cm", "h12 w8 d3"},
      {"Ø 30 cm", "o30"},
      {"60 cm", "h60"},
      {"Overall (confirmed): H. 28 1/2 x W. 20 x D. 10 in., 120 lb. (72.4 x 50.8 x 25.4 cm, 54.4 "
       "kg)",
       "h72.4 w50.8 d25.4"},
      {"Framed: 60 x 50 cm; Image: 40 x 30 cm", "surround h60 w50 | image h40 w30"},
      {"Sheet: 26 x 38 cm\r\nPlate: 20 x 30 cm", "sheet h26 w38 | image h20 w30"},
      {"support: 762 x 1118 mm frame: 1105 x 1458 x 145 mm",
       "h76.2 w111.8 | surround h110.5 w145.8 d14.5"},
      {"60 x 50 cm (framed) 40 x 30 cm (without frame)", "surround h60 w50 | h40 w30"},
      {"60 x 50 cm framed, 40 x 30 cm unframed", "surround h60 w50 | h40 w30"},
      {"40 x 30 cm (framed: 60 x 50 cm)", "h40 w30 | surround h60 w50"},
      {"Framed: 24 x 20 in.; 61 x 51 cm", "surround h60.96 w50.8"},
      {"H. 12 cm; Diam. of foot 3 cm", "h12 | surround o3"},
      {"H. (with base) 30 cm", "other h30"},
  }));
  INFO(text);
  CHECK(dimensions_in_brief(text) == brief);
}

TEST_CASE("dimensions that could mean two things are not guessed at") {
  const std::string text =
      GENERATE("44.5 x 39", "1,250 x 900 mm", "1 250 x 900 mm", "1 m 20 x 80 cm", "10-12 x 8 cm",
               "171/2 x 15 in.", "44.5 x 39 cm (27.5 x 15.4 in.)", "44 cm, 39 cm", "0 x 0 cm",
               "1 x 2 x 3 x 4 cm", "Dimensions variable", "12 min");
  INFO(text);
  CHECK(std::ranges::none_of(parse_dimensions(text), &Measurement::is_sound));
}

TEST_CASE("a pair of lengths takes units") {
  Diagnostics diagnostics;
  const auto table = Table::parse("size = ['150 cm', 2]", "show.toml", diagnostics);
  CHECK(table.value()["size"].length_pair({0, 5}) == glm::dvec2(1.5, 2));
}

}  // namespace
}  // namespace vitrine::config
