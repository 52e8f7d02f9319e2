#include "config/editing/toml_document.hpp"

#include <algorithm>
#include <map>
#include <random>

#include <fmt/format.h>

#include "config/code_points.hpp"
#include "config/table.hpp"
#include "config/text_file.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::config {
namespace {

TomlPath of_piece(std::size_t index, const std::string& key) {
  return {"exhibit", index, key};
}

template <typename Change>
std::string edited(const std::string& bytes, const Change& change) {
  TomlDocument file(bytes, "a.toml");
  change(file);
  return file.bytes();
}

TEST_CASE("a new key, item or table goes where its author would have put it") {
  const TomlValue two = TomlValue::number(2.0);
  const TomlValue piece = TomlValue::table({{"file", TomlValue::file_name("b.jpg")}});
  const auto set = [&](const std::string& bytes, const TomlPath& path) {
    return edited(bytes, [&](TomlDocument& file) { file.set(path, two); });
  };
  const auto append = [&](const std::string& bytes, const TomlPath& path = {"exhibit"}) {
    return edited(bytes, [&](TomlDocument& file) { file.append(path, piece); });
  };
  CHECK(set("[[exhibit]]\n  a = 1 # one\n\n# next\n[[exhibit]]\n", of_piece(0, "b")) ==
        "[[exhibit]]\n  a = 1 # one\n  b = 2\n\n# next\n[[exhibit]]\n");
  CHECK(set("[Exhibit]\nHEIGHT=1#m", of_piece(0, "height")) == "[Exhibit]\nHEIGHT=2#m");
  CHECK(set("# top\n\n# first\n[a]\n", {"b"}) == "# top\n\nb = 2\n# first\n[a]\n");
  CHECK(set("a.x = 1\n[b]\n", {"a", "y"}) == "a.x = 1\na.y = 2\n[b]\n");
  CHECK(set("[a.b]\nx = 1\n[c]\n", {"a", "y"}) == "[a.b]\nx = 1\n\n[a]\ny = 2\n[c]\n");
  CHECK(set("a = {}", {"a", "b c"}) == "a = { \"b c\" = 2 }");
  CHECK(set("", {"a", "b"}) == "[a]\nb = 2\n");
  CHECK_THROWS_AS(set("a = 1", {"a", "b"}), TomlEditError);
  CHECK_THROWS_AS(set("a = ", {"a"}), TomlEditError);

  CHECK(append("[exhibit]\na = 1\n# b = 2\n\n[[tour]]\n") ==
        "[[exhibit]]\na = 1\n# b = 2\n\n[[exhibit]]\nfile = 'b.jpg'\n\n[[tour]]\n");
  CHECK(append("exhibit = [\n  {a = 1} # one\n]") ==
        "exhibit = [\n  {a = 1}, # one\n  { file = 'b.jpg' }\n]");
  CHECK(append("exhibit = {a = 1}") == "exhibit = [{a = 1}, { file = 'b.jpg' }]");
  CHECK(append("[[tour]]\n[[tour.step]]\n[[tour]]\n", {"tour", std::size_t{0}, "step"}) ==
        "[[tour]]\n[[tour.step]]\n\n[[tour.step]]\nfile = 'b.jpg'\n[[tour]]\n");
}

TEST_CASE("removing leaves the comments, and a list that is still one") {
  const auto remove = [](const std::string& bytes, const TomlPath& path) {
    return edited(bytes, [&](TomlDocument& file) { file.remove(path); });
  };
  CHECK(remove("a = 1 # why\nb = 2", {"a"}) == "# why\nb = 2");
  CHECK(remove("a = {b.c = 1, d = 2, b.e = 3}", {"a", "b"}) == "a = {d = 2}");
  CHECK(remove("a = [1, 2, 3]", {"a", std::size_t{1}}) == "a = [1, 3]");
  CHECK(remove("a = [\n 1, # x\n 2 # y\n ,\n 3\n]", {"a", std::size_t{1}}) ==
        "a = [\n 1, # x\n # y\n \n 3\n]");
  CHECK(remove("[[e]]\na = 1\n[x]\n[e.t]\nb = 2\n[[e]]\nc = 3\n", {"e", std::size_t{0}}) ==
        "[x]\n[[e]]\nc = 3\n");
}

/// Writes one exhibition in a style of its own for each seed.
class StyledFile {
 public:
  using Piece = std::map<std::string, std::string>;  // the words under each key

