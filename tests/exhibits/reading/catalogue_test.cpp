#include "exhibits/venue/check.hpp"
#include "tests/exhibits/reading/reading_checks.hpp"

namespace vitrine::exhibits {
namespace {

TEST_CASE("the headings of collection systems are known") {
  const SampleFolder folder;
  folder.write_picture("1952_3.png", 4, 4);
  const std::string headings = GENERATE(
      "Object Number,Title,Artist Display Name,Object Date,Medium,Credit Line,Rights and "
      "Reproduction",
      "TitAccessionNo,TitMainTitle,CreCreatorLocal,CreDateCreated,PhyMedium,AcqCreditLine,"
      "Copyright",
      "object_number,object_name,creator,production.date.start,material,credit_line,rights.notes",
      "OBJECTID,TITLE,CREATOR,DATE,MATERIAL,CREDIT,COPYRIGHT");
  folder.write("export.csv", headings + "\n1952.3,Mill,A|B,1888,Oil,Gift,CC0\n");
  const Opened opened(folder.path());
  CHECK(opened.report.empty());
  CHECK(opened.exhibit("1952_3").caption ==
        Caption{"Mill", "A; B", "1888", "", "Gift", "Oil", "", "1952.3", "CC0"});
}

TEST_CASE("a heading names its language in any usual way") {
  const SampleFolder folder;
  const std::string heading =
      GENERATE("Label Text (French)", "Label text [fr]", "French Label Text",
               "Label Text - Français", "LABEL_TEXT_FR");
  folder.write("list.csv",
               fmt::format("Image File,Label Text,{}\nwide.png,Mill,Moulin\n", heading));
  const Opened opened(folder.path(), {.language = "fr"});
  CHECK(opened.report.empty());
  CHECK(opened.exhibit("wide").caption.text == "Moulin");
}

TEST_CASE("a column headed Label may hold the text") {
  const SampleFolder folder;
  folder.write("list.csv", "File,Label\nwide,Painted at the mill.\ncube,none\n");
  const Opened opened(folder.path());
  CHECK(opened.report.empty());
  CHECK(opened.exhibit("wide").caption.text == "Painted at the mill.");
  CHECK(opened.exhibit("cube").caption.text.empty());
}

TEST_CASE("[columns] names other headings, and can turn one off") {
  const SampleFolder folder;
  folder.write("list.csv", "Inv. Nr.,Title,Nom,Gallery,Cartel\nA/7,Working title,Mill,4b,Moulin\n");
  const Opened opened(folder.write("show.toml", R"(
columns = { number = "inv nr", title = "Nom", text.fr = "Cartel", room = "", maker = "Auteur" }
exhibit = [{ file = 'wide.png', number = "A.7" }])"),
                      {.language = "fr"});
  INFO(opened.report);
  CHECK(opened.exhibit("wide").caption ==
        Caption{.title = "Mill", .text = "Moulin", .number = "A.7"});
  CHECK(opened.exhibit("wide").room.room.empty());
  CHECK(opened.problems() == 2);
  CHECK(opened.says("show.toml:2:", "no column is headed \"Auteur\""));
  CHECK(opened.says("list.csv:1:10: note", R"("Title", "Gallery" are not read)"));
}

TEST_CASE("a row finds its file by its object number, and no other object's") {
  const auto [name, title] = GENERATE(table<std::string, std::string>({{"1952.3", "Three"},
                                                                       {"1952-003", "Three"},
                                                                       {"1952_3 recto", "Three"},
                                                                       {"1952_3A", "Part"},
                                                                       {"1952_30", "Thirty"},
                                                                       {"p_12", "Print"},
                                                                       {"1952.31", ""},
                                                                       {"1952_3_1", ""},
                                                                       {"19523", ""},
                                                                       {"1952_3_b", ""},
                                                                       {"07 mill", ""}}));
  const tests::ScratchFolder folder;
  folder.write(name + ".png", "x");
  folder.write(
      "list.csv",
      "Object Number,Title\n1952.3,Three\n1952.3a,Part\n1952.30,Thirty\nP12,Print\n7,Seven\n");
  const Opened opened(folder.path());
  INFO(name << opened.report);
  CHECK((opened.exhibit(name).caption.number.empty() ? "" : opened.exhibit(name).caption.title) ==
        title);
  CHECK(opened.says("note", "more fit no exhibit"));
  CHECK(opened.says("warning", "no row has the name or the number") == title.empty());
}

TEST_CASE("of two spreadsheets, neither is guessed to be the catalogue") {
  const SampleFolder folder;
  folder.write("a.csv", "file,title\nwide,A\n");
  folder.write("b.csv", "file,title\nwide,B\n");
  const Opened opened(folder.path());
  CHECK(opened.exhibit("wide").caption.title == "Wide");
  CHECK(opened.says("a.csv", "name it under `captions`"));
}

TEST_CASE("dimensions set the size, or else get a warning") {
  const SampleFolder folder;
  const auto [keys, height, words] = GENERATE(table<std::string, double, std::string>({
      {"file = 'wide.png'\ndimensions = '40 x 81 cm'", 0.4, ""},
      {"file = 'wide.png'\ndimensions = 'Plate: 20 x 30 cm; Sheet: 25 x 50 cm'", 0.25, ""},
      {"file = 'wide.png'\ndimensions = 'L. 60 cm'", 0.3, ""},
      {"file = 'wide.png'\ndimensions = 'unknown'\nwidth = '1 m'", 0.5, ""},
      {"file = 'wide.png'\ndimensions = '80 x 40 cm'", 0.4, "other way round"},
      {"file = 'wide.png'\ndimensions = '40 x 40 cm'", 0.2, "fitted within"},
      {"file = 'wide.png'\ndimensions = 'Framed: 40 x 80 cm'", 0.79, "only a frame"},
      {"file = 'wide.png'\ndimensions = '40 x 80 m'", 0.79, "check its unit"},
      {"file = 'wide.png'\ndimensions = '40 x 80'", 0.79, "without guessing"},
      {"file = 'cube.obj'\ndimensions = 'H. 12 cm, W. 11 cm'", 0.12, ""},
      {"file = 'cube.obj'\ndimensions = 'Diam. 300 mm'", 0.3, ""},
      {"file = 'cube.obj'\ndimensions = 'H. 12 cm'\nscale = 0.5", 0.5, ""},
      {"file = 'cube.obj'\ndimensions = '40 x 10 x 10 cm'", 0.4, "`rotate`"},
  }));
  const auto file = folder.write("show.toml", "style.frame = 'none'\n[[exhibit]]\n" + keys);
  config::Diagnostics diagnostics;
  check_exhibition(file, diagnostics);
  INFO(keys << '\n' << diagnostics.report());
  CHECK(diagnostics.all().size() == (words.empty() ? 0 : 1));
  CHECK(mentions(diagnostics.report(), words));
  const Typesetter typesetter;
  const Space space =
      Opened(file).exhibition.scenes.at(0).exhibits.at(0).blueprint->space({typesetter});
  CHECK(space.piece.size().y == Approx(height).margin(0.003));
}

}  // namespace
}  // namespace vitrine::exhibits
