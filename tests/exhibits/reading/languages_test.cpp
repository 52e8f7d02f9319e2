#include "config/languages.hpp"

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/venue/check.hpp"
#include "tests/exhibits/sample_files.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

Exhibition read_in(const std::string& language, const std::filesystem::path& path) {
  config::Diagnostics diagnostics;
  const auto exhibition = read_exhibition(path, diagnostics, {.language = language});
  INFO(diagnostics.report());
  REQUIRE(diagnostics.all().empty());
  return exhibition.value();
}

std::string check_report(const std::filesystem::path& path) {
  config::Diagnostics diagnostics;
  check_exhibition(path, diagnostics);
  return diagnostics.report();
}

TEST_CASE("a tag is respelt, and finds the nearest language") {
  CHECK(config::language_tag(" PT_br") == "pt-BR");
  CHECK(config::language_tag("zh-hant-tw") == "zh-Hant-TW");
  CHECK_FALSE(config::language_tag("Welsh"));
  CHECK_FALSE(config::language_tag("en-"));
  CHECK(config::match_language("cy_GB", {"en", "cy"}) == "cy");
  CHECK(config::match_language("pt", {"en", "pt-BR"}) == "pt-BR");
  CHECK_FALSE(config::match_language("de", {"en", "cy"}));
}

TEST_CASE("a language is named as its speakers name it") {
  CHECK(describe_language("cy") == Language{"cy", "Cymraeg", false});
  CHECK(describe_language("ar") == Language{"ar", "العربية", true});
}

TEST_CASE("text and files come in the chosen language, else in the first") {
  const SampleFolder folder;
  folder.write_picture("llydan.png", 20, 40);
  folder.write("en.ogg", "");
  folder.write("cy.ogg", "");
  folder.write("cy.txt", "Geiriau.");
  const auto file = folder.write("show.toml", R"(
languages = ["en", "cy", "pt-BR"]
title = { en = "Show", cy = "Sioe", pt = "Mostra" }
[[exhibit]]
file = { en = 'wide.png', cy = 'llydan.png' }
title.cy = "Llydan"
title.en = "Wide"
maker = "Anon"
audio = { en = 'en.ogg', cy = 'cy.ogg' }
transcript = { en = "Words.", cy = 'cy.txt' }
)");
  const Exhibition welsh = read_in("CY", file);
  const ExhibitSpec& piece = welsh.scenes[0].exhibits[0];
  CHECK(welsh.title == "Sioe");
  CHECK(welsh.language.tag == "cy");
  CHECK(piece.id == "wide");
  CHECK(piece.caption == Caption{.title = "Llydan", .maker = "Anon"});
  CHECK(piece.narration.audio.filename() == "cy.ogg");
  CHECK(piece.narration.transcript == "Geiriau.");

  const Exhibition brazilian = read_in("pt-BR", file);
  CHECK(brazilian.title == "Mostra");
  CHECK(brazilian.scenes[0].exhibits[0].caption.title == "Wide");
  CHECK(read_in("", file).title == "Show");
  CHECK(mentions(welsh.language_problem("de").value_or(""), "\"pt-BR\""));
}

TEST_CASE("columns give languages, however a spreadsheet was saved") {
  const SampleFolder folder;
  folder.write("captions.csv",
               GENERATE(as<std::string>(), "file,title,title.cy\nwide.png,Wide,Llydan\n",
                        "\uFEFFFile;Title.EN;Title.CY\r\nwide.png;Wide;Llydan\r\n",
                        "file,Title (en),Title (cy)\nwide.png,Wide,Llydan\n",
                        "file,title_en,title_cy\nwide.png,Wide,Llydan\n",
                        "file,title,title cy\nwide.png,Wide,Llydan\n"));
  CHECK(read_in("cy", folder.path()).scenes[0].exhibits[1].caption.title == "Llydan");
  CHECK(read_in("", folder.path()).scenes[0].exhibits[1].caption.title == "Wide");
}

