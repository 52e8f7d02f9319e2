#include "shell/overlay/line_editor.hpp"

#include <algorithm>
#include <utility>

#include "config/names.hpp"

namespace vitrine::shell {
namespace {

bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::size_t start_of_character(const std::string& text, std::size_t place) {
  while (place > 0 && continues_character(text[place])) {
    --place;
  }
  return place;
}

}  // namespace

std::optional<std::string> LineEditor::take(const Keystroke& stroke, const NextWords& next_words) {
  choices_.clear();
  if (!stroke.key) {
    insert(stroke.text);
    return std::nullopt;
  }
  switch (*stroke.key) {
    case Key::enter:
      return finish();
    case Key::tab:
      complete(next_words);
      break;
    case Key::backspace:
      erase(before_caret(), caret_);
      break;
    case Key::erase:
      erase(caret_, after_caret());
      break;
    case Key::left:
      caret_ = before_caret();
      break;
    case Key::right:
      caret_ = after_caret();
      break;
    case Key::home:
      caret_ = 0;
      break;
    case Key::end:
      caret_ = text_.size();
      break;
    case Key::up:
      recall(recalled_ > 0 ? recalled_ - 1 : 0);
      break;
    case Key::down:
      recall(std::min(recalled_ + 1, history_.size()));
      break;
    default:
      break;
  }
  return std::nullopt;
}

void LineEditor::insert(std::string typed) {
  if (text_.size() + typed.size() > max_bytes) {
    return;
  }
  std::ranges::replace(typed, '\n', ';');
  std::ranges::replace_if(typed, [](unsigned char c) { return c < ' '; }, ' ');
  text_.insert(caret_, typed);
  caret_ += typed.size();
}

void LineEditor::erase(std::size_t from, std::size_t to) {
  text_.erase(from, to - from);
  caret_ = from;
}

std::size_t LineEditor::before_caret() const {
  return start_of_character(text_, caret_ > 0 ? caret_ - 1 : 0);
}

std::size_t LineEditor::after_caret() const {
  std::size_t place = std::min(caret_ + 1, text_.size());
  while (continues_character(text_[place])) {
    ++place;
  }
  return place;
}

void LineEditor::recall(std::size_t entry) {
  if (entry == recalled_) {
    return;
  }
  if (recalled_ == history_.size()) {
    draft_ = text_;
  }
  recalled_ = entry;
  text_ = entry == history_.size() ? draft_ : history_[entry];
  caret_ = text_.size();
}

void LineEditor::complete(const NextWords& next_words) {
  const std::string typed = text_.substr(0, caret_);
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
  const std::size_t shared =
      start_of_character(first, std::ranges::mismatch(first, words.back()).in1 - first.begin());
  if (shared >= stem.size()) {
    erase(word_start, caret_);
    insert(words.size() == 1 ? first + ' ' : first.substr(0, shared));
  }
  if (words.size() > 1) {
    choices_ = std::move(words);
  }
}

std::optional<std::string> LineEditor::finish() {
  std::string line = std::exchange(text_, {});
  caret_ = 0;
  const bool blank = config::trimmed(line).empty();
  if (!blank && (history_.empty() || history_.back() != line)) {
    history_.push_back(line);
  }
  recalled_ = history_.size();
  return blank ? std::nullopt : std::optional(std::move(line));
}

}  // namespace vitrine::shell
