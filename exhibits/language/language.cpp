#include "exhibits/language/language.hpp"

#include <algorithm>
#include <span>

#include <unicode/locid.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace vitrine::exhibits {
namespace {

icu::Locale locale_of(const std::string& tag) {
  UErrorCode status = U_ZERO_ERROR;
  return icu::Locale::forLanguageTag(tag, status);
}

}  // namespace

Language describe_language(const std::string& tag) {
  if (!is_known_language(tag)) {
    return {tag, tag};
  }
  const icu::Locale locale = locale_of(tag);
  icu::UnicodeString name;
  // Where ICU has no words in a language, it would use the machine's, so English is asked for.
  int count = 0;
  const icu::Locale* available = icu::Locale::getAvailableLocales(count);
  const bool has_words =
      std::ranges::any_of(std::span(available, count), [&](const icu::Locale& each) {
        return std::string_view(each.getLanguage()) == locale.getLanguage();
      });
  locale.getDisplayName(has_words ? locale : icu::Locale::getEnglish(), name);
  name.replace(0, U16_LENGTH(name.char32At(0)), u_totitle(name.char32At(0)));
  Language language{tag, "", locale.isRightToLeft() != 0};
  name.toUTF8String(language.name);
  return language;
}

bool is_known_language(const std::string& tag) {
  const icu::Locale locale = locale_of(tag);
  icu::UnicodeString name;
  locale.getDisplayLanguage(icu::Locale::getEnglish(), name);
  return *locale.getLanguage() != '\0' && name != icu::UnicodeString(locale.getLanguage());
}

bool starts_right_to_left(std::string_view text) {
  const icu::UnicodeString wide = icu::UnicodeString::fromUTF8(text);
  return ubidi_getBaseDirection(wide.getBuffer(), wide.length()) == UBIDI_RTL;
}

}  // namespace vitrine::exhibits
