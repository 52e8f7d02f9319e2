#include "config/table.hpp"
#include "config/text_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::config {

TEST_CASE("a letter beyond ASCII outside quotes is an error with its place") {
  const std::string letter = GENERATE("é", "λ", "Ж", "「", "ﺏ", "曲");
  const auto [before, after] =
      GENERATE(table<std::string, std::string>({{"", " = 1"},
                                                {"a", " = 1"},
                                                {"a = ", ""},
                                                {"a = 1", ""},
                                                {"a = 5'", ""},
                                                {"a = true", ""},
                                                {"a = 'x' ", ""},
                                                {"a = [1, ", "]"},
                                                {"[", "]"},
                                                {"a = \"\"\"\\", "\"\"\""}}));
  Diagnostics diagnostics;
  Table::parse("b = 1\n" + before + letter + after + '\n', "a.toml", diagnostics);
  const std::string report = diagnostics.report();
  INFO(before << letter << after << " gives " << report);
  CHECK(report.starts_with("a.toml:2:"));
  CHECK(report.find("\\U") == std::string::npos);
  CHECK(report.find('\xF3') == std::string::npos);  // the first byte of every stand-in
}

TEST_CASE("letters beyond ASCII are kept in keys, and after a line that is continued") {
  Diagnostics diagnostics;
  const auto table =
      Table::parse("'é' = \"\"\"Un \\\n   été 「Ж」\"\"\" # λ\n'è' = 2", "a.toml", diagnostics);
  REQUIRE(table);
  CHECK(table->keys() == std::vector<std::string>{"é", "è"});
  CHECK((*table)["é"].text() == "Un été 「Ж」");
  CHECK(diagnostics.report().empty());
}

TEST_CASE("text that is not UTF-8 is read as Windows-1252, with a warning at its first such byte") {
  const tests::ScratchFolder folder;
  Diagnostics diagnostics;
  CHECK(read_text_file(folder.write("a.txt", "One\r\nCaf\x8E"), diagnostics) == "One\nCafŽ");
  REQUIRE(diagnostics.count(Severity::warning) == 1);
  CHECK(diagnostics.report().find("a.txt:2:4: warning: the file is not UTF-8") !=
        std::string::npos);

  Diagnostics none;
  read_text_file(folder.write("b.txt", "Café"), none);
  read_text_file(folder.write("c.txt", {"\xFF\xFE\xE9\0", 4}), none);
  CHECK(none.report().empty());
}

}  // namespace vitrine::config
