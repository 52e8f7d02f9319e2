#include "exhibits/language/language.hpp"

#include <algorithm>

#include <unicode/ubidi.h>
#include <unicode/uloc.h>

#include "exhibits/language/icu_text.hpp"
#include "exhibits/language/locales.hpp"

namespace vitrine::exhibits {

Language describe_language(const std::string& tag) {
  if (!is_known_language(tag)) {
    return {tag, tag};
  }
  const std::string locale = locale_of_tag(tag);
  // Where ICU has no words in a language, it would use the machine's, so English is asked for.
  const bool has_words =
      std::ranges::count(available_locales(), language_of_locale(locale), language_of_locale) > 0;
  const auto name = text_from_icu<std::u16string>([&](char16_t* out, int room, UErrorCode* status) {
    return uloc_getDisplayName(locale.c_str(), has_words ? locale.c_str() : "en", out, room,
                               status);
  });
  return {tag, with_first_letter_capital(utf8_from_utf16(name)),
          uloc_isRightToLeft(locale.c_str()) != 0};
}

bool is_known_language(const std::string& tag) {
  const std::string language = language_of_locale(locale_of_tag(tag));
  return !language.empty() && name_of_language(language, "en") != language;
}

bool starts_right_to_left(std::string_view text) {
  const std::u16string wide = utf16_from_utf8(text);
  return ubidi_getBaseDirection(wide.data(), static_cast<int>(wide.size())) == UBIDI_RTL;
}

}  // namespace vitrine::exhibits
