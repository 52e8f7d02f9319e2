#include <fstream>

#include "tests/exhibits/plot/plots.hpp"

// problems/answer.py works these with SymPy, from limits of its own.
namespace vitrine::exhibits::maths {
namespace {

std::vector<nlohmann::json> worked_problems() {
  std::ifstream file("tests/exhibits/plot/problems/answers.jsonl");
  std::vector<nlohmann::json> problems;
  for (std::string line; std::getline(file, line);) {
    problems.push_back(nlohmann::json::parse(line));
  }
  return problems;
}

bool is_estimated(const nlohmann::json& found, const std::string& fact) {
  return found.contains("error") &&
         (fact == "value" || fact == "length" || fact == "area" || fact == "volume");
}

void check_estimate(const nlohmann::json& problem, const nlohmann::json& found,
                    const std::string& fact) {
  const double answer = problem["facts"][fact];
  const double error = found.at("error");
  CHECK(std::abs(found.at(fact).get<double>() - answer) <= error);
  const double sixth_digit =
      answer == 0 ? 1e-7 : std::pow(10, std::floor(std::log10(std::abs(answer))) - 5);
  CHECK(error <= sixth_digit / 2);
  if (found.contains("exact") || (problem.value("simple", false) && error < 1e-9)) {
    CHECK(found.value("exact", "") == problem.value("exact", ""));
  }
}

}  // namespace

TEST_CASE("worked problems are right to six figures, and within their errors") {
  const std::vector<nlohmann::json> problems = worked_problems();
  REQUIRE(problems.size() > 100);
  int simple = 0;
  int recognised = 0;
  for (const nlohmann::json& problem : problems) {
    const PlotResult plot = make_plot(description_from_json(problem["plot"]));
    const nlohmann::json rough = report_objects(plot).at("it");
    const nlohmann::json found = inspected(plot).at("it");
    INFO(problem.dump() << "\nrough: " << rough.dump() << "\nfound: " << found.dump());
    CHECK(found.value("diverges", false) == problem["diverges"].get<bool>());
    CHECK(found.value("cut_off", false) == problem["cut_off"].get<bool>());
    for (const auto& entry : problem["facts"].items()) {
      const std::string& fact = entry.key();
      const nlohmann::json& answer = entry.value();
      CAPTURE(fact);
      if (answer.is_array()) {
        CHECK(is_near(found.at(fact),
                      {answer[0].get<double>(), answer[1].get<double>(), answer[2].get<double>()},
                      1e-7));
      } else if (is_estimated(found, fact)) {
        check_estimate(problem, found, fact);
        simple += problem.value("simple", false) ? 1 : 0;
        recognised += problem.value("simple", false) && found.contains("exact") ? 1 : 0;
      } else {
        CHECK(found.at(fact).get<double>() ==
              Approx(answer.get<double>()).epsilon(1e-12).margin(1e-14));
      }
      if (is_estimated(rough, fact) && !rough["error"].is_null()) {
        CHECK(std::abs(rough.at(fact).get<double>() - answer.get<double>()) <=
              rough.at("error").get<double>());
      }
    }
  }
  // A few singular ones are not known well enough to be given in closed form.
  CHECK(recognised >= simple - 5);
}

}  // namespace vitrine::exhibits::maths
