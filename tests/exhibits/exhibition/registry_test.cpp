#include <array>

#include "exhibits/reading/exhibition_path.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::exhibits {
namespace {

struct Lamp final : Blueprint {
  Space space(const Surroundings& /*surroundings*/) const override { return {}; }
  std::unique_ptr<Exhibit> build(Site& /*site*/, const Surroundings& /*all*/) const override {
    return nullptr;
  }

  double watts = 0;
};

std::shared_ptr<const Blueprint> read_lamp(const config::Table& table, Basics& /*basics*/) {
  auto lamp = std::make_shared<Lamp>();
  lamp->watts = table["watts"].number({0, 100}).value_or(0);
  return lamp;
}

TEST_CASE("reading knows only the kinds that it is handed") {
  const tests::ScratchFolder folder;
  const auto file = folder.write(
      "show.toml", "exhibit = [{ kind = 'lamp', watts = 40 }, { kind = 'text', text = 'a' }]");
  config::Diagnostics diagnostics;
  const Exhibition read =
      read_what_can_be(file, {}, std::array{Kind{"lamp", read_lamp}}, diagnostics);

  const std::vector<ExhibitSpec>& found = read.scenes.at(0).exhibits;
  REQUIRE(found.size() == 1);
  CHECK(dynamic_cast<const Lamp&>(*found[0].blueprint).watts == 40);
  REQUIRE(diagnostics.all().size() == 1);
  CHECK(diagnostics.all()[0].message.find("\"lamp\"") != std::string::npos);
}

}  // namespace
}  // namespace vitrine::exhibits
