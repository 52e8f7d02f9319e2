#include "exhibits/text/words.hpp"

#include <cstdint>
#include <memory>

#include <unicode/ubrk.h>
#include <unicode/utext.h>
#include <unicode/utf16.h>

namespace vitrine::exhibits {
namespace {

using BreakFinder = std::unique_ptr<UBreakIterator, decltype(&ubrk_close)>;

}  // namespace

std::vector<std::string_view> unbreakable_words(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<UText, decltype(&utext_close)> source(
      utext_openUTF8(nullptr, text.data(), static_cast<std::int64_t>(text.size()), &status),
      utext_close);
  const BreakFinder breaks(ubrk_open(UBRK_LINE, "", nullptr, 0, &status), ubrk_close);
  if (U_FAILURE(status)) {
    return {};
  }
  ubrk_setUText(breaks.get(), source.get(), &status);
  std::vector<std::string_view> words;
  int from = 0;
  for (int to = ubrk_next(breaks.get()); to != UBRK_DONE; to = ubrk_next(breaks.get())) {
    const std::string_view word = text.substr(from, to - from);
    words.push_back(word.substr(0, word.find_last_not_of(" \t\r\n") + 1));
    from = to;
  }
  return words;
}

std::vector<bool> break_opportunities(const std::u32string& text) {
  std::u16string units;
  std::vector<std::size_t> character_at;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (U_IS_BMP(text[i])) {
      units.push_back(static_cast<char16_t>(text[i]));
    } else {
      units += {U16_LEAD(text[i]), U16_TRAIL(text[i])};
    }
    character_at.resize(units.size(), i);
  }
  UErrorCode status = U_ZERO_ERROR;
  const BreakFinder breaks(
      ubrk_open(UBRK_LINE, "", units.data(), static_cast<int>(units.size()), &status), ubrk_close);
  std::vector<bool> allowed(text.size());
  if (U_SUCCESS(status)) {
    for (int at = ubrk_next(breaks.get()); at >= 0 && at < static_cast<int>(units.size());
         at = ubrk_next(breaks.get())) {
      allowed[character_at[at]] = true;
    }
  }
  return allowed;
}

}  // namespace vitrine::exhibits
