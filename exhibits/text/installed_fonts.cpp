#include "exhibits/text/installed_fonts.hpp"

#include <memory>

#include <fontconfig/fontconfig.h>

namespace vitrine::exhibits {

std::set<std::string> installed_font_families() {
  const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                     FcConfigDestroy);
  const FcFontSet* const fonts = config ? FcConfigGetFonts(config.get(), FcSetSystem) : nullptr;
  std::set<std::string> families;
  for (int i = 0; fonts != nullptr && i < fonts->nfont; ++i) {
    FcBool scalable = FcFalse;
    FcPatternGetBool(fonts->fonts[i], FC_SCALABLE, 0, &scalable);
    FcChar8* name = nullptr;
    for (int n = 0; scalable == FcTrue &&
                    FcPatternGetString(fonts->fonts[i], FC_FAMILY, n, &name) == FcResultMatch;
         ++n) {
      families.emplace(reinterpret_cast<const char*>(name));
    }
  }
  return families;
}

}  // namespace vitrine::exhibits
