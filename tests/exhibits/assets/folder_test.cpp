#include <algorithm>

#include "config/table.hpp"
#include "exhibits/assets/folder/file_finder.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/folder/starter_file.hpp"
#include "tests/exhibits/assets/asset_checks.hpp"

namespace vitrine::exhibits {
namespace {

using Paths = std::vector<std::filesystem::path>;

TEST_CASE("a file's name makes a title") {
  CHECK(title_from_file_name("a/03_old-mill.JPG") == "Old mill");
  CHECK(title_from_file_name("12 chairs.png") == "12 chairs");
  CHECK(title_from_file_name("war_1914-18.png") == "War 1914-18");
  CHECK(title_from_file_name(u8"Saint-Rémy at dusk.png") == "Saint-Rémy at dusk");
  CHECK(title_from_file_name("GlassVase.glb") == "Glass Vase");
  CHECK(title_from_file_name("MacDonald.glb") == "MacDonald");
  CHECK(title_from_file_name(u8"église.jpg") == "Église");
  CHECK(title_from_file_name("007.jpg") == "007");
  CHECK(folder_title("a/St. Ives/.") == "St. Ives");
}

TEST_CASE("a folder lists its exhibits in natural order, and nothing else") {
  const tests::ScratchFolder folder;
  const Paths wanted{"a.png",   "a 2.webp",  "A 10.JPG",      "é.stl",
                     "pot.obj", "scan.gltf", "room 9/z.jpeg", "room 10/b.ply"};
  for (const auto& name : wanted) {
    folder.write(name, "x");
  }
  for (const char* name : {".a.jpg", ".git/b.png", "__MACOSX/c.jpg", "Thumbs.db", "a.txt", "a.mp3",
                           "a.tif", "lone.tiff", "maps/skin.png", "bump map.jpg"}) {
    folder.write(name, "x");
  }
  folder.write("pot.obj", "mtllib renamed.mtl\n");
  folder.write("pot.mtl", "newmtl a\nmap_Bump -bm 0.5 bump map.jpg\n");
  folder.write("scan.gltf",
               R"({"asset": {"version": "2.0"}, "images": [{"uri": "maps/skin.png"}]})");
  std::error_code on_windows;
  std::filesystem::create_directory_symlink(folder.path(), folder.path() / "loop", on_windows);
  const FolderListing listing = list_exhibits(folder.path());
  CHECK(listing.files == wanted);
  REQUIRE(listing.warnings.size() == 1);
  CHECK(listing.warnings[0].find("lone.tiff") != std::string::npos);
  tests::check_refused(list_exhibits, folder.path() / "absent", "cannot be read");
}

TEST_CASE("a folder past the limit is refused") {
  const tests::ScratchFolder folder;
  for (std::size_t i = 0; i <= limits::folder_exhibits; ++i) {
    folder.write(std::to_string(i) + ".jpg", "");
  }
  tests::check_refused(list_exhibits, folder.path(), "limit");
}

TEST_CASE("text and narration are found beside a piece") {
  const tests::ScratchFolder folder;
  const auto piece = folder.write("Mill.v2.jpg", "x");
  CHECK_FALSE(caption_file_beside(piece));
  CHECK_FALSE(narration_beside(piece));
  const auto text = folder.write("mill.v2.TXT", "At dusk");
  const auto sound = folder.write("Mill.v2.ogg", "x");
  folder.write("Captions.CSV", "");
  CHECK(equivalent(caption_file_beside(piece).value(), text));
  CHECK(narration_beside(piece).value() == sound);
  CHECK(exists(folder.path() / captions_file_in(folder.path()).value()));
}

TEST_CASE("a missing file has near matches", "[linux]") {
  const tests::ScratchFolder folder;
  const auto bust = folder.write("Models/Bust.glb", "x");
  const auto decomposed = folder.write("cafe\u0301.jpg", "x");
  folder.write("mill.jpg", "x");
  folder.write("Mill.jpg", "x");
  const auto find = [&](const char* name) { return find_file(folder.path(), name); };
  CHECK(find("Models\\Bust.glb").path == bust);
  CHECK_FALSE(find("Models\\Bust.glb").case_differs);
  CHECK(find("models/bust.GLB").path == bust);
  CHECK(find("models/bust.GLB").case_differs);
  CHECK(find("caf\u00E9.jpg").path == decomposed);
  CHECK(find("MILL.jpg").path.empty());
  CHECK(find("MILL.jpg").near == Paths{"Mill.jpg", "mill.jpg"});
  for (const char* name : {"models/bust.obj", "Models/Bsut.glb", "bust.glb", "models/bust"}) {
    CHECK(find(name).path.empty());
    CHECK(find(name).near == Paths{"Models/Bust.glb"});
  }
  CHECK(find("zeppelin.jpg").near.empty());
}

TEST_CASE("the starter file names the folder's exhibits, however they are spelled", "[linux]") {
  const tests::ScratchFolder folder;
  tests::check_refused(starter_exhibition_text, folder.path(), "no models or pictures");
  Paths wanted;
  for (const char* name : {"a # [b].jpg", "it's \"so\".png", "曲面.glb", "sub/c.stl"}) {
    wanted.push_back(folder.write(name, "x"));
  }
  const bool with_captions = GENERATE(false, true);
  if (with_captions) {
    folder.write("captions.csv", "file,title\nc,From the table\n");
  }
  const std::string text = starter_exhibition_text(folder.path());
  config::Diagnostics diagnostics;
  const auto table = config::Table::parse(text, folder.path() / "exhibition.toml", diagnostics);
  REQUIRE(table);
  Paths found;
  for (const config::Table& exhibit : (*table)["exhibit"].tables()) {
    CHECK(exhibit.keys() == std::vector<std::string>{"file"});
    found.push_back(exhibit["file"].path().value());
  }
  CHECK(found == wanted);
  CHECK((*table)["captions"].text().value_or("") == (with_captions ? "captions.csv" : ""));
  CHECK(diagnostics.report().empty());
}

}  // namespace
}  // namespace vitrine::exhibits
