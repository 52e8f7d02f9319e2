#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/starter_file.hpp"
#include "exhibits/venue/check.hpp"
#include "tests/exhibits/reading/reading_checks.hpp"

namespace vitrine::exhibits {
namespace {

TEST_CASE("each file of a folder is used, or named with the reason") {
  const SampleFolder folder;
  const auto [name, words] = GENERATE(table<std::string, std::string>({
      {"film.AVI", "a video"},
      {"wide.docx", "a document"},
      {"more/scans.zip", "unpack"},
      {"Object list.xls", "Excel Workbook"},
      {"wide.wma", "save it as M4A"},
      {"wIDe.mp3", "spell it alike"},
      {"more/Object list.csv", "captions.csv"},
      {"wdie.txt", "only as a caption"},
      {"wide.vtt", "`transcript`"},
      {"show.toml", "exhibition.toml"},
      {"cloud.xyz", "no model or picture"},
  }));
  folder.write(name, "x");
  const Opened opened(folder.path());
  INFO(opened.report);
  CHECK(opened.problems() == 1);
  CHECK(opened.says(
      config::utf8(config::path_of(name).make_preferred()) + ": warning: it is passed over",
      words));
}

TEST_CASE("what a folder uses, and masters and paperwork, need no remark") {
  const SampleFolder folder;
  folder.write("captions.csv", "file,audio,transcript\nwide,sounds\\talk.mp3,talk.vtt\n");
  folder.write("scan.obj", "mtllib stone.mtl\n");
  folder.write("stone.mtl", "newmtl a\nmap_Kd skin.tif\n");
  for (const char* name : {"sounds/talk.mp3", "sounds/talk.m4a", "talk.vtt", "cube.txt", "cube.wav",
                           "cube.mp3", "captions.xlsx", "skin.tif", "license.txt", "Thumbs.db"}) {
    folder.write(name, "x");
  }
  CHECK(Opened(folder.path()).report.empty());
}

TEST_CASE("a piece of another medium is no copy of a master") {
  const SampleFolder folder;
  const std::string name = GENERATE("wide.fbx", "cube.psd", "cube.tif");
  folder.write(name, "x");
  CHECK(Opened(folder.path()).says(name, "passed over"));
}

TEST_CASE("a recording or a catalogue beside an exhibition file is named too") {
  const SampleFolder folder;
  for (const char* name : {"wide.wma", "other.wma", "Object list.xls"}) {
    folder.write(name, "x");
  }
  const Opened opened(folder.write("exhibition.toml", "exhibit = [{ file = 'wide.png' }]"));
  CHECK(opened.problems() == 2);
  CHECK(opened.says("wide.wma", "save it as M4A"));
  CHECK(opened.says("Object list.xls", "CSV UTF-8"));
}

TEST_CASE("a master picture is hung unless its copy is") {
  using namespace std::string_literals;
  const SampleFolder folder;
  const std::string one_pixel_tga = "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x18\0abc"s;
  folder.write("alone.tga", one_pixel_tga);
  folder.write("wide.tga", one_pixel_tga);
  const Opened opened(folder.path());
  CHECK(opened.report.empty());
  CHECK(opened.exhibition.scenes.at(0).exhibits.size() == 3);
  CHECK(opened.exhibit("alone").kind == "picture");
}

TEST_CASE("many files that are passed over for one reason are counted") {
  const SampleFolder folder;
  for (int number = 0; number < 25; ++number) {
    folder.write(fmt::format("{}.avi", number), "x");
  }
  const Opened opened(folder.path());
  CHECK(opened.problems() == 21);
  CHECK(opened.says("5 more", "a video"));
  CHECK(mentions(starter_exhibition_text(folder.path()), "# '0.avi' is left out: it is a video"));
}

TEST_CASE("a path that cannot be opened is told for what it is") {
  using namespace std::string_literals;
  const SampleFolder folder;
  std::string packed = "\0\0"s;
  for (unsigned byte = 0; byte < 4000; ++byte) {
    packed += static_cast<char>(byte * 167);
  }
  const auto [name, start, words] = GENERATE(table<std::string, std::string, std::string>({
      {"film.avi", "", "a video"},
      {"list.xlsx", "PK\3\4", "a spreadsheet"},
      {"talk.wma", "", "a recording"},
      {"captions.csv", "", "open the folder"},
      {"download", "%PDF-1.7", "by its content, it is a document"},
      {"show.toml", "PK\3\4", "by its content, it is an archive"},
      {"photo.dat", "\x89PNG", "ends in .png"},
      {"scan.psx", "", "no exhibition file (this is not a text file)"},
      {"other.toml", "", "not a text file"},
  }));
  config::Diagnostics diagnostics;
  CHECK_FALSE(read_exhibition(folder.write(name, start + packed), diagnostics));
  INFO(diagnostics.report());
  CHECK(diagnostics.all().size() == 1);
  CHECK(mentions(diagnostics.report(), words));
}

TEST_CASE("an exhibition file may have any name, and other text is refused once") {
  const SampleFolder folder;
  CHECK(Opened(folder.write("exhibition.toml.txt", "title = 'A'")).exhibition.title == "A");
  config::Diagnostics diagnostics;
  CHECK_FALSE(read_exhibition(folder.write("notes.md", "One line.\nAnd another.\n"), diagnostics));
  CHECK(diagnostics.all().size() == 1);
  CHECK(mentions(diagnostics.report(), "its text is not TOML"));
}

TEST_CASE("a piece in a format that is not read gets a placeholder, whatever its keys") {
  const SampleFolder folder;
  const std::string name = GENERATE("film.avi", "bust.fbx", "cloud.xyz");
  folder.write(name, "x");
  const Opened opened(folder.write(
      "show.toml", fmt::format("exhibit = [{{ file = '{}', rotate = [90, 0, 0] }}]", name)));
  CHECK(opened.problems() == 1);
  CHECK(opened.says("show.toml:1:", name));
  CHECK(opened.exhibition.scenes.at(0).exhibits.size() == 1);
}

TEST_CASE("a name is found however its accents are composed", "[linux]") {
  const auto [stored, typed] = GENERATE(
      table<std::string, std::string>({{"cafe\u0301", "caf\u00E9"}, {"caf\u00E9", "cafe\u0301"}}));
  const SampleFolder folder;
  folder.write_picture(stored + '/' + stored + ".png", 4, 4);
  folder.write(stored + '/' + typed + ".txt", "Beside.");
  const Opened opened(folder.write(
      "show.toml",
      fmt::format("[[exhibit]]\nfile = '{0}/{0}.png'\n[[tour]]\n[[tour.step]]\nexhibit = '{0}'",
                  typed)));
  CHECK(opened.report.empty());
  CHECK(opened.exhibit(stored).caption == Caption{.title = "Caf\u00E9", .text = "Beside."});
}

TEST_CASE("pieces whose names say nothing are titled by their folders") {
  const tests::ScratchFolder folder;
  for (const char* name : {"lion/scene.gltf", "bell/scene.gltf", "old_jug/source/3DModel.obj",
                           "owl/odm_25d.ply", "urn/odm_25d.ply", "roman/bust.glb", "model.glb"}) {
    folder.write(name, "x");
  }
  if (GENERATE(false, true)) {
    folder.write("exhibition.toml", starter_exhibition_text(folder.path()));
  }
  const Opened opened(folder.path());
  std::string titles;
  for (const ExhibitSpec& spec : opened.exhibition.scenes.at(0).exhibits) {
    titles += spec.id + '=' + spec.caption.title + ' ';
  }
  CHECK(titles ==
        "model=Model scene=Bell scene-2=Lion 3DModel=Old jug odm_25d=Owl bust=Bust odm_25d-2=Urn ");
  CHECK(Opened(folder.path() / "lion/scene.gltf").exhibit("scene").caption.title == "Lion");
}

TEST_CASE("words that name a file, and text files that cannot be read, are pointed out") {
  const SampleFolder folder;
  folder.write("wide.ogg", "");
  folder.write("words.docx", "x");
  folder.write("binary.txt", std::string(400, '\0'));
  const auto [keys, words] = GENERATE(table<std::string, std::string>({
      {"text = 'words.docx'", "visitors will see the name"},
      {"transcript = 'words.docx'", "visitors will see the name"},
      {"date = 45322", "count of days"},
      {"transcript = 'binary.txt'", "not a text file"},
  }));
  const Opened opened(folder.write("show.toml", "[[exhibit]]\nfile = 'wide.png'\n" + keys));
  INFO(opened.report);
  CHECK(opened.says("show.toml:3:", words));
}

TEST_CASE("a file that a failed save has left empty is named") {
  const SampleFolder folder;
  folder.write("wide.ogg", "");
  folder.write("words.vtt", "Words.");
  folder.write("exhibition.toml", "[[exhibit]]\nfile = 'wide.png'\ntranscript = 'words.vtt'");
  const std::string name = GENERATE("captions.csv", "wide.txt", "words.vtt", "exhibition.toml");
  folder.write(name, "");
  config::Diagnostics diagnostics;
  check_exhibition(folder.path(), diagnostics);
  INFO(diagnostics.report());
  CHECK(diagnostics.all().size() == 1);
  CHECK(mentions(diagnostics.report(), name + ": warning"));
}

}  // namespace
}  // namespace vitrine::exhibits
