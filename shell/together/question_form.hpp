#pragma once

#include <array>

#include "exhibits/widgets/text_buffer.hpp"
#include "shell/bar/faces.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell {

/// The sheet on which a presenter writes a question. One who has no keyboard says it aloud, and
/// presses one of the ready-made sets of choices.
class QuestionForm {
 public:
  /// With no choices, the answer is a point.
  using Ask = std::function<void(const std::string& text, const std::vector<std::string>& choices)>;

  /// The form must outlive the board. `can_point` says whether an exhibit has the focus.
  std::unique_ptr<Board> make(const BoardStock& stock, const exhibits::Prompts& prompts,
                              const BarKey& close, bool can_point, const Ask& ask);
  /// Returns true for the Enter that finishes it.
  bool type(const Keystroke& stroke);
  /// Asks what has been typed.
  void submit(const exhibits::Prompts& prompts, const Ask& ask) const;
  void clear();
  /// Grows whenever it would look different.
  unsigned changes() const { return changes_; }

 private:
  void ask_with(const std::vector<std::string>& choices, const exhibits::Prompts& prompts,
                const Ask& ask) const;
  void add_field(Board& board, const exhibits::Typesetter& typesetter, std::size_t index,
                 glm::vec2 left, float width);

  std::array<exhibits::TextBuffer, 2> fields_;  // the question, and its choices
  std::size_t active_ = 0;
  unsigned changes_ = 0;
};

}  // namespace vitrine::shell
