// A cell's italic and bold parts, as Markdown.

#include <algorithm>

#include <unicode/uchar.h>
#include <unicode/utf16.h>

#include "config/text_file.hpp"
#include "exhibits/assets/folder/csv_records.hpp"
#include "exhibits/assets/sheets/sheet.hpp"
#include "exhibits/language/icu_text.hpp"

namespace vitrine::exhibits {
namespace {

std::string as_clean_utf8(std::string text) {
  std::erase_if(text, [](unsigned char byte) {
    return byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t';
  });
  return config::decode_text(text);
}

std::vector<StyledRun> with_like_runs_joined(const std::vector<StyledRun>& runs) {
  std::vector<StyledRun> joined;
  for (const StyledRun& run : runs) {
    if (!joined.empty() && joined.back().italic == run.italic && joined.back().bold == run.bold) {
      joined.back().text += run.text;
    } else if (!run.text.empty()) {
      joined.push_back(run);
    }
  }
  for (StyledRun& run : joined) {
    run.text = as_clean_utf8(std::move(run.text));
  }
  return joined;
}

bool is_within_a_word(std::string_view text, std::size_t start, std::size_t end) {
  constexpr std::size_t longest_character = 4;
  const std::size_t from = start - std::min(start, longest_character);
  const auto is_alphanumeric = [](const std::u16string& units, std::ptrdiff_t at) {
    UChar32 character = 0;
    if (!units.empty()) {
      U16_GET(units, 0, at, std::ssize(units), character);
    }
    return u_isalnum(character) != 0;
  };
  const std::u16string before = utf16_from_utf8(text.substr(from, start - from));
  return is_alphanumeric(before, std::ssize(before) - 1) ||
         is_alphanumeric(utf16_from_utf8(text.substr(end, longest_character)), 0);
}

void append_literally(std::string& markdown, std::string_view text) {
  for (const char byte : text) {
    markdown += byte == '*' ? "\\*" : std::string(1, byte);
  }
}

}  // namespace

SheetText joined_runs(const std::vector<StyledRun>& runs) {
  const std::vector<StyledRun> joined = with_like_runs_joined(runs);
  std::string plain;
  for (const StyledRun& run : joined) {
    plain += run.text;
  }
  // Markdown's marks must touch the words, stay on one line, and stand outside a word.
  const std::string_view all = plain;
  std::string markdown;
  std::size_t written = 0;
  std::size_t at = 0;
  for (const StyledRun& run : joined) {
    const std::size_t end = at + run.text.size();
    const std::string marks((run.italic ? 1 : 0) + (run.bold ? 2 : 0), '*');
    for (std::size_t line_end = 0; !marks.empty() && at < end; at = line_end + 1) {
      line_end = std::min(all.substr(0, end).find('\n', at), end);
      const std::string_view line = all.substr(at, line_end - at);
      const std::string words = trimmed_cell(line);
      const std::size_t start = at + line.find(words);
      if (!words.empty() && !is_within_a_word(all, start, start + words.size())) {
        append_literally(markdown, all.substr(written, start - written));
        markdown += marks;
        append_literally(markdown, words);
        markdown += marks;
        written = start + words.size();
      }
    }
    at = end;
  }
  if (!markdown.empty()) {
    append_literally(markdown, all.substr(written));
  }
  return {trimmed_cell(plain), trimmed_cell(markdown)};
}

}  // namespace vitrine::exhibits