TEST_CASE("the file wins over the captions, one language at a time") {
  const SampleFolder folder;
  folder.write("captions.csv", "file,title,title.cy\nwide.png,Wide,Llydan\n");
  const auto file = folder.write(
      "show.toml", "languages = ['en', 'cy']\n[[exhibit]]\nfile = 'wide.png'\ntitle = 'Broad'\n");
  CHECK(read_in("en", file).scenes[0].exhibits[0].caption.title == "Broad");
  CHECK(read_in("cy", file).scenes[0].exhibits[0].caption.title == "Llydan");
}

TEST_CASE("check lists each missing translation where it is") {
  const SampleFolder folder;
  folder.write("captions.csv", "file,title,title.cy\nwide.png,Wide,Llydan\ncube.obj,Cube,\n");
  const std::string report = check_report(folder.write("show.toml", R"(languages = ["en", "cy"]
title = "Show"
[[exhibit]]
file = 'wide.png'
maker = "Anon"
[[exhibit]]
file.en = 'cube.obj'
file.cy = 'ciwb.obj'
[prompts.cy]
menu_close = "Cau"
)"));
  INFO(report);
  CHECK(mentions(report, "show.toml:2:9: warning: the translation of `title` into cy is missing"));
  CHECK(mentions(report, "captions.csv:3:10: warning: the translation of `title` into cy"));
  CHECK(mentions(report, "show.toml:8:11: in cy, cannot open \"ciwb.obj\""));
  CHECK(mentions(report, "menu_volume"));
  for (const char* absent : {"captions.csv:2", "`maker`", "menu_close", "surface_gradient"}) {
    CHECK_FALSE(mentions(report, absent));
  }
}

TEST_CASE("a mistake with languages is named") {
  const SampleFolder folder;
  const auto [text, words] = GENERATE(table<std::string, std::string>({
      {"title.en = 'a'", "none is listed"},
      {"languages = ['en', 'Welsh']", "\"Welsh\" is not a language tag"},
      {"languages = ['en', 'EN']", "listed twice"},
      {"languages = ['en']\ntitle.fr = 'a'", "\"fr\" is not one of `languages`"},
      {"languages = ['en']\ntitle.en = [1]", "is not text"},
      {"languages = ['cy']\nprompts.cy.menu_clos = 'a'", "did you mean \"menu_close\"?"},
      {"languages = ['cy']\nprompts.cy.Close = 'a'", "did you mean \"menu_close\"?"},
      {"languages = ['cy']\nprompts.cy.hint_walk = '{key}'", "nothing to put in {key}"},
      {"languages = ['cy']\nprompts.fr.menu_close = 'a'", "add it to `languages`"},
  }));
  const std::string report = check_report(folder.write("show.toml", text));
  INFO(report);
  CHECK(mentions(report, words));
}

TEST_CASE("prompts fill their slots in any order, and reach a lesson") {
  const SampleFolder folder;
  const auto file = folder.write("show.toml", R"(languages = ["cy", "en"]
[[exhibit]]
kind = "quadric"
[prompts.cy]
sign_loading = "O {total}, {loaded}"
lesson_quadric_title = "Cwadrigau"
)");
  const Exhibition welsh = read_in("", file);
  CHECK(welsh.prompts("Loading: {loaded} of {total}", 3, "{loaded}") == "O {loaded}, 3");
  CHECK(welsh.prompts("Close") == "Close");
  CHECK(welsh.scenes[0].exhibits[0].caption.title == "Cwadrigau");
  CHECK(read_in("en", file).scenes[0].exhibits[0].caption.title == "Quadric surfaces");
}

TEST_CASE("a stray NUL in the captions is reported where it is") {
  using namespace std::string_literals;
  const SampleFolder folder;
  folder.write("captions.csv",
               "file,title\nwide.png,Café\0 au lait\ncube.obj,A plain cube of some size\n"s);
  CHECK(mentions(check_report(folder.path()), "captions.csv:2:14: there is an invisible NUL"));
}

}  // namespace
}  // namespace vitrine::exhibits
