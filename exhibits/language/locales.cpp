#include "exhibits/language/locales.hpp"

#include <unicode/uloc.h>

#include "exhibits/language/icu_text.hpp"

namespace vitrine::exhibits {

std::string locale_of_tag(const std::string& tag) {
  int parsed = 0;
  const auto locale = text_from_icu<std::string>([&](char* out, int room, UErrorCode* status) {
    return uloc_forLanguageTag(tag.c_str(), out, room, &parsed, status);
  });
  if (parsed != std::ssize(tag)) {
    return {};
  }
  return text_from_icu<std::string>([&](char* out, int room, UErrorCode* status) {
    return uloc_getName(locale.c_str(), out, room, status);  // "fr" for "fra"
  });
}

std::string language_of_locale(const std::string& locale) {
  return locale.substr(0, locale.find_first_of("_@"));
}

std::vector<std::string> available_locales() {
  std::vector<std::string> locales(uloc_countAvailable());
  for (int index = 0; index < std::ssize(locales); ++index) {
    locales[index] = uloc_getAvailable(index);
  }
  return locales;
}

std::string name_of_language(const std::string& locale, const std::string& speaker) {
  return utf8_from_utf16(
      text_from_icu<std::u16string>([&](char16_t* out, int room, UErrorCode* status) {
        return uloc_getDisplayLanguage(locale.c_str(), speaker.c_str(), out, room, status);
      }));
}

}  // namespace vitrine::exhibits
