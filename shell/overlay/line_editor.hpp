#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/widgets/text_buffer.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell {

/// Every word that could follow the text given, which ends with a whole word or is empty.
using NextWords = std::function<std::vector<std::string>(std::string_view)>;

/// One line of typing, with history and completion.
class LineEditor {
 public:
  static constexpr std::size_t max_bytes = 4096;

  /// Returns the line when Enter finishes one.
  std::optional<std::string> take(const Keystroke& stroke, const NextWords& next_words);

  const std::string& text() const { return buffer_.text(); }
  std::size_t caret() const { return buffer_.caret(); }  // in bytes
  /// What the last Tab could not choose between, until the next keystroke.
  const std::vector<std::string>& choices() const { return choices_; }

 private:
  void insert(std::string typed);
  void recall(std::size_t entry);
  void complete(const NextWords& next_words);
  std::optional<std::string> finish();

  exhibits::TextBuffer buffer_;
  std::vector<std::string> history_;
  std::size_t recalled_ = 0;  // the history's size while on the draft
  std::string draft_;
  std::vector<std::string> choices_;
};

}  // namespace vitrine::shell
