#pragma once

#include <optional>
#include <string>
#include <vector>

#include <glm/glm.hpp>

namespace vitrine::shell {

/// The question that is open, as this visitor knows it.
struct Question {
  int number = 0;
  std::string text;
  std::vector<std::string> choices;  // with none, the answer is a point on the exhibit
  std::string scene;
  std::string exhibit;

  std::size_t own_choice = 0;  // from 1
  std::optional<glm::dvec3> own_point;
  std::size_t answered = 0;  // which only a presenter is told before the results are shown

  bool shows_results = false;
  std::vector<std::size_t> counts;
  std::vector<glm::dvec3> points;

  bool operator==(const Question&) const = default;
};

}  // namespace vitrine::shell
