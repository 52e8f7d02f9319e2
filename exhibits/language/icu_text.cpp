#include "exhibits/language/icu_text.hpp"

#include <unicode/uchar.h>
#include <unicode/ustring.h>
#include <unicode/utf16.h>

namespace vitrine::exhibits {

std::u16string utf16_from_utf8(std::string_view text) {
  return text_from_icu<std::u16string>([&](char16_t* out, int room, UErrorCode* status) {
    int length = 0;
    u_strFromUTF8WithSub(out, room, &length, text.data(), static_cast<int>(text.size()), 0xFFFD,
                         nullptr, status);
    return length;
  });
}

std::string utf8_from_utf16(std::u16string_view text) {
  return text_from_icu<std::string>([&](char* out, int room, UErrorCode* status) {
    int length = 0;
    u_strToUTF8WithSub(out, room, &length, text.data(), static_cast<int>(text.size()), 0xFFFD,
                       nullptr, status);
    return length;
  });
}

std::string with_first_letter_capital(std::string_view text) {
  std::u16string units = utf16_from_utf8(text);
  if (units.size() > 1 && U16_IS_LEAD(units[0])) {
    const UChar32 capital = u_totitle(U16_GET_SUPPLEMENTARY(units[0], units[1]));
    units.replace(0, 2, {U16_LEAD(capital), U16_TRAIL(capital)});
  } else if (!units.empty()) {
    units[0] = static_cast<char16_t>(u_totitle(units[0]));
  }
  return utf8_from_utf16(units);
}

}  // namespace vitrine::exhibits
