#include "config/atomic_write.hpp"
#include "config/names.hpp"
#include "config/numbers.hpp"
#include "config/text_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::config {

TEST_CASE("text reads the same however it was saved") {
  CHECK(decode_text("\xEF\xBB\xBFx\r\ny\rz\n") == "x\ny\nz\n");
  CHECK(decode_text("Caf\xE9 \x93x\x94 \x80\x9F") == "Café “x” €Ÿ");
  const bool big_endian = GENERATE(false, true);
  const std::u16string mark = GENERATE(std::u16string(), std::u16string(u"\uFEFF"));
  std::string bytes;
  for (const char16_t unit : mark + u"title = 'é曲𝛑'\r\n") {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  CHECK(decode_text(bytes) == "title = 'é曲𝛑'\n");
}

TEST_CASE("a file that cannot be read says why") {
  const tests::ScratchFolder folder;
  const auto why = [](const std::filesystem::path& file) {
    Diagnostics diagnostics;
    CHECK_FALSE(read_text_file(file, diagnostics, {"a.toml", 2, 3}, 10));
    return diagnostics.report();
  };
  CHECK(why(folder.path() / "none").starts_with("a.toml:2:3: "));
  CHECK(why(folder.path() / "none").find("does not exist") != std::string::npos);
  CHECK(why(folder.path()).find("is a folder") != std::string::npos);
  CHECK(why(folder.write("long", "0123456789a")).find("limit is 10") != std::string::npos);
  CHECK(why(folder.write("model", {"glTF\2\0\0\0", 8})).find("not a text") != std::string::npos);
}

TEST_CASE("numbers are whole, finite and unambiguous") {
  CHECK(parse_number(" +1.5e2 ") == 150);
  CHECK(parse_number("−2") == -2);
  for (const char* text : {"", "nan", "inf", "1e999", "1.5m", "--1", "1,5"}) {
    CHECK_FALSE(parse_number(text));
  }
  CHECK(parse_number_with_comma("-1,5") == -1.5);
  CHECK(parse_number_with_comma("0,125") == 0.125);
  for (const char* text : {"1,250", "1,2,3", "1.250,5", "1, 2"}) {
    CHECK_FALSE(parse_number_with_comma(text));
  }
}

TEST_CASE("a slip is answered with the nearest name") {
  const std::vector<std::string> known{"title", "position", "yaw"};
  CHECK(nearest_name("TILTE", known) == "title");
  CHECK(nearest_name("pos", known) == "position");
  CHECK_FALSE(nearest_name("colour", known));
  CHECK(suggest_name("colour", known) == R"(use "title", "position" or "yaw")");
}

TEST_CASE("a report is in file order, a line to a problem, without repeats") {
  Diagnostics diagnostics;
  diagnostics.warning({"a", 9, 1}, "late");
  CHECK_FALSE(diagnostics.has_errors());
  diagnostics.error({"a", 2, 5}, "two\nlines");
  diagnostics.warning({"a", 9, 1}, "late");
  CHECK(diagnostics.report() == "a:2:5: two\\nlines\na:9:1: warning: late\n");
}

TEST_CASE("an atomic write replaces a file or leaves nothing behind") {
  const tests::ScratchFolder folder;
  const std::filesystem::path file = folder.path() / "new" / "file";
  CHECK_FALSE(write_atomically(file, "first"));
  CHECK_FALSE(write_atomically(file, "second"));
  CHECK(write_atomically(file.parent_path(), "over a folder"));
  Diagnostics diagnostics;
  CHECK(read_text_file(file, diagnostics) == "second");
  CHECK(std::distance(std::filesystem::recursive_directory_iterator(folder.path()), {}) == 2);
}

}  // namespace vitrine::config