  explicit StyledFile(unsigned seed) : random_(seed), form_(seed % 6) {
    std::string text = comment() + "title = " + text_value("A").first + comment();
    const bool is_inline = below(3) == 0;
    text += is_inline ? spelled_name("exhibit") + " = [" + comment() : "";
    for (std::size_t left = 1 + below(3); left > 0; --left) {
      text += is_inline ? inline_piece() + (left > 1 || below(2) == 0 ? "," : "") + comment()
                        : piece_under_header();
    }
    text += is_inline ? "]" + comment() : "";
    text += one_of({"", "[style]\nframe = 'oak'\n", "[[tour]]\n[[tour.step]]\nease = 1_0\n"});
    std::ranges::sort(comments, {}, [&](const std::string& each) { return text.find(each); });
    bytes = encoded(below(3) == 0 ? text.substr(0, text.size() - 1) : text);
  }

  std::size_t below(std::size_t count) { return random_() % count; }
  std::string one_of(const std::vector<std::string>& all) { return all[below(all.size())]; }

  /// In the file's encoding, with no byte order mark.
  std::string units_of(std::string_view text) const {
    std::string units;
    for (; !text.empty(); text.remove_prefix(first_code_point(text).bytes)) {
      const char32_t code = first_code_point(text).code;
      const std::string unit{static_cast<char>(code & 0xFFU), static_cast<char>(code >> 8U)};
      units += form_ < 2    ? std::string(text.substr(0, first_code_point(text).bytes))
               : form_ == 2 ? unit.substr(0, 1)
               : form_ == 4 ? std::string(unit.rbegin(), unit.rend())
                            : unit;
    }
    return units;
  }

  std::string bytes;
  std::vector<Piece> pieces;
  std::vector<std::string> comments;

 private:
  // UTF-8, with a mark, Windows-1252, and UTF-16 in both orders and unmarked.
  std::string encoded(const std::string& text) {
    const std::string ending = one_of({"\n", "\r\n", "\r", "mixed"});
    std::string lines = form_ == 1 || form_ == 3 || form_ == 4 ? "\uFEFF" : "";
    for (const char character : text) {
      lines += character != '\n'   ? std::string(1, character)
               : ending == "mixed" ? one_of({"\n", "\r\n"})
                                   : ending;
    }
    return units_of(lines);
  }

  std::string comment() {
    if (below(2) == 0) {
      return one_of({"\n", " \n", "\n\n"});
    }
    comments.push_back(fmt::format("# {} é, \"[x] = {{'", comments.size()));
    return one_of({"", "\t", "\n"}) + comments.back() + "\n";
  }

  std::string spelled_name(std::string key) {
    key.front() = static_cast<char>(key.front() - (shouts_ ? 'a' - 'A' : 0));
    const std::string escaped = fmt::format("\"\\u{:04X}{}\"", int{key.front()}, key.substr(1));
    return one_of({key, key, "'" + key + "'", "\"" + key + "\"", escaped});
  }

  // As it is written, and as it reads.
  std::pair<std::string, std::string> text_value(const std::string& word) {
    const std::string wide = form_ == 2 ? "ü" : "ü漢";
    const std::vector<std::pair<std::string, std::string>> forms{
        {"\"" + word + " \\\" # ] \\\\\"", word + " \" # ] \\"},
        {"'" + word + wide + "\\'", word + wide + "\\"},
        {"'''\n" + word + "\n[[exhibit]]\n# no\n'''''", word + "\n[[exhibit]]\n# no\n''"},
        {"\"\"\"" + word + "\\\n   \\\"\"\" x = 1\"\"\"\"", word + "\"\"\" x = 1\""},
        {"\"\"", ""},
        {"1979-05-27 07:32:00", "1979-05-27 07:32:00"},
        {"+1_000.5e0", "+1_000.5e0"}};
    return forms[below(forms.size())];
  }

  std::vector<std::string> pairs() {
    Piece& piece = pieces.emplace_back();
    std::vector<std::string> all;
    for (const std::string key : {"file", "title", "date"}) {
      const auto [written, words] = text_value(key);
      piece[key] = words;
      all.push_back(spelled_name(key) + one_of({"=", " = ", "\t=  "}) + written);
    }
    all.push_back(one_of({"text.en = 'x'", "text . 'en' = 'x'", "text = {en = 'x'}"}));
    all.push_back(one_of({"position = [1,2]", "position = [ 1 ,\n 2, ]"}));
    std::swap(all[below(all.size())], all.back());
    return all;
  }

  std::string inline_piece() {
    std::string text;
    for (const std::string& pair : pairs()) {
      text += (text.empty() ? one_of({"{", "  { "}) : one_of({",", " , "})) + pair;
    }
    return text + one_of({"}", " }"});
  }

  std::string piece_under_header() {
    std::string text = one_of({"[[", "  [[ "}) + spelled_name("exhibit") + "]]" + comment();
    for (const std::string& pair : pairs()) {
      text += one_of({"", "  "}) + pair + comment();
    }
    return text +
           (below(2) == 0 ? "" : "[[" + spelled_name("exhibit") + ".annotations]]\nat = 1\n");
  }

