#include "exhibits/venue/check.hpp"
#include "tests/exhibits/state/state_room.hpp"

namespace vitrine::exhibits {
namespace {

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int count = 0; count < times; ++count) {
    all += text;
  }
  return all;
}

struct Shown {
  std::size_t bytes = 0;
  std::size_t letters = 0;
};

/// While the exhibit "s" has the focus.
Shown shown_by(const std::string& toml) {
  const StateFolder folder;
  const Typesetter typesetter;
  Venue venue(folder.read(toml), typesetter);
  venue.set_focus("s");
  settle(venue);
  render::DrawList list;
  venue.draw(list, camera::at_height(venue.glide_to("s").viewpoint.spot, design_eye_height));
  Shown shown;
  for (const render::Draw& draw : list.world) {
    const render::Mesh& mesh = *draw.part.mesh;
    shown.bytes += render::bytes_of(mesh);
    shown.letters +=
        draw.part.material->shading == render::Shading::text ? mesh.triangle_count() / 2 : 0;
  }
  return shown;
}

std::string checked(const std::string& toml) {
  const StateFolder folder;
  config::Diagnostics diagnostics;
  check_exhibition(folder.write("show.toml", toml), diagnostics);
  return diagnostics.report();
}

TEST_CASE("long words on a button or a slider are whole") {
  const auto [keys, piece, times] = GENERATE(table<std::string, std::string, int>(
      {{"formula = 'z = x'\npresets = [{{ title = 'A{}' }}]", " engraving", 14},
       {"formula = 'z = x'\nshow = ['levels']\nlevels = [1]\n"
        "[prompts.en]\nsurface_level = 'A{}'",
        " engraving", 3}}));
  const auto toml = [keys = keys](const std::string& more) {
    return "surround = 'dusk'\n[[exhibit]]\nid = 's'\n" + fmt::format(fmt::runtime(keys), more);
  };
  CAPTURE(keys);
  CHECK(shown_by(toml(repeated(piece, times))).letters - shown_by(toml("")).letters ==
        times * (piece.size() - 1));
  CHECK(checked(toml(repeated(piece, times))).empty());
}

TEST_CASE("check warns of every text that cannot be whole") {
  const std::string keys = GENERATE("file = 'wide.png'\nmaker = '" + repeated("word ", 1000) + "'",
                                    "formula = 'z = x'\ntext = '" + repeated("word ", 600) + "'",
                                    "formula = 'z = x" + repeated(" + sin(x y)", 60) + "'");
  CAPTURE(keys);
  CHECK(mentions(checked("[[exhibit]]\n" + keys), "cut short"));
}

TEST_CASE("a finer level that cannot be loaded is a warning") {
  const StateFolder folder;
  const Typesetter typesetter;
  folder.write_picture("large.png", 600, 600);
  Venue venue(folder.read("[[exhibit]]\nid = 's'\nfile = 'large.png'"), typesetter, {},
              {.demand = {.pixels_per_radian = 1, .budget_bytes = 1}});
  settle(venue);
  CHECK(venue.take_warnings().empty());
  std::filesystem::remove(folder.path() / "large.png");
  venue.set_demand({});
  settle(venue);
  const std::vector<config::Diagnostic> warnings = venue.take_warnings();
  REQUIRE(warnings.size() == 1);
  CHECK(mentions(warnings[0].message, "\"s\" stays as it is, since a finer level"));
  CHECK(mentions(warnings[0].message, "large.png"));
  CHECK_FALSE(venue.inspect("s")["placeholder"].get<bool>());
}

TEST_CASE("intricate levels have a bounded cost, and check says that some are left out") {
  const std::string formula =
      GENERATE("'sin(9xy)+sin(9yz)+sin(9xz)=0'", "'z = sin(9xy)+sin(19x)'\nrange = [-5, 5]");
  std::string toml = "surround = 'dusk'\n[[exhibit]]\nid = 's'\nformula = " + formula +
                     "\nshow = ['levels']\nlevels = [";
  for (int level = 0; level < 40; ++level) {
    toml += fmt::format("{},", level / 20.0 - 0.99);
  }
  toml += ']';
  CAPTURE(formula);
  CHECK(shown_by(toml).bytes < 100'000'000);
  CHECK(mentions(checked(toml), "only the first of them are drawn"));
}

}  // namespace

}  // namespace vitrine::exhibits
