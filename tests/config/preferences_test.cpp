#include "config/preferences.hpp"

#include "config/table.hpp"
#include "config/text_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::config {

TEST_CASE("a visitor's settings win over the exhibition's, and lose to the command line") {
  const tests::ScratchFolder folder;
  const auto file = folder.write("settings.toml",
                                 "\xEF\xBB\xBF[settings]\r\ncl_fov = 80\r\ncl_zoom = 5\r\nVR_Turn "
                                 "= 'Smooth'\r\n[keys]\r\nJump = 'J'");
  Diagnostics diagnostics;
  Settings scene;
  scene.read(*Table::parse("cl_fov = 70\ncl_zoom = 4\ncl_near = 0.5", "a", diagnostics));
  Settings settings;
  REQUIRE_FALSE(settings.set("cl_zoom", "6"));
  const Preferences own = read_preferences(file, diagnostics);
  settings.adopt_visitor(own.settings);
  settings.adopt_exhibition(scene);
  CHECK(diagnostics.report().empty());
  CHECK(settings[Setting::cl_near] == 0.5);
  CHECK(settings[Setting::cl_fov] == 80);
  CHECK(settings[Setting::cl_zoom] == 6);
  CHECK(settings.is(Setting::vr_turn, VrTurn::smooth));
  CHECK(own.keys == KeyBindings{{"jump", {"J"}}});

  CHECK_FALSE(prefer(settings, Setting::cl_zoom, 7, file));
  CHECK(settings[Setting::cl_zoom] == 7);
  CHECK(settings.set("vr_turn", "spin") == "vr_turn cannot be \"spin\"; it must be snap or smooth");
}

TEST_CASE("preferences come back exactly, and each change keeps the others") {
  const tests::ScratchFolder folder;
  const auto file = preferences_file(folder.path() / "new");
  Diagnostics diagnostics;
  CHECK(read_preferences(file, diagnostics).keys.empty());
  const KeyBindings keys{{"forward", {"W", "\\", "\"", "é"}}, {"odd\n[name]", {}}};
  Settings one_visit;
  Settings another;
  CHECK_FALSE(prefer(one_visit, Setting::cl_sensitivity, 0.1 + 0.2, file));
  CHECK_FALSE(prefer(another, Setting::vr_travel, 1, file));
  CHECK_FALSE(change_preferences(file, [&](Preferences& saved) { saved.keys = keys; }));
  CHECK_FALSE(prefer(one_visit, Setting::cl_invert_look, 1, file));
  CHECK(prefer(one_visit, Setting::cl_fov, 500, file));

  const Preferences own = read_preferences(file, diagnostics);
  CHECK(own.keys == keys);
  CHECK(own.settings[Setting::cl_sensitivity] == 0.1 + 0.2);
  CHECK(own.settings.is(Setting::vr_travel, VrTravel::blink));
  CHECK(own.settings.on(Setting::cl_invert_look));
  CHECK_FALSE(own.settings.given(Setting::cl_fov, SettingLayer::visitor));
  CHECK(read_text_file(file, diagnostics)->starts_with("format = 1\n"));
  CHECK(diagnostics.report().empty());
}

TEST_CASE("preferences are saved through a link", "[linux]") {
  const tests::ScratchFolder folder;
  const auto file = folder.write("preferences.toml", "");
  Diagnostics diagnostics;
  Settings one_visit;
  const auto link = folder.path() / "link.toml";
  std::filesystem::create_symlink(file, link);
  CHECK_FALSE(prefer(one_visit, Setting::cl_fov, 90, link));
  CHECK(read_preferences(file, diagnostics).settings[Setting::cl_fov] == 90);
}

TEST_CASE("preferences that are not understood give warnings, and are never overwritten") {
  const auto [text, fov] = GENERATE(table<std::string, double>({
      {"[settings]\ncl_fov = 80\ncl_zoom = = 3\n", 80},
      {"[settings]\ncl_fov = 80\ncl_later = 3\n", 80},
      {"[settings]\ncl_fov = 80\n[keys]\njump = [[1]]\n", 80},
      {"[settings]\ncl_fov = 800\n", 63},
      {"cl_fov = 80\n", 63},
      {"format = 2\n[settings]\ncl_fov = 80\n", 63},
      {"\x01\x02\x03[[", 63},
  }));
  INFO(text);
  const tests::ScratchFolder folder;
  const auto file = folder.write("settings.toml", text);
  Diagnostics diagnostics;
  CHECK(read_preferences(file, diagnostics).settings[Setting::cl_fov] == fov);
  CHECK(diagnostics.count(Severity::warning) > 0);
  CHECK_FALSE(diagnostics.has_errors());

  Settings settings;
  CHECK(prefer(settings, Setting::cl_zoom, 5, file).value().find("settings.toml") !=
        std::string::npos);
  CHECK(settings[Setting::cl_zoom] == 5);
  CHECK(file_size(file) == text.size());
}

TEST_CASE("a choice holds for the visit even where it cannot be saved") {
  const tests::ScratchFolder folder;
  const auto file = folder.write("settings.toml", "format = 1\n");
  permissions(file, std::filesystem::perms::owner_read);
  for (const std::filesystem::path& place : {file, file / "below", folder.path(), {}}) {
    Settings settings;
    CHECK(prefer(settings, Setting::cl_fov, 90, place).value().starts_with("not saved"));
    CHECK(settings[Setting::cl_fov] == 90);
  }
  CHECK(file_size(file) == 11);
}

}  // namespace vitrine::config
