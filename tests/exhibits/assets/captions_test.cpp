#include "exhibits/assets/folder/captions_csv.hpp"
#include "tests/exhibits/assets/asset_checks.hpp"

namespace vitrine::exhibits {
namespace {

Captions captions_from(const std::string& content) {
  return read_caption_sheet(tests::ScratchFolder().write("captions.csv", content));
}

std::string rows_in_brief(const Captions& captions) {
  std::string brief;
  for (const CaptionRow& row : captions.rows) {
    brief += "<" + row.file + ">";
    for (const CaptionCell& cell : row.cells) {
      brief += "[" + cell.key + "=" + cell.text + "]";
    }
  }
  return brief;
}

std::string as_utf16(const std::string& latin1) {
  std::string bytes = "\xFF\xFE";
  for (const char c : latin1) {
    bytes += {c, '\0'};
  }
  return bytes;
}

TEST_CASE("captions read alike however a spreadsheet saved them") {
  const std::string content =
      GENERATE(as<std::string>(), "file,title\na.jpg,\"Café, open\"\n",
               "\xEF\xBB\xBF\"File\",\"Title\"\r\n\"a.jpg\",\"Café, open\"",
               "file;title\ra.jpg;Caf\xE9, open\r", "sep=;\nfile;title\na.jpg;Café, open\n",
               as_utf16("file\ttitle\r\na.jpg\tCaf\xE9, open\r\n"),
               "Files,,,\nSpring show; draft,,,\n,,,\n, File  name , TITLE ,\n\n,a.jpg , \"Café, "
               "open\" ,\n,,,\n",
               "title|file\nCafé, open\u00A0|a.jpg\ntitle|file\n# the end\n");
  INFO(content);
  const Captions captions = captions_from(content);
  CHECK(rows_in_brief(captions) == "<a.jpg>[title=Café, open]");
  CHECK(captions.problems.empty());
}

TEST_CASE("cells keep their quotes, lines and places") {
  const Captions captions = captions_from(
      "file,text,Title.cy\na,\"One \"\"two\"\"\nthree\",x\né,\"Iris\" at 12\",=1+1\nc\n");
  CHECK(rows_in_brief(captions) ==
        "<a>[text=One \"two\"\nthree][title.cy=x]<é>[text=\"Iris\" at 12\"][title.cy==1+1]<c>");
  const CaptionCell& cell = captions.rows.at(1).cells.at(0);
  CHECK(glm::ivec4(cell.place.line, cell.place.column, cell.key_place.line,
                   cell.key_place.column) == glm::ivec4(4, 3, 1, 6));
}

TEST_CASE("what cannot be read without guessing is reported, and the rest is kept") {
  const auto [content, line, words, kept] =
      GENERATE(table<std::string, int, std::string, std::string>({
          {"a.jpg,Mill\n", 1, "no column is headed", ""},
          {"file,title\na,Mill, dusk\nb,B\n", 2, "more cells", "<b>[title=B]"},
          {"file,title\na,\"Mill\nb,\"B\"\n", 2, "not closed", "<b>[title=B]"},
          {"file,title\n,Mill\nb,B\n", 2, "names no file", "<b>[title=B]"},
          {"file,title,Title\nb,B,C\n", 1, "two columns", "<b>[title=B]"},
          {"file,,title\nb,C,B\n", 2, "no heading", "<b>[title=B]"},
      }));
  INFO(content);
  const Captions captions = captions_from(content);
  REQUIRE(captions.problems.size() == 1);
  CHECK(captions.problems[0].place.line == line);
  CHECK(captions.problems[0].message.find(words) != std::string::npos);
  CHECK(rows_in_brief(captions) == kept);
}

TEST_CASE("rows find their files") {
  const std::vector<std::filesystem::path> files{"mill.jpg",  "mill.glb",  "a/Bust.v2.glb",
                                                 "a/pot.obj", "b/pot.obj", u8"Église.png"};
  const Captions captions = captions_from(
      "file,title\n./MILL.JPG\nbust.v2\nB\\pot\nC:\\Show\\a\\pot.obj\néglise\n"
      "mill\nmil.glb\nmill.jpg\n");
  const CaptionMatches matches = match_captions(captions, files);
  std::vector<int> lines;
  lines.reserve(files.size());
  for (const CaptionRow* row : matches.rows) {
    lines.push_back(row != nullptr ? row->place.line : 0);
  }
  CHECK(lines == std::vector{2, 0, 3, 5, 4, 6});
  REQUIRE(matches.problems.size() == 3);
  CHECK(matches.problems[0].message.find("could be") != std::string::npos);
  CHECK(matches.problems[1].message.find("did you mean \"mill.glb\"") != std::string::npos);
  CHECK(matches.problems[2].message.find("on line 2") != std::string::npos);
}

TEST_CASE("a catalogue's headings stand for the keys that have no column") {
  CHECK(rows_in_brief(captions_from("File,Artist,Year,Description,Credit Line\na,A,1,D,C\n")) ==
        "<a>[maker=A][date=1][text=D][credit=C]");
  CHECK(rows_in_brief(captions_from("file,author,artist,year,date\na,A,B,1,2\n")) ==
        "<a>[author=A][maker=B][year=1][date=2]");
}

}  // namespace
}  // namespace vitrine::exhibits
