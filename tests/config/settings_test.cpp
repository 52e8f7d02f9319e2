#include "config/settings.hpp"

#include "config/pose_store.hpp"
#include "config/table.hpp"
#include "config/text_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::config {

TEST_CASE("the console wins over the exhibition, and that over the profile") {
  Diagnostics diagnostics;
  Settings scene(Profile::classic);
  scene.read(*Table::parse("cl_FOV = 70\nsv_radius = 0.3\nsv_collide = false", "a", diagnostics));
  Settings settings;
  CHECK_FALSE(settings.set("cl_fov", "80"));
  settings.adopt_exhibition(scene);
  CHECK(settings[Setting::cl_fov] == 80);
  CHECK(settings[Setting::sv_radius] == 0.3);
  CHECK(settings[Setting::sv_movement_speed] == 3);
  CHECK_FALSE(settings.on(Setting::sv_collide));
  settings.adopt_exhibition(Settings());
  CHECK(settings[Setting::sv_radius] == 0.45);
  CHECK(diagnostics.all().empty());
}

TEST_CASE("a wrong setting is refused with the reason") {
  Settings settings;
  CHECK(find_setting("SV_movementSpeed") == Setting::sv_movement_speed);
  CHECK(settings.set("cl_fvo", "1") == R"(unknown setting "cl_fvo"; did you mean "cl_fov"?)");
  CHECK(settings.set("cl_fov", "500") == "cl_fov cannot be 500; it must be from 10 to 140 degrees");
  CHECK(settings.set("cl_fov", "nan"));
  CHECK(settings.set("r_quality", "1.5"));
  CHECK(settings[Setting::cl_fov] == 63);

  Diagnostics diagnostics;
  CHECK(read_profile((*Table::parse("profile = 'Arena'", "a", diagnostics))["profile"]) ==
        Profile::arena);
  settings.read(*Table::parse("cl_fov = 70\ncl_Fov = 80", "b", diagnostics));
  CHECK(diagnostics.report().ends_with("b:2:10: cl_fov is set twice; remove one\n"));
}

TEST_CASE("docs/settings.md has a row for each setting and no other") {
  Diagnostics diagnostics;
  const std::string page = read_text_file("docs/settings.md", diagnostics).value();
  std::string rows;
  for (const SettingInfo& info : all_settings()) {
    CHECK(&describe(info.setting) == &info);
    CHECK((info.bounds.contains(info.museum) && info.bounds.contains(info.classic)));
    CHECK(info.bounds.contains(info.arena));
    rows += "| `" + std::string(info.name) + "` | " + format_setting(info.setting, info.museum);
    if (info.classic != info.museum) {
      rows += " (classic: " + format_setting(info.setting, info.classic) + ")";
    }
    if (info.arena != info.museum) {
      rows += " (arena: " + format_setting(info.setting, info.arena) + ")";
    }
    rows += " | " + allowed_values(info.setting) + (info.unit.empty() ? "" : " ") +
            std::string(info.unit) + " | " + std::string(info.purpose) + " |\n";
  }
  INFO("The page should end with:\n" << rows);
  CHECK(page.ends_with("--- |\n" + rows));
}

TEST_CASE("a pose is remembered for its exhibition and scene") {
  const tests::ScratchFolder folder;
  const RememberedPose pose{0.1 + 0.2, -3, 1.25};
  std::filesystem::path file;
  {
    PoseStore store("show.toml", "a", folder.path());
    file = store.file();
    CHECK_FALSE(store.recalled());
    store.update({1, 1, 1}, 0.5);
    CHECK_FALSE(exists(file));
    store.update({2, 2, 2}, 0.6);
    store.update(pose, 0.1);
  }
  CHECK(PoseStore("./show.toml", "a", folder.path()).recalled() == pose);
  CHECK_FALSE(PoseStore("show.toml", "b", folder.path()).recalled());
  CHECK_FALSE(PoseStore("other.toml", "a", folder.path()).recalled());

  SECTION("nothing is written while the visitor stands still") {
    {
      PoseStore store("show.toml", "a", folder.path());
      std::filesystem::remove(file);
      store.update(pose, 5);
    }
    CHECK_FALSE(exists(file));
  }
  SECTION("anything but three finite numbers is nothing") {
    for (const char* text : {"", "vitrine-pose-1\n1 2", "vitrine-pose-1\n1 nan 3",
                             "vitrine-pose-1\n1 2 3 4", "vitrine-pose-2\n1 2 3"}) {
      folder.write(file.lexically_relative(folder.path()), text);
      CHECK_FALSE(PoseStore("show.toml", "a", folder.path()).recalled());
    }
  }
  SECTION("a store that cannot be written does no harm") {
    PoseStore(std::filesystem::path("show.toml"), "a", file).update(pose, 5);
    CHECK_FALSE(PoseStore("show.toml", "a", file).recalled());
  }
}

}  // namespace vitrine::config
