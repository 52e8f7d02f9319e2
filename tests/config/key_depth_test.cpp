#include "config/key_depth.hpp"

#include <string>

#include "config/table.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::config {
namespace {

std::string dotted(int parts, const std::string& part = "a") {
  std::string key = part;
  while (--parts > 0) {
    key += "." + part;
  }
  return key;
}

TEST_CASE("a key that would exhaust the stack is refused at its line") {
  const std::string before =
      GENERATE("a = 1", R"(a = '\')", R"(a = "\"")", R"(a = "")", "a = '''b''''", "# it's");
  const std::string key = dotted(100'000, GENERATE("b", " 'b' "));
  for (const std::string& line : {key + " = 1", "[" + key + "]", "c = {" + key + " = 1}"}) {
    std::string toml = before;
    Diagnostics diagnostics;
    CHECK_FALSE(Table::parse(toml.append("\n").append(line), "deep.toml", diagnostics));
    REQUIRE(diagnostics.all().size() == 1);
    CHECK(to_string(diagnostics.all()[0]).starts_with("deep.toml:2:1: a key has more than 16"));
  }
}

TEST_CASE("dots in text, comments and numbers make no key deep") {
  const std::string dots = dotted(most_key_parts + 1);
  CHECK(line_of_deep_key(dots) == 1);
  CHECK_FALSE(line_of_deep_key(dotted(most_key_parts) + " = 1.5"));
  CHECK_FALSE(line_of_deep_key("a = '" + dots + "' # " + dots));
  CHECK_FALSE(line_of_deep_key("a = '''\nit's\n" + dots + "'''"));
  CHECK_FALSE(line_of_deep_key("a = [" + dotted(100, "5, 1") + "]"));
}

}  // namespace
}  // namespace vitrine::config
