#include "config/table.hpp"

#include "tests/support/catch.hpp"

namespace vitrine::config {
namespace {

struct Reading {
  Diagnostics diagnostics;

  Table parse(std::string_view toml) {
    return Table::parse(toml, "show/a.toml", diagnostics).value();
  }
  void check_says(std::initializer_list<std::string_view> parts) const {
    INFO(diagnostics.report());
    REQUIRE(diagnostics.all().size() == parts.size());
    auto found = diagnostics.all().begin();
    for (const std::string_view part : parts) {
      CHECK(to_string(*found++).find(part) != std::string::npos);
    }
  }
};

}  // namespace

TEST_CASE_METHOD(Reading, "values are read whatever their keys' case") {
  const Table table = parse(R"(Mode = "FPS"
size = [12, 8.5]
dates = ["é", 150, 1.50, 1889-06-18] # note
file = 'models\a\pot.gltf'
[[Exhibit]]
count = 3
[[Exhibit]]
on = true
)");
  CHECK(table["mode"].choice({"orbit", "fps"}) == "fps");
  CHECK(table["size"].pair() == glm::dvec2(12, 8.5));
  CHECK(table["dates"].list()[1].as_text() == "150");
  CHECK(table["dates"].list()[2].as_text() == "1.50");
  CHECK(table["dates"].list()[3].as_text() == "1889-06-18");
  CHECK(table["file"].path() == "show/models/a/pot.gltf");
  CHECK(table["exhibit"].tables().at(0)["count"].integer() == 3);
  CHECK(table["exhibit"].tables().at(1)["on"].boolean() == true);
  CHECK_FALSE(table["floor"].table()["size"].pair());
  CHECK(table.keys() == std::vector<std::string>{"Mode", "size", "dates", "file", "Exhibit"});
  table.report_unused();
  check_says({});
}

TEST_CASE_METHOD(Reading, "every problem is reported in one run, at its place") {
  const Table table = parse(R"(a = nan
b = 99
c = [1,5, 2,5]
d = 0,6
e = "scans\bust.glb"
f = "\frac{x}{2}"
g = 2.5
[[exhibit]]
tilte = "x"
)");
  CHECK_FALSE(table["a"].number());
  CHECK_FALSE(table["b"].number({0, 10}));
  CHECK_FALSE(table["c"].pair());
  CHECK_FALSE(table["d"].number());
  CHECK_FALSE(table["e"].path());
  CHECK_FALSE(table["f"].formula());
  CHECK_FALSE(table["g"].integer());
  CHECK_FALSE(table["exhibit"].tables().at(0)["title"]);
  table.report_unused();
  check_says({"with a point, as in 0.6", "a.toml:1:5: \"a\" cannot be nan", "from 0 to 10",
              "decimal points", ":5:11: in double quotes, \\b", ":6:6: in double quotes, \\f",
              "whole number", R"(:9:1: unknown key "tilte"; did you mean "title"?)"});
}

TEST_CASE_METHOD(Reading, "a syntax error gets one piece of advice") {
  const auto [toml, advice] = GENERATE(table<std::string, std::string>({
      {"file = \"models\\pot.glb\"", "single quotes"},
      {"file = \"C:\\Users\\pot.glb\"", "single quotes"},
      {"title = “Pots”", "curly quotes"},
      {"title = Pots", "put text in quotes"},
      {"title = 'Anna's pots'", "check the quotes"},
      {"height = .5", "a digit on each side"},
      {"remember = True", "true or false"},
      {"title: 'x'", "key = value"},
      {"été = 2", "put a key in quotes"},
      {"a = 1\na = 2", "each key once"},
      {"size = [1, 2\nyaw = 3\nheight = 4", "missing comma, bracket"},
      {"text = '''\nnever closed\nx = 1", "quote"},
  }));
  Table::parse(toml + "\n", "a.toml", diagnostics);
  check_says({advice});
}

TEST_CASE("any one dropped character is read, or reported once with its line") {
  const std::string toml = R"(title = "Two pieces" # note
[floor]
size = [12, -8.5]
[[exhibit]]
date = 1889-06-18T10:00:00
params = { a = { value = 1, on = true } }
file = 'models/bust.glb'
)";
  for (std::size_t at = 0; at < toml.size(); ++at) {
    Diagnostics diagnostics;
    const bool read = Table::parse(std::string(toml).erase(at, 1), "a", diagnostics).has_value();
    INFO("dropped byte " << at << ": " << diagnostics.report());
    CHECK((read || diagnostics.has_errors()));
    CHECK(diagnostics.all().size() <= 1);
    CHECK((diagnostics.all().empty() || diagnostics.all()[0].place.line > 0));
  }
}

TEST_CASE_METHOD(Reading, "a character in a string has a place") {
  const Table table = parse(R"(a = 'π + x'
b = "\u03c0 \\ x"
c = """
one \
   x"""
d = { "é" = 1, e = ['y', 'x'] }
)");
  const auto place_of_x = [](const Value& value) {
    return to_string(value.place_in_text(value.formula().value().find('x')));
  };
  CHECK(place_of_x(table["a"]) == "show/a.toml:1:10");
  CHECK(place_of_x(table["b"]) == "show/a.toml:2:16");
  CHECK(place_of_x(table["c"]) == "show/a.toml:5:4");
  CHECK(place_of_x(table["d"].table()["e"].list().at(1)) == "show/a.toml:6:27");
}

TEST_CASE_METHOD(Reading, "cells show through where the file is silent") {
  const SourcePlace place{"sheets/c.csv", 2, 4};
  const Table row = Table::from_cells({{"Height", "0,6", place},
                                       {"yaw", "10", place},
                                       {"maker", " ", place},
                                       {"autoplay", "YES", place},
                                       {"position", "1,5; -2", place},
                                       {"size", "[1,2]", place},
                                       {"title.cy", "Pot", place},
                                       {"audio", "a.ogg", place},
                                       {"width", "1,250", place},
                                       {"hieght", "1", place, {"sheets/c.csv", 1, 9}}},
                                      place, diagnostics);
  const Table both = parse("yaw = 20\ntitle.en = 'Jar'").over(row);
  CHECK(both["height"].number() == 0.6);
  CHECK(both["yaw"].number() == 20);
  CHECK_FALSE(both["maker"]);
  CHECK(both["autoplay"].boolean() == true);
  CHECK(both["position"].pair() == glm::dvec2(1.5, -2));
  CHECK(both["size"].pair() == glm::dvec2(1, 2));
  CHECK(both["title"].table()["cy"].text() == "Pot");
  CHECK(both["title"].table()["en"].text() == "Jar");
  CHECK(both["audio"].path() == "sheets/a.ogg");
  CHECK_FALSE(both["width"].number());
  row.report_unused();
  check_says({"c.csv:2:4: \"width\" cannot be \"1,250\"", "c.csv:1:9: unknown key \"hieght\""});
}

}  // namespace vitrine::config
