#include "exhibits/text/words.hpp"

#include <cstdint>

#include <unicode/ubrk.h>
#include <unicode/utext.h>

namespace vitrine::exhibits {

std::vector<std::string_view> unbreakable_words(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUTextPointer source(
      utext_openUTF8(nullptr, text.data(), static_cast<std::int64_t>(text.size()), &status));
  const icu::LocalUBreakIteratorPointer breaks(ubrk_open(UBRK_LINE, "", nullptr, 0, &status));
  if (U_FAILURE(status)) {
    return {};
  }
  ubrk_setUText(breaks.getAlias(), source.getAlias(), &status);
  std::vector<std::string_view> words;
  int from = 0;
  for (int to = ubrk_next(breaks.getAlias()); to != UBRK_DONE; to = ubrk_next(breaks.getAlias())) {
    const std::string_view word = text.substr(from, to - from);
    words.push_back(word.substr(0, word.find_last_not_of(" \t\r\n") + 1));
    from = to;
  }
  return words;
}

}  // namespace vitrine::exhibits