  std::mt19937 random_;
  unsigned form_;
  bool shouts_ = below(3) == 0;
};

void require_pieces(const StyledFile& styled, const std::string& bytes) {
  Diagnostics diagnostics;
  const std::optional<Table> table = Table::parse(bytes, "a.toml", diagnostics);
  REQUIRE(diagnostics.report().empty());
  std::vector<StyledFile::Piece> read;
  for (const Table& piece : table.value()["exhibit"].tables()) {
    StyledFile::Piece& words = read.emplace_back();
    for (const std::string key : {"file", "title", "date", "maker"}) {
      if (piece[key]) {
        words[key] = piece[key].as_text().value();
      }
    }
  }
  REQUIRE(read == styled.pieces);
  std::size_t at = 0;
  for (const std::string& comment : styled.comments) {
    at = bytes.find(styled.units_of(comment), at);
    REQUIRE(at != std::string::npos);
  }
}

bool is_subsequence(std::string_view part, std::string_view whole) {
  for (const char byte : whole) {
    part.remove_prefix(part.starts_with(byte) ? 1 : 0);
  }
  return part.empty();
}

TEST_CASE("in every style of TOML, an edit changes its own value and no other byte") {
  for (unsigned seed = 0; seed < 180; ++seed) {
    StyledFile styled(seed);
    TomlDocument file(styled.bytes, "a.toml");
    for (int round = 0; round < 4 && !styled.pieces.empty(); ++round) {
      const std::string before = file.bytes();
      INFO("seed " << seed << ", round " << round << ":\n" << decode_text(before));
      const std::size_t index = styled.below(styled.pieces.size());
      const std::string key = styled.one_of({"title", "date", "maker"});
      const std::string words = styled.one_of({"1952", "it's \"so\"\\", "two\nlines\n",
                                               "'''\n\"\"\"", "\x01\t\x7F", "Čapek 😀", "", "#"});
      StyledFile::Piece& piece = styled.pieces[index];
      const TomlValue added = TomlValue::table({{"title", TomlValue::text(words)}});

      // What is added can be taken away again, without a trace.
      file.append({"exhibit"}, added);
      file.set(of_piece(index, "yaw"), TomlValue::number(1.5));
      REQUIRE(is_subsequence(before, file.bytes()));
      file.remove(of_piece(index, "yaw"));
      file.remove({"exhibit", styled.pieces.size()});
      REQUIRE(file.bytes() == before);

      if (const std::size_t choice = styled.below(6); choice == 0) {
        file.remove({"exhibit", index});
        styled.pieces.erase(styled.pieces.begin() + static_cast<std::ptrdiff_t>(index));
        REQUIRE(is_subsequence(file.bytes(), before));
      } else if (choice == 1) {
        file.remove(of_piece(index, key));
        piece.erase(key);
        REQUIRE(is_subsequence(file.bytes(), before));
      } else if (choice == 2) {
        file.append({"exhibit"}, added);
        file.append(of_piece(index, "annotations"), added);
        file.set({"exhibit", index, "text", "cy"}, TomlValue::text(words));
        file.set({"visitor", "yaw"}, TomlValue::number(0.0));
        styled.pieces.push_back({{"title", words}});
      } else {
        // Whatever stands there, the bytes on each side of it are those that were there.
        const bool was_there = piece.contains(key);
        file.set(of_piece(index, key), TomlValue::number(987654321.0));
        const std::string marked = file.bytes();
        const std::string mark = styled.units_of("987654321");
        const std::string head = marked.substr(0, marked.find(mark));
        const std::string tail = marked.substr(head.size() + mark.size());
        REQUIRE((was_there ? before.starts_with(head) && before.ends_with(tail)
                           : is_subsequence(before, marked)));
        file.set(of_piece(index, key), TomlValue::text(words));
        REQUIRE((file.bytes().starts_with(head) && file.bytes().ends_with(tail)));
        REQUIRE(file.words(of_piece(index, key)) == words);
        piece[key] = words;
      }
      require_pieces(styled, file.bytes());
    }
  }
}

TEST_CASE("new text takes the file's line endings, and adds no UTF-8 to an older encoding") {
  const auto retitle = [](const std::string& bytes, const std::string& words) {
    return edited(bytes, [&](TomlDocument& file) { file.set({"b"}, TomlValue::text(words)); });
  };
  CHECK(retitle("a = 1\r\n", "x\ny") == "a = 1\r\nb = '''\r\nx\r\ny'''\r\n");
  CHECK(retitle("a = '\xE9'", "é") == "a = '\xE9'\nb = \"\\u00E9\"");
  CHECK(retitle("b = 'x'", "é") == "b = 'é'");
  CHECK(retitle("b = \"x\"", "\\") == "b = \"\\\\\"");
}

}  // namespace
}  // namespace vitrine::config
