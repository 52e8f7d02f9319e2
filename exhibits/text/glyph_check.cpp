#include "exhibits/text/glyph_check.hpp"

#include <fmt/format.h>
#include <unicode/uscript.h>

namespace vitrine::exhibits {

void check_glyphs(const Typesetter& typesetter, std::string_view text,
                  const config::SourcePlace& place, config::Diagnostics& diagnostics) {
  const std::u32string missing = typesetter.missing_characters(text);
  if (missing.empty()) {
    return;
  }
  constexpr std::size_t most_listed = 6;
  std::string list;
  for (const char32_t character : missing.substr(0, most_listed)) {
    list += fmt::format("{}U+{:04X}", list.empty() ? "" : ", ", std::uint32_t{character});
  }
  UErrorCode status = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(static_cast<UChar32>(missing.front()), &status);
  const bool cjk = script == USCRIPT_HAN || script == USCRIPT_HIRAGANA ||
                   script == USCRIPT_KATAKANA || script == USCRIPT_HANGUL;
  const bool named = script > USCRIPT_INHERITED && script != USCRIPT_UNKNOWN;
  diagnostics.error(
      place, fmt::format("no installed font has a glyph for {}{}; install a font for {}, such as "
                         "Debian's {}",
                         list, missing.size() > most_listed ? " and more" : "",
                         named ? uscript_getName(script) : "it",
                         cjk ? "fonts-noto-cjk" : "fonts-noto-core"));
}

}  // namespace vitrine::exhibits
