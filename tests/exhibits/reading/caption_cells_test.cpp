#include "tests/exhibits/reading/reading_checks.hpp"

namespace vitrine::exhibits {
namespace {

float shown_height(const ExhibitSpec& spec) {
  const Typesetter typesetter;
  return spec.blueprint->space({typesetter}).piece.size().y;
}

TEST_CASE("a height is read with its unit, from the cell or from the heading") {
  const SampleFolder folder;
  const auto [heading, cell] = GENERATE(table<std::string, std::string>({{"height", "44.5 cm"},
                                                                         {"height", "44,5 cm"},
                                                                         {"height", "17 1/2 in."},
                                                                         {"height", "0,445"},
                                                                         {"Height (cm)", "44,5"},
                                                                         {"Height (in)", "17½"},
                                                                         {"height_mm", "445"}}));
  folder.write("captions.csv", fmt::format("file;{}\ncube;{}\n", heading, cell));
  const Opened opened(folder.path());
  CHECK(opened.report.empty());
  CHECK(shown_height(opened.exhibit("cube")) == Approx(0.445).margin(0.001));
}

TEST_CASE("a bad cell is a warning, and the rest of its row is read") {
  const SampleFolder folder;
  const auto [heading, cell, words] = GENERATE(table<std::string, std::string, std::string>({
      {"height", "172.5", "\"172.5 cm\""},
      {"height", "17", "taken as 17 metres"},
      {"height", "44 x 39 cm", "one length"},
      {"kind", "Sculpture", "\"kind\" cannot be"},
      {"kind", "text", "shows no file"},
      {"id", "1952/3", "cannot hold"},
      {"id", "wide", "already used"},
      {"along", "2", "measured on a wall"},
      {"position", "left", "2 numbers"},
      {"animate", "maybe", "true or false"},
      {"maker", "#N/A", "formula that failed"},
  }));
  folder.write("captions.csv", fmt::format("file,{},title\ncube,{},Die\n", heading, cell));
  const Opened opened(folder.write(
      "show.toml", "exhibit = [{ file = 'cube.obj' }, { file = 'wide.png', id = 'wide' }]"));
  INFO(opened.report);
  CHECK(opened.problems() == 1);
  CHECK(opened.says("captions.csv:2:6: warning", words));
  CHECK(opened.exhibit("cube").kind == "model");
  CHECK(opened.exhibit("cube").caption == Caption{.title = "Die"});
}

TEST_CASE("a cell that clashes with the file gives way to it") {
  const SampleFolder folder;
  folder.write("captions.csv", "file,scale,room\ncube,0.2,z\n");
  const Opened opened(folder.write("show.toml", R"(plan.rows = ['#####', '#a..#', '#...#', '#####']
exhibit = [{ file = 'cube.obj', height = 0.5 }])"));
  INFO(opened.report);
  CHECK(opened.says("captions.csv:2:6: warning", "sets the size"));
  CHECK(opened.says("captions.csv:2:10: warning", "no room \"z\""));
  CHECK(shown_height(opened.exhibit("cube")) == Approx(0.5));
}

TEST_CASE("rows beside a hand-written file are checked against all of its scenes") {
  const SampleFolder folder;
  folder.write_picture("mill.png", 4, 4);
  folder.write_picture("store/barn.png", 4, 4);
  folder.write("mill.tif", "x");
  folder.write("captions.csv",
               "file,title\nmil.png,A\nmill.png,B\nmill.png,C\nwide,D\nbarn,E\nmill.tif,F\n");
  folder.write("one.toml", "[[exhibit]]\nfile = 'mill.png'");
  folder.write("rooms/two.toml", "[[exhibit]]\nfile = '../wide.png'");
  const Opened opened(folder.write("show.toml", "scenes = ['one.toml', 'rooms/two.toml']"));
  INFO(opened.report);
  CHECK(opened.problems() == 3);
  CHECK(opened.says("captions.csv:2:1: warning", "did you mean \"mill.png\""));
  CHECK(opened.says("captions.csv:4:1: warning", "already has a row"));
  CHECK(opened.says("captions.csv:7:1: warning", "did you mean \"mill.png\""));
  CHECK(opened.exhibit("mill").caption.title == "B");
  CHECK(opened.exhibition.scenes.at(1).exhibits.at(0).caption.title == "D");

  CHECK(Opened(folder.path() / "one.toml").problems() == 3);
  CHECK(Opened(folder.path() / "wide.png").report.empty());
}

TEST_CASE("captions in another code page are read as Windows-1252, with a warning") {
  const SampleFolder folder;
  const auto [bytes, shown] = GENERATE(table<std::string, std::string>(
      {{"Caf\x8E", "CafŽ"}, {"\xC4\xEE\xEC", "Äîì"}, {"Caf\xE9", "Café"}}));
  const std::string name = GENERATE("captions.csv", "wide.txt");
  folder.write(name, name == "wide.txt" ? bytes : "file,text\nwide," + bytes);
  const Opened opened(folder.path());
  CHECK(opened.problems() == 1);
  CHECK(opened.says(name, "not UTF-8, and was read as Windows-1252"));
  CHECK(opened.exhibit("wide").caption.text == shown);
}

TEST_CASE("an empty text in the file hides the captions' in every language") {
  const SampleFolder folder;
  folder.write("captions.csv", "file,title,title.fr,maker.fr\nwide,Wide,Large,Moi\n");
  const auto file = folder.write("show.toml", "[[exhibit]]\nfile = 'wide.png'\ntitle = ''");
  const Opened opened(file, {.language = GENERATE("en", "fr")});
  CHECK(opened.exhibit("wide").caption == Caption{.maker = "Moi"});
}

TEST_CASE("two cells for one language are pointed out") {
  const SampleFolder folder;
  folder.write("captions.csv", "file,title,title.en\nwide,Wide,Broad\n");
  const Opened opened(folder.write("show.toml", "languages = ['en']\nexhibit.file = 'wide.png'"));
  CHECK(opened.says("captions.csv:2:11: warning", "already gives `title`"));
}

}  // namespace
}  // namespace vitrine::exhibits
