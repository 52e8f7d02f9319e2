#include "exhibits/language/language_code.hpp"

#include <memory>

#include <unicode/uloc.h>
#include <unicode/ures.h>

#include "config/languages.hpp"
#include "exhibits/language/icu_text.hpp"
#include "exhibits/language/language.hpp"
#include "exhibits/language/locales.hpp"

namespace vitrine::exhibits {
namespace {

/// "de" for "ger", and "he" for "iw".
std::string usual_code_of(const std::string& language) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<UResourceBundle, void (*)(UResourceBundle*)> table(
      ures_openDirect(nullptr, "metadata", &status), ures_close);
  for (const char* key : {"alias", "language", language.c_str()}) {
    ures_getByKey(table.get(), key, table.get(), &status);
  }
  int length = 0;
  const char16_t* code = ures_getStringByKey(table.get(), "replacement", &length, &status);
  return U_SUCCESS(status) ? utf8_from_utf16({code, code + length}) : language;
}

}  // namespace

std::string tag_of_language_code(const std::string& code) {
  std::string locale = locale_of_tag(config::language_tag(code).value_or(""));
  const std::string language = language_of_locale(locale);
  locale.replace(0, language.size(), usual_code_of(language));
  const auto tag = text_from_icu<std::string>([&](char* out, int room, UErrorCode* status) {
    return uloc_toLanguageTag(locale.c_str(), out, room, 0, status);
  });
  return is_known_language(tag) ? tag : std::string();
}

}  // namespace vitrine::exhibits
