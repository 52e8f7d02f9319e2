#include <algorithm>
#include <array>

#include "exhibits/cache/store.hpp"
#include "exhibits/reload/revision.hpp"
#include "exhibits/reload/source_watch.hpp"
#include "tests/exhibits/visited.hpp"

namespace vitrine::exhibits {
namespace {

using News = SourceWatch::News;

constexpr std::string_view two_pieces = R"(
[[exhibit]]
file = "cube.obj"
[[exhibit]]
file = "wide.png"
)";

Revision revision_for(const Visited& visited) {
  const std::filesystem::path& path = visited.venue.exhibition().path;
  return read_revision(path, survey_sources(path).files, visited.venue.scene().id,
                       visited.typesetter, *visited.venue.store());
}

void reload(Visited& visited) {
  Revision revision = revision_for(visited);
  INFO(revision.diagnostics.report());
  REQUIRE(revision.exhibition);
  REQUIRE(visited.venue.revise(std::move(*revision.exhibition)));
}

using Shown = std::shared_ptr<const void>;

/// The cube's mesh, the picture's material, and the stage's environment.
std::array<Shown, 3> landmarks(const Visited& visited) {
  render::DrawList list;
  visited.venue.draw(list, visited.eye);
  std::array<Shown, 3> found{nullptr, nullptr, list.environment};
  for (const render::Draw& draw : list.world) {
    const render::Part& part = draw.part;
    if (part.mesh->triangle_count() == 12 && part.material->light_map.texture &&
        part.material->shading == render::Shading::lit && !found[0]) {
      found[0] = part.mesh;
    }
    if (part.material->base_color_map.nearest) {
      found[1] = part.material;
    }
  }
  return found;
}

std::filesystem::file_time_type an_hour_ago() {
  return std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
}

void expect_one_save(SourceWatch& watch) {
  CHECK(watch.look() == News::saving);
  CHECK(watch.look() == News::saved);
  watch.note_reading();
  CHECK(watch.look() == News::none);
}

}  // namespace

TEST_CASE("a store finds a value by name and key, only while it is held") {
  Store store;
  int made = 0;
  const auto make = [&] { return ++made; };
  auto first = store.obtain("a", 1, make);
  CHECK(store.obtain("a", 1, make) == first);
  CHECK(*store.obtain("a", 2, make) == 2);
  CHECK(store.key_of<int, int>("a") == 1);
  CHECK_FALSE(store.key_of<int, int>("b"));
  first.reset();
  CHECK_FALSE(store.key_of<int, int>("a"));
  CHECK(*store.obtain("a", 1, make) == 3);
}

TEST_CASE("a reload loads again only what changed, and lets the rest go") {
  const SampleFolder folder;
  Visited visited(folder, two_pieces);
  auto before = landmarks(visited);
  REQUIRE(std::ranges::count(before, nullptr) == 0);

  SECTION("nothing") {
    reload(visited);
    CHECK(visited.venue.progress() == Progress{2, 2});
    CHECK(landmarks(visited) == before);
  }
  SECTION("a picture") {
    folder.write_picture("wide.png", 60, 30);
    reload(visited);
    CHECK(visited.venue.progress() == Progress{2, 2});
    const auto after = landmarks(visited);
    CHECK(after[0] == before[0]);
    CHECK(after[1] != before[1]);
    CHECK(after[2] == before[2]);
    CHECK(before[1].use_count() == 1);
  }
  SECTION("a model") {
    folder.write_cube("cube.obj", 1, 10);
    reload(visited);
    visited.venue.wait_until_loaded();
    const auto after = landmarks(visited);
    CHECK(after[0] != before[0]);
    CHECK(after[1] == before[1]);
  }
  SECTION("the room") {
    folder.write("show.toml", fmt::format("floor.size = [30, 30]\n{}", two_pieces));
    reload(visited);
    CHECK(visited.venue.progress() == Progress{2, 2});
    visited.venue.wait_until_loaded();
    const auto after = landmarks(visited);
    CHECK(after[0] == before[0]);
    CHECK(after[1] == before[1]);
    CHECK(visited.venue.area().floor().max.x == 15);
  }
  SECTION("a piece is taken out") {
    folder.write("show.toml", "[[exhibit]]\nfile = 'wide.png'");
    reload(visited);
    CHECK(before[0].use_count() == 1);
    CHECK(before[1].use_count() > 1);
  }
}

TEST_CASE("a piece on show that no longer loads makes a broken revision") {
  const SampleFolder folder;
  const Visited visited(folder, two_pieces);
  const std::string name = GENERATE("cube.obj", "wide.png", "show.toml");
  folder.write(name, "");
  const Revision revision = revision_for(visited);
  CHECK_FALSE(revision.exhibition);
  CHECK(mentions(revision.diagnostics.report(), name + ": the file is empty"));
}

TEST_CASE("a watch sees every file that the exhibition is made from") {
  const SampleFolder folder;
  folder.write("show.toml", "scenes = ['scenes/one.toml']");
  folder.write("scenes/one.toml", R"(
captions = '../words.csv'
[[exhibit]]
file = '../wide.png'
audio = '../sounds/missing.ogg'
[[exhibit]]
file = '../models/vase.gltf'
[[exhibit]]
file = '../models/scan.obj'
)");
  folder.write("words.csv", "file,transcript\nwide.png,spoken.vtt\n");
  folder.write("models/vase.gltf", R"({"asset": {"version": "2.0"},
      "buffers": [{"uri": "vase.bin", "byteLength": 4}], "images": [{"uri": "maps/glaze.png"}]})");
  folder.write("models/scan.obj", "mtllib stone.mtl\n");
  folder.write("models/stone.mtl", "newmtl a\nmap_Kd stone.jpg\n");
  SourceWatch watch(folder.path() / "show.toml");
  CHECK(watch.look() == News::none);

  SECTION("named, or found beside a piece") {
    const std::string name =
        GENERATE("show.toml", "scenes/one.toml", "words.csv", "spoken.vtt", "wide.png", "wide.txt",
                 "wide.flac", "sounds/missing.ogg", "models/vase.gltf", "models/vase.bin",
                 "models/maps/glaze.png", "models/stone.mtl", "models/stone.jpg");
    CAPTURE(name);
    // A folder's time is coarse, and this must differ from the time of its last change.
    std::filesystem::last_write_time(folder.path(), an_hour_ago());
    CHECK(watch.look() == News::none);
    folder.write(name, "#");
    expect_one_save(watch);
  }
  SECTION("but no other") {
    folder.write(".show.toml.swp", "x");
    folder.write_picture("screenshot.png", 2, 2);
    CHECK(watch.look() == News::none);
  }
}

TEST_CASE("a watch sees files come and go in a bare folder") {
  const SampleFolder folder;
  const std::filesystem::path wing = folder.path() / "wing";
  std::filesystem::create_directory(wing);
  std::filesystem::last_write_time(wing, an_hour_ago());
  SourceWatch watch(folder.path());
  folder.write_picture("wing/new.png", 2, 2);
  expect_one_save(watch);
  std::filesystem::remove(folder.path() / "cube.obj");
  expect_one_save(watch);
}

}  // namespace vitrine::exhibits
