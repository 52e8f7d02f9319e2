#include "exhibits/reload/sources.hpp"

#include "exhibits/exhibition/overwriting.hpp"
#include "exhibits/reload/source_watch.hpp"
#include "exhibits/venue/check.hpp"
#include "tests/exhibits/reading/reading_checks.hpp"

namespace vitrine::exhibits {
namespace {

// A picture with three keys of its own, which are named here and nowhere else.
std::shared_ptr<const Blueprint> read_poster(const config::Table& table, Basics& basics) {
  basics.caption.credit = table["reverse"].path().value_or("").filename().string();
  basics.caption.maker = table["slogan"].prose().value_or("");
  basics.caption.date = fmt::format("{:g}", table["margin"].length({0, 1}).value_or(0));
  const std::span<const Kind> kinds = all_kinds();
  return std::ranges::find(kinds, "picture", &Kind::name)->read(table, basics);
}

Reading with_posters(const std::string& language = "") {
  return {.language = language, .kinds = {{"poster", read_poster, true}}};
}

constexpr std::string_view one_poster = R"(languages = ["en", "fr"]
[[exhibit]]
kind = "poster"
file = 'wide.png'
)";

TEST_CASE("a kind's new key is translated and watched, in the file or in the captions") {
  const SampleFolder folder;
  std::string toml(one_poster);
  if (GENERATE(true, false)) {
    toml += "reverse = { en = 'back.png', fr = 'dos/dos.png' }\nslogan.fr = 'Vive'\n";
    toml += "margin = '6 cm'\n";
  } else {
    folder.write(
        "captions.csv",
        "file,reverse,Reverse (fr),slogan_fr,Margin (cm)\nwide,back.png,dos/dos.png,Vive,6\n");
  }
  const auto file = folder.write("show.toml", toml);
  const Opened french(file, with_posters("fr"));
  CHECK(french.report.empty());
  CHECK(french.exhibit("wide").caption ==
        Caption{.title = "Wide", .maker = "Vive", .date = "0.06", .credit = "dos.png"});

  const Opened english(file, with_posters());
  CHECK(english.exhibit("wide").caption.credit == "back.png");
  SourceWatch watch(english.exhibition);
  CHECK(watch.look() == SourceWatch::News::none);
  for (const char* name : {"back.png", "dos/dos.png"}) {
    CHECK_THROWS_AS(refuse_to_overwrite(english.exhibition, folder.path() / name), CommandError);
    folder.write(name, "x");
    CHECK(watch.look() == SourceWatch::News::saving);
    CHECK(watch.look() == SourceWatch::News::saved);
    watch.note_reading();
  }
}

TEST_CASE("a kind's new key is suggested, and its missing translation is listed") {
  const SampleFolder folder;
  folder.write("captions.csv", "file,slogna\nwide,Vive\n");
  config::Diagnostics diagnostics;
  check_exhibition(
      folder.write("show.toml", std::string(one_poster) + "revrese = 'a'\nslogan = 'Go'"),
      diagnostics, with_posters());
  INFO(diagnostics.report());
  CHECK(mentions(diagnostics.report(), R"(unknown key "revrese"; did you mean "reverse"?)"));
  CHECK(mentions(diagnostics.report(), R"("slogna" is not read; did you mean "slogan"?)"));
  CHECK(mentions(diagnostics.report(), "the translation of `slogan` into fr is missing"));
}

TEST_CASE("a reading that fails still tells what it touched and looked for") {
  const SampleFolder folder;
  folder.write("one.toml", "titel = 'a'\n[[exhibit]]\nfile = 'wide.png'\naudio = 'gone.ogg'");
  folder.write("two.toml", "text = '''never closed");
  const auto file = folder.write("show.toml", "scenes = ['one.toml', 'two.toml', 'no/three.toml']");
  const Sources sources = survey_sources(file);
  FileStates expected;
  for (const char* name :
       {"show.toml", "one.toml", "two.toml", "no/three.toml", "wide.png", "gone.ogg"}) {
    expected[folder.path() / name] = state_of(folder.path() / name);
  }
  CHECK(sources.files == expected);
  CHECK(sources.folders.contains(folder.path()));
  CHECK(sources.folders.contains(folder.path() / "no"));
}

TEST_CASE("no spelling of a source may be written over", "[linux]") {
  namespace fs = std::filesystem;
  const SampleFolder folder;
  const fs::path& root = folder.path();
  folder.write("scan.obj", "mtllib stone.mtl\n");
  folder.write("stone.mtl", "newmtl a\nmap_Kd maps/skin.png\n");
  folder.write("maps/skin.png", "x");
  folder.write("large.txt", "Beside the French picture.");
  folder.write("one.toml", "[[exhibit]]\nfile = { en = 'wide.png', fr = 'large.png' }");
  folder.write("two.toml", R"(exhibit = [{ file = 'scan.obj' }, { file = 'gone.glb' },
                                          { file = 'waiting.glb' }]
tour = [{ step = [{ transcript = { en = 'Words.', fr = 'mots.vtt' } }] }])");
  fs::create_symlink("wide.png", root / "soft.png");
  fs::create_hard_link(root / "wide.png", root / "hard.png");
  fs::create_symlink("gone.glb", root / "dangling.glb");
  fs::create_symlink("target.glb", root / "waiting.glb");
  fs::create_directory_symlink(root / "maps", root / "linked");
  fs::create_symlink("loop.png", root / "loop.png");
  const Opened opened(
      folder.write("show.toml", "languages = ['en', 'fr']\nscenes = ['one.toml', 'two.toml']"));

  for (const char* name :
       {"wide.png", "./wide.png", "maps/../wide.png", "new/../soft.png", "soft.png", "hard.png",
        "linked/skin.png", "linked/../gone.glb", "stone.mtl", "show.toml", "two.toml", "gone.glb",
        "GONE.glb", "dangling.glb", "target.glb", "large.png", "large.txt", "mots.vtt"}) {
    INFO(name);
    CHECK_THROWS_AS(refuse_to_overwrite(opened.exhibition, root / name), CommandError);
  }
  const fs::path relative = (root / "wide.png").lexically_relative(fs::current_path());
  CHECK_THROWS_AS(refuse_to_overwrite(opened.exhibition, relative), CommandError);
  for (const char* name : {"view.png", "cube.obj", "maps/wide.png", "loop.png", "Words."}) {
    INFO(name);
    CHECK_NOTHROW(refuse_to_overwrite(opened.exhibition, root / name));
  }
}

}  // namespace
}  // namespace vitrine::exhibits
