#include "exhibits/reading/tour_keys.hpp"

#include "exhibits/kinds/registry.hpp"
#include "exhibits/venue/staging.hpp"
#include "tests/exhibits/visited.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::string_view toured_pieces = R"([[exhibit]]
id = "saddle"
formula = 'z = a x^2 - b y^2'
params = { a = { value = 1, min = -2, max = 2 }, b = 1 }
resolution = 16
[[exhibit]]
id = "note"
text = "Words"
)";

std::string problems_of_tours(const SampleFolder& folder, const std::string& tours) {
  config::Diagnostics diagnostics;
  read_exhibition(folder.write("show.toml", std::string(toured_pieces) + tours), diagnostics);
  return diagnostics.report();
}

TEST_CASE("a step's state is the same by whatever way it is reached") {
  const SampleFolder folder;
  Visited visit(folder, std::string(toured_pieces) + R"([[tour]]
step = [{ exhibit = "note" }, { exhibit = "saddle", params = { a = 0 } },
        { params = { b = 3 } }, { exhibit = "note" }]
)");
  const Tour& tour = visit.venue.exhibition().tours.at(0);
  const auto sliders_after = [&](std::size_t steps) {
    stage_tour(visit.venue, tour, steps);
    const nlohmann::json params = visit.venue.inspect("saddle")["params"];
    return glm::dvec2(params["a"].get<double>(), params["b"].get<double>());
  };
  CHECK(tour.steps.at(2).exhibit == "saddle");
  CHECK(sliders_after(4) == glm::dvec2(0, 3));
  CHECK(sliders_after(2) == glm::dvec2(0, 1));
  visit.venue.exhibit("saddle").set_param("b", -4);
  CHECK(sliders_after(1) == glm::dvec2(1, 1));
}

TEST_CASE("a bare id is looked for in the step's own scene, and then in the others") {
  const SampleFolder folder;
  folder.write("a.toml", toured_pieces);
  folder.write("b.toml", R"(exhibit = [{ id = "note", text = "B" }, { id = "only", text = "B" }]
[[tour]]
step = [{ exhibit = "note" }, { exhibit = "SADDLE" }, { exhibit = "note" }, { exhibit = "b/note" }]
)");
  const Exhibition read = Visited::read(
      folder.write("show.toml", "scenes = ['a.toml', 'b.toml']\n[[tour]]\n[[tour.step]]\n"));
  REQUIRE(read.tours.size() == 2);
  CHECK(read.tours[0].id == "tour");
  CHECK(read.tours[0].steps.at(0).exhibit.empty());
  CHECK(read.tours[1].id == "tour-2");
  std::string stops;
  for (const TourStep& step : read.tours[1].steps) {
    stops += step.scene + '/' + step.exhibit + ' ';
  }
  CHECK(stops == "b/note a/saddle a/note b/note ");
}

TEST_CASE("a wrong step is reported at its line, with what to do") {
  const auto [keys, advice] = GENERATE(table<std::string, std::string>(
      {{"exhibit = 'sadle'", "did you mean \"saddle\""},
       {"params = { a = 9 }\nexhibit = 'saddle'", "from -2 to 2"},
       {"params = { c = 0 }\nexhibit = 'saddle'", "no parameter \"c\""},
       {"view = 'top'\nexhibit = 'note'", "is a text"},
       {"formula = 'sqrt(x'\nexhibit = 'saddle'", ")"},
       {"seconds = 0", "0.1"},
       {"second = 4", "\"seconds\""},
       {"audio = 'gone.ogg'", "missing"},
       {"text = '" + std::string(801, 'w') + "'", "more steps"}}));
  const std::string report = problems_of_tours({}, "[[tour]]\n[[tour.step]]\n" + keys + '\n');
  INFO(report);
  CHECK(std::ranges::count(report, '\n') == 1);
  CHECK(report.find("show.toml:11:") != std::string::npos);
  CHECK(report.find(advice) != std::string::npos);
}

TEST_CASE("tours that share an id, or are too long, are refused") {
  const std::string tour = "[[tour]]\nid = 'a'\n[[tour.step]]\n";
  CHECK(problems_of_tours({}, tour + tour).find("already used") != std::string::npos);
  std::string longest = tour;
  for (std::size_t step = 1; step < most_tour_steps; ++step) {
    longest += "[[tour.step]]\n";
  }
  CHECK(problems_of_tours({}, longest).empty());
  CHECK(problems_of_tours({}, longest + "[[tour.step]]\n").find("at most") != std::string::npos);
}

}  // namespace
}  // namespace vitrine::exhibits
