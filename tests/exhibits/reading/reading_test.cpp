#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/venue/check.hpp"
#include "tests/exhibits/sample_files.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

Exhibition read_clean(const std::filesystem::path& path) {
  config::Diagnostics diagnostics;
  const auto exhibition = read_exhibition(path, diagnostics);
  CHECK(diagnostics.report().empty());
  INFO(diagnostics.report());
  REQUIRE(exhibition);
  return *exhibition;
}

std::string checked(const std::filesystem::path& path) {
  config::Diagnostics diagnostics;
  check_exhibition(path, diagnostics);
  return diagnostics.report();
}

TEST_CASE("every part of an exhibition file is read") {
  const SampleFolder folder;
  folder.write("voice.ogg", "");
  const SceneSpec scene = read_clean(folder.write("show.toml", R"(
format = 1
title = "Two pieces"
mode = "fps"
surround = "dusk"
floor.size = [12, 8]
visitor = { position = [0, -3], yaw = 90, profile = "classic", remember = true }
settings.cl_fov = 70
[[obstacle]]
position = [3, 0]
size = [1, 2]
[[exhibit]]
file = 'cube.obj'
date = 150
position = [0, 2]
audio = 'voice.ogg'
transcript = "Hello."
autoplay = false
[[exhibit]]
text = "Welcome"
)"))
                              .scenes.at(0);
  CHECK(scene.id == "show");
  CHECK(scene.mode == "fps");
  CHECK(scene.surround == Surround::dusk);
  CHECK(scene.floor_size == glm::vec2(12, 8));
  CHECK(scene.visitor_yaw == glm::radians(90.0F));
  CHECK(scene.remember);
  CHECK(scene.settings[config::Setting::cl_fov] == 70);
  CHECK(scene.settings.profile() == config::Profile::classic);
  CHECK(scene.obstacles.at(0).height == 2);
  const ExhibitSpec& cube = scene.exhibits.at(0);
  CHECK(cube.id == "cube");
  CHECK(cube.kind == "model");
  CHECK(cube.caption.date == "150");
  CHECK(cube.narration.audio == folder.path() / "voice.ogg");
  CHECK_FALSE(cube.narration.autoplay);
  CHECK(scene.exhibits.at(1).kind == "text");
}

TEST_CASE("all the problems of a file come in one run, each at its place", "[linux]") {
  const SampleFolder folder;
  const std::string report = checked(folder.write("show.toml", R"(titel = "A"
format = 2
languages = ["en", "Welsh"]
[[exhibit]]
id = "a"
file = 'Cube.obj'
heigth = 2
[[exhibit]]
id = "a"
file = 'wide.pgn'
kind = "picture"
title.fr = "Large"
[[exhibit]]
fiel = 'cube.obj'
[[tour]]
id = "t"
)"));
  INFO(report);
  const auto [place, words] =
      GENERATE(table<std::string, std::string>({{":1:1:", "\"title\""},
                                                {":2:10:", "format 2"},
                                                {":3:", "not a language tag"},
                                                {":6:8:", "letter case"},
                                                {":7:1:", "\"height\""},
                                                {":9:6:", "already used"},
                                                {":10:8:", "\"wide.png\""},
                                                {":12:7:", "`languages`"},
                                                {":13:", "\"fiel\""},
                                                {":15:", "no steps"}}));
  const std::size_t line = report.find("show.toml" + place);
  REQUIRE(line != std::string::npos);
  CHECK(mentions(report.substr(line, report.find('\n', line) - line), words));
}

TEST_CASE("a caption comes from the file, else the sheet, else a text file, else the name") {
  const SampleFolder folder;
  folder.write_picture("10_old-mill.png", 4, 4);
  folder.write_picture("2_barn.png", 4, 4);
  folder.write("2_barn.txt", "From beside.");
  folder.write("wide.txt", "From beside.");
  folder.write("captions.csv",
               "\xEF\xBB\xBF"
               "File;Title;Text;Height\r\nWIDE.png;Sheet;From the sheet.;0,5\r\n");
  const std::vector<ExhibitSpec> bare = read_clean(folder.path()).scenes.at(0).exhibits;
  REQUIRE(bare.size() == 4);
  CHECK(bare[0].caption.text == "From beside.");
  CHECK(bare[1].caption.title == "Old mill");
  CHECK(bare[3].caption.text == "From the sheet.");

  folder.write("exhibition.toml",
               "captions = 'captions.csv'\n[[exhibit]]\nfile = 'wide.png'\ntitle = 'Own'");
  const Caption caption = read_clean(folder.path()).scenes.at(0).exhibits.at(0).caption;
  CHECK(caption.title == "Own");
  CHECK(caption.text == "From the sheet.");
  CHECK(read_clean(folder.path() / "wide.png").scenes.at(0).exhibits.at(0).caption.title ==
        "Sheet");
}

TEST_CASE("default ids are made unique, and never take one that was written") {
  const SampleFolder folder;
  const auto exhibits = read_clean(folder.write("show.toml", R"(exhibit = [
    { file = 'cube.obj' }, { file = 'cube.obj' }, { file = 'wide.png', id = "cube" }])"))
                            .scenes.at(0)
                            .exhibits;
  CHECK(exhibits.at(0).id == "cube-2");
  CHECK(exhibits.at(1).id == "cube-3");
  CHECK(exhibits.at(2).id == "cube");
}

TEST_CASE("scenes inherit what they do not set") {
  const SampleFolder folder;
  folder.write("rooms/a.toml", "[[exhibit]]\nfile = '..\\cube.obj'");
  folder.write("rooms/b.toml", "title = 'Bee'\nsurround = 'gallery'\nsettings.cl_near = 0.2");
  const Exhibition read = read_clean(folder.write("show.toml", R"(title = "All"
surround = "dusk"
scenes = ["rooms/a.toml", "rooms/b.toml"]
settings.cl_fov = 70)"));
  REQUIRE(read.scenes.size() == 2);
  CHECK(read.scenes[0].title == "All");
  CHECK(read.scenes[0].tab == "A");
  CHECK(read.scenes[0].surround == Surround::dusk);
  CHECK(read.scenes[1].tab == "Bee");
  CHECK(read.scenes[1].surround == Surround::gallery);
  CHECK(read.scenes[1].settings[config::Setting::cl_fov] == 70);
  CHECK(read.scenes[1].settings[config::Setting::cl_near] == 0.2);
  CHECK(
      mentions(checked(folder.write("loop.toml", "scenes = ['loop.toml']")), "scenes of its own"));
}

TEST_CASE("a missing piece lets the rest open, and fails the check") {
  const SampleFolder folder;
  const auto file = folder.write("show.toml", "[[exhibit]]\nfile = 'gone.glb'");
  config::Diagnostics opening;
  CHECK(read_exhibition(file, opening));
  CHECK(opening.count(config::Severity::warning) == 1);
  config::Diagnostics checking;
  check_exhibition(file, checking);
  CHECK(checking.all().size() == 1);
  CHECK(checking.has_errors());
}

TEST_CASE("check finds unreadable pieces, overlaps and missing glyphs, and sums the memory") {
  const SampleFolder folder;
  folder.write("broken.png", "not a picture");
  config::Diagnostics diagnostics;
  const CheckReport report = check_exhibition(folder.write("show.toml", R"(exhibit = [
    { file = 'broken.png' },
    { file = 'wide.png', title = "\U0010FFFD" },
    { file = 'cube.obj', position = [0, 0] },
    { file = 'cube.obj', position = [0.1, 0] }])"),
                                              diagnostics);
  INFO(diagnostics.report());
  CHECK(diagnostics.count(config::Severity::error) == 3);
  CHECK(mentions(diagnostics.report(), "broken.png"));
  CHECK(mentions(diagnostics.report(), "U+10FFFD"));
  CHECK(mentions(diagnostics.report(), R"("cube-2" overlaps "cube")"));
  CHECK(report.exhibits == 4);
  CHECK(report.memory_bytes > std::size_t{40} * 20 * 4);
}

TEST_CASE("a path that is no exhibition, and one past the limit, are refused") {
  const SampleFolder folder;
  CHECK(mentions(checked(folder.path() / "cube.ojb"), "cube.obj"));
  CHECK(mentions(checked(tests::ScratchFolder().path()), "nothing to exhibit"));
  std::string many;
  for (int count = 0; count < 2001; ++count) {
    many += "[[exhibit]]\ntext = 'a'\n";
  }
  CHECK(mentions(checked(folder.write("many.toml", many)), "at most 2000"));
}

}  // namespace
}  // namespace vitrine::exhibits
