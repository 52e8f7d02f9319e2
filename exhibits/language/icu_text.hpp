#pragma once

#include <string>
#include <string_view>

#include <unicode/utypes.h>

// Vitrine keeps to ICU's C interface, which links whichever compiler has built ICU.
namespace vitrine::exhibits {

/// What `write(buffer, capacity, status)` gives, as ICU's functions do. Empty if it fails.
template <typename Text, typename Write>
Text text_from_icu(Write write) {
  Text text(64, 0);
  UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
  while (status == U_BUFFER_OVERFLOW_ERROR) {
    status = U_ZERO_ERROR;
    const int length = write(text.data(), static_cast<int>(text.size()), &status);
    text.resize(U_SUCCESS(status) || status == U_BUFFER_OVERFLOW_ERROR ? length : 0);
  }
  return text;
}

/// In both, what is ill-formed becomes U+FFFD.
std::u16string utf16_from_utf8(std::string_view text);
std::string utf8_from_utf16(std::u16string_view text);

std::string with_first_letter_capital(std::string_view text);

}  // namespace vitrine::exhibits
