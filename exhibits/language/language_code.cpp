#include "exhibits/language/language_code.hpp"

#include <unicode/locid.h>

#include "config/languages.hpp"
#include "exhibits/language/language.hpp"

namespace vitrine::exhibits {

std::string tag_of_language_code(const std::string& code) {
  UErrorCode status = U_ZERO_ERROR;
  icu::Locale locale = icu::Locale::forLanguageTag(config::language_tag(code).value_or(""), status);
  locale.canonicalize(status);
  const auto tag = locale.toLanguageTag<std::string>(status);
  return is_known_language(tag) ? tag : std::string();
}

}  // namespace vitrine::exhibits
