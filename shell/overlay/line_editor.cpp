#include "shell/overlay/line_editor.hpp"

#include <algorithm>
#include <utility>

#include "config/names.hpp"
#include "shell/input/edit_keys.hpp"

namespace vitrine::shell {

std::optional<std::string> LineEditor::take(const Keystroke& stroke, const NextWords& next_words) {
  choices_.clear();
  if (!stroke.key) {
    insert(stroke.text);
  } else if (stroke.key == Key::enter) {
    return finish();
  } else if (stroke.key == Key::tab) {
    complete(next_words);
  } else if (stroke.key == Key::up) {
    recall(recalled_ > 0 ? recalled_ - 1 : 0);
  } else if (stroke.key == Key::down) {
    recall(std::min(recalled_ + 1, history_.size()));
  } else if (const std::optional<exhibits::EditKey> edit = edit_key_of(*stroke.key)) {
    buffer_.press(*edit);
  }
  return std::nullopt;
}

void LineEditor::insert(std::string typed) {
  if (text().size() + typed.size() <= max_bytes) {
    std::ranges::replace(typed, '\n', ';');
    buffer_.insert(typed);
  }
}

void LineEditor::recall(std::size_t entry) {
  if (entry == recalled_) {
    return;
  }
  if (recalled_ == history_.size()) {
    draft_ = text();
  }
  recalled_ = entry;
  buffer_.assign(entry == history_.size() ? draft_ : history_[entry]);
}

void LineEditor::complete(const NextWords& next_words) {
  const std::string typed = text().substr(0, caret());
  const std::size_t command_start = typed.rfind(';') + 1;
  const std::size_t word_start = typed.find_last_of(" ;") + 1;
  std::vector<std::string> words =
      next_words(typed.substr(command_start, word_start - command_start));
  const std::string stem = config::lower_case(typed.substr(word_start));
  std::erase_if(words, [&](const std::string& word) {
    return !config::lower_case(word).starts_with(stem) && !word.starts_with('"' + stem);
  });
  if (words.empty()) {
    return;
  }
  std::ranges::sort(words);
  const std::string& first = words.front();
  const std::size_t shared = exhibits::start_of_character(
      first, std::ranges::mismatch(first, words.back()).in1 - first.begin());
  if (shared >= stem.size()) {
    buffer_.erase_back_to(word_start);
    insert(words.size() == 1 ? first + ' ' : first.substr(0, shared));
  }
  if (words.size() > 1) {
    choices_ = std::move(words);
  }
}

std::optional<std::string> LineEditor::finish() {
  std::string line = std::exchange(buffer_, {}).text();
  const bool blank = config::trimmed(line).empty();
  if (!blank && (history_.empty() || history_.back() != line)) {
    history_.push_back(line);
  }
  recalled_ = history_.size();
  return blank ? std::nullopt : std::optional(std::move(line));
}

}  // namespace vitrine::shell
