#pragma once

#include <map>
#include <optional>

#include "shell/room/protocol/notes.hpp"

namespace vitrine::room {

/// A question and its answers. Each visitor's latest counts, even after they have left.
class Poll {
 public:
  /// From a presenter's note. It throws Malformed, as `answer` does.
  Poll(std::uint32_t number, const Json& asked);

  /// {number, text, choices, scene, exhibit}
  const Json& question() const { return question_; }
  /// False if it answers an earlier question.
  bool answer(std::uint64_t serial, const std::string& name, const Json& note);
  /// False if that visitor has not answered.
  bool rename(std::uint64_t serial, const std::string& name);
  void strike_out(std::uint64_t serial) { answers_.erase(serial); }
  /// A choice, a point, or null.
  Json answer_of(std::uint64_t serial) const;

  /// {counts, points, exhibit}, which name nobody.
  Json results(std::size_t most_points) const;
  /// The results, and "answers" with names.
  Json named_results() const;

 private:
  struct Answer {
    std::string name;
    std::size_t choice = 0;  // from 1; 0 for a point
    glm::dvec3 point{0};

    Json value() const { return choice > 0 ? Json(choice) : point_note(point); }
  };

  Json question_;
  std::size_t choices_ = 0;
  std::map<std::uint64_t, Answer> answers_;
};

}  // namespace vitrine::room
