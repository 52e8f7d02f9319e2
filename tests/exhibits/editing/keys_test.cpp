#include "exhibits/editing/edit_history.hpp"
#include "exhibits/editing/key_edits.hpp"
#include "exhibits/editing/piece_edits.hpp"
#include "exhibits/editing/recovery_store.hpp"
#include "exhibits/editing/tour_edits.hpp"
#include "tests/exhibits/editing/desk.hpp"

namespace vitrine::exhibits {
namespace {

void set_key(Desk& desk, std::size_t index, const std::string& key,
             std::optional<std::string_view> typed) {
  desk.make([&](Edit& edit) { set_piece_key(edit, index, key, typed); });
}

TEST_CASE("a typed value is what its key takes, and one that the file cannot have is refused") {
  Desk desk;
  const std::string head =
      "floor.size = [9, 9]\n[[exhibit]]\nfile = 'bust.obj'\nposition = [0, 2]\nyaw = 180\n";
  desk.open(head);
  set_key(desk, 0, "number", "1952.30");
  set_key(desk, 0, "title", "true");
  set_key(desk, 0, "height", "44,5 cm");
  set_key(desk, 0, "rotate", "-90 0 0");
  set_key(desk, 0, "animate", "False");
  const std::string text = head +
                           "number = \"1952.30\"\ntitle = \"true\"\nheight = \"44,5 cm\"\n"
                           "rotate = [-90, 0, 0]\nanimate = false\n";
  CHECK(desk.text() == text);
  CHECK_THROWS_WITH(set_key(desk, 0, "titel", "x"), Catch::Matchers::EndsWith("\"title\"?"));
  CHECK_THROWS_AS(set_key(desk, 0, "height", "-1"), CommandError);
  CHECK_THROWS_AS(set_key(desk, 0, "maker", std::nullopt), CommandError);
  CHECK(desk.text() == text);
  desk.make([](Edit& edit) { stand_piece_upright(edit, 0); });
  CHECK(desk.text().find("rotate = [90, 0, 0]") != std::string::npos);
}

TEST_CASE("a caption is set in the language on show, and the others keep theirs") {
  Desk desk;
  const std::string head = "languages = ['en', 'cy']\n[[exhibit]]\nfile = 'bust.obj'\n";
  desk.open(head + "title = 'Bust'\ntext = { en = 'Old', cy = 'Hen' }\n");
  desk.exhibition.language = desk.exhibition.languages.back();
  desk.make([](Edit& edit) {
    write_text(edit, edit.document(), exhibit_path(0, "title"), "Penddelw", true);
    write_text(edit, edit.document(), exhibit_path(0, "text"), "Newydd", true);
    write_text(edit, edit.document(), exhibit_path(0, "alt"), "Pen", true);
  });
  CHECK(desk.text() == head +
                           "title = { en = \"Bust\", cy = \"Penddelw\" }\n"
                           "text = { en = 'Old', cy = 'Newydd' }\nalt.cy = \"Pen\"\n");
}

TEST_CASE("tours follow a piece that is renamed or removed, and the other ids stay") {
  Desk desk;
  desk.open(R"(exhibit = [{ text = 'a' }, { text = 'b' },
  { file = 'bust.obj', annotations = [{ at = [0, 0, 0], text = 'x' }, { at = [1, 0, 0], text = 'y' }] }]
[[tour]]
step = [{ exhibit = 'text' }, { title = 'more' }]
[[tour]]
step = [{ exhibit = 'text' }, { exhibit = 'text-2' }, { exhibit = 'bust', annotation = 2 }]
)");
  desk.make([](Edit& edit) { remove_piece(edit, 0); });
  set_key(desk, 1, "id", "head");
  desk.make([](Edit& edit) { change_annotation(edit, 1, 1, std::nullopt); });
  CHECK(desk.scene().exhibits[0].id == "text-2");
  REQUIRE(desk.exhibition.tours.size() == 1);
  CHECK(desk.text().find("[{ exhibit = 'text-2' }, { exhibit = 'head', annotation = 1 }]") !=
        std::string::npos);
  desk.make([](Edit& edit) {
    CHECK(add_step(edit, {.viewpoint = camera::Viewpoint{{1, 2}, {3, 4, 5}}}) == 3);
  });
  CHECK(desk.exhibition.tours[0].steps[2].exhibit.empty());
  CHECK(desk.exhibition.tours[0].steps[2].viewpoint.value().target == glm::dvec3(3, 4, 5));
}

TEST_CASE("a bare folder gains a file that shows the same, and its catalogue is only read") {
  Desk desk;
  std::filesystem::create_directory(desk.folder.path() / "side");
  for (int number = 0; number < 9; ++number) {
    copy(desk.folder.path() / "bust.obj", desk.folder.path() / fmt::format("side/{}.obj", number));
  }
  desk.folder.write("voice.wav", "");
  const std::string rows = "file,title,room,audio\nside/1.obj,One,Annex,voice.wav\n";
  const auto catalogue = desk.folder.write("captions.csv", rows);
  desk.open_path(desk.folder.path());
  const auto before = desk.places();
  set_key(desk, 2, "maker", "Anon");
  CHECK_FALSE(exists(desk.folder.path() / "exhibition.toml"));
  desk.save_and_reopen();
  CHECK(desk.places() == before);
  CHECK(desk.room(2) == "Annex");
  CHECK(desk.scene().exhibits[2].caption == Caption{"One", "Anon"});
  CHECK(bytes_on_disk(catalogue) == rows);
}

TEST_CASE("steps undo and redo to the byte") {
  const std::vector<std::string> texts{"", "aaa", "aaaa", "aba", "b", ""};
  for (const std::string& before : texts) {
    for (const std::string& after : texts) {
      const EditStep step("", {{"f", before}}, {{"f", after}}, {});
      CHECK(step.is_empty() == (before == after));
      CHECK((before == after || step.undone({{"f", after}}).at("f") == before));
      CHECK((before == after || step.redone({{"f", before}}).at("f") == after));
    }
  }
}

TEST_CASE("edits are offered again only once their run has ended, and only for their exhibition") {
  Desk desk;
  desk.open(some_pieces(1, 0));
  set_key(desk, 0, "title", "Kept");
  const std::filesystem::path home = desk.folder.path() / "state";
  const RecoveryStore later(home, desk.exhibition);
  {
    RecoveryStore crashing(home, desk.exhibition);
    REQUIRE_FALSE(crashing.keep(desk.files));
    CHECK_FALSE(later.find_offer());
  }
  RecoveryStore::Offer offer = later.find_offer().value();
  CHECK(offer.files.drafts() == desk.files.drafts());
  CHECK_FALSE(RecoveryStore(home, {desk.folder.path() / "other.toml"}).find_offer());

  desk.folder.write("show.toml", "# changed since");
  CHECK_THROWS_AS(offer.files.save(), ChangedMeanwhile);
  const std::string whole = bytes_on_disk(offer.folder / "edits").value();
  for (const std::string& spoilt :
       {whole.substr(0, whole.size() - 2), "vitrine-edits-2\n" + whole}) {
    desk.folder.write(offer.folder / "edits", spoilt);
    CHECK_FALSE(later.find_offer());
  }
}

}  // namespace
}  // namespace vitrine::exhibits
