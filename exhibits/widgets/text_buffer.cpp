#include "exhibits/widgets/text_buffer.hpp"

#include <algorithm>

namespace vitrine::exhibits {
namespace {

bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::size_t after_characters(std::string_view utf8, std::size_t place, std::size_t count) {
  for (; count > 0 && place < utf8.size(); --count) {
    do {
      ++place;
    } while (place < utf8.size() && continues_character(utf8[place]));
  }
  return place;
}

}  // namespace

std::size_t character_count(std::string_view utf8) {
  return utf8.size() - std::ranges::count_if(utf8, continues_character);
}

std::string_view characters_of(std::string_view utf8, std::size_t first, std::size_t count) {
  const std::size_t begin = after_characters(utf8, 0, first);
  return utf8.substr(begin, after_characters(utf8, begin, count) - begin);
}

std::size_t start_of_character(std::string_view utf8, std::size_t place) {
  while (place > 0 && place < utf8.size() && continues_character(utf8[place])) {
    --place;
  }
  return place;
}

void TextBuffer::assign(std::string_view utf8) {
  *this = {};
  insert(utf8);
}

void TextBuffer::insert(std::string_view utf8) {
  std::string typed(utf8);
  std::ranges::replace_if(typed, [](unsigned char byte) { return byte < ' '; }, ' ');
  text_.insert(caret_, typed);
  caret_ += typed.size();
}

void TextBuffer::insert_lines(std::string_view utf8) {
  for (std::size_t end = 0; (end = utf8.find_first_of("\r\n")) != std::string_view::npos;) {
    insert(utf8.substr(0, end));
    text_.insert(caret_++, 1, '\n');
    utf8.remove_prefix(end + (utf8.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  insert(utf8);
}

void TextBuffer::move_caret_to(std::size_t byte) {
  caret_ = start_of_character(text_, std::min(byte, text_.size()));
}

void TextBuffer::erase_back_to(std::size_t from) {
  text_.erase(from, caret_ - from);
  caret_ = from;
}

void TextBuffer::press(EditKey key) {
  const std::size_t before = start_of_character(text_, caret_ > 0 ? caret_ - 1 : 0);
  const std::size_t after = after_characters(text_, caret_, 1);
  switch (key) {
    case EditKey::left:
      caret_ = before;
      break;
    case EditKey::right:
      caret_ = after;
      break;
    case EditKey::home:
      caret_ = 0;
      break;
    case EditKey::end:
      caret_ = text_.size();
      break;
    case EditKey::backspace:
      erase_back_to(before);
      break;
    case EditKey::erase:
      text_.erase(caret_, after - caret_);
      break;
    case EditKey::enter:
    case EditKey::escape:
      break;
  }
}

}  // namespace vitrine::exhibits
