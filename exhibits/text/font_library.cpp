#include "exhibits/text/font_library.hpp"

#include <stdexcept>
#include <vector>

namespace vitrine::exhibits {
namespace {

/// Noto's faces for other scripts are named because Fontconfig would otherwise take those letters
/// from whichever large font happens to hold them.
std::vector<const char*> families_of(Typeface face) {
  switch (face) {
    case Typeface::serif:
      return {"Noto Serif",
              "Noto Sans Math",
              "Noto Naskh Arabic",
              "Noto Serif Hebrew",
              "Noto Serif Devanagari",
              "Noto Sans CJK SC",  // the serif's hairlines vanish at the size of a label
              "serif"};
    case Typeface::mono:
      return {"Noto Sans Mono", "DejaVu Sans Mono", "monospace"};
    case Typeface::math:
      return {"TeX Gyre Schola Math", "Cambria Math", "DejaVu Math TeX Gyre", "math"};
    case Typeface::sans:
      break;
  }
  return {"Inter",
          "Noto Sans",
          "Noto Sans Arabic",
          "Noto Sans Hebrew",
          "Noto Sans Devanagari",
          "Noto Sans Math",
          "Noto Sans CJK SC",
          "sans-serif"};
}

int weight_of(const TextStyle& style) {
  if (!style.bold) {
    return FC_WEIGHT_REGULAR;
  }
  return style.face == Typeface::sans ? FC_WEIGHT_DEMIBOLD : FC_WEIGHT_BOLD;
}

[[noreturn]] void fail_without_fonts() {
  throw std::runtime_error(
      "no font is installed, so no text can be shown; install fonts-inter and fonts-noto-core");
}

}  // namespace

FontLibrary::FontLibrary() : config_(FcInitLoadConfigAndFonts()) {
  if (!config_) {
    fail_without_fonts();
  }
  choice_for({});
}

const Font& FontLibrary::preferred(const TextStyle& style) const {
  const std::scoped_lock lock(mutex_);
  return *choice_for(style).preferred;
}

const Font* FontLibrary::covering(char32_t character, const TextStyle& style) const {
  const std::scoped_lock lock(mutex_);
  if (const Font* house = house_face(style); house != nullptr && house->has(character)) {
    return house;
  }
  Choice& choice = choice_for(style);
  if (choice.preferred->has(character)) {
    return choice.preferred;
  }
  const auto [entry, is_new] = choice.found.try_emplace(character);
  if (is_new) {
    entry->second = fallback(choice, character);
  }
  return entry->second;
}

FontLibrary::Choice& FontLibrary::choice_for(const TextStyle& style) const {
  Choice& choice = choices_[{style.face, style.bold, style.italic}];
  if (choice.preferred != nullptr) {
    return choice;
  }
  choice.request.reset(FcPatternCreate());
  FcPattern* request = choice.request.get();
  for (const char* family : families_of(style.face)) {
    FcPatternAddString(request, FC_FAMILY, reinterpret_cast<const FcChar8*>(family));
  }
  FcPatternAddInteger(request, FC_WEIGHT, weight_of(style));
  FcPatternAddInteger(request, FC_SLANT, style.italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
  FcConfigSubstitute(config_.get(), request, FcMatchPattern);
  FcDefaultSubstitute(request);

  FcResult result{};
  const std::unique_ptr<FcPattern, Release> match(FcFontMatch(config_.get(), request, &result));
  choice.preferred = match ? open(match.get()) : nullptr;
  if (choice.preferred == nullptr) {
    choice.preferred = fallback(choice, U' ');
  }
  if (choice.preferred == nullptr) {
    fail_without_fonts();
  }
  return choice;
}

const Font* FontLibrary::house_face(const TextStyle& style) const {
  const std::string_view name = style.font.text();
  if (name.empty() || style.face == Typeface::mono || style.face == Typeface::math) {
    return nullptr;
  }
  const auto key = std::tie(name, style.face, style.bold, style.italic);
  if (const auto known = house_faces_.find(key); known != house_faces_.end()) {
    return known->second;
  }
  const auto [family, is_new] = house_families_.try_emplace(std::string(name));
  if (is_new) {
    family->second = faces_of_family(family->first, config_.get());
  }
  std::optional<FamilyFace> face = nearest_face(family->second, style.bold, style.italic);
  if (!face && style.face == Typeface::serif) {
    face = nearest_face(family->second, false, style.italic);  // a title stands out by its size
  }
  return house_faces_[{family->first, style.face, style.bold, style.italic}] =
             face ? open(face->file, face->index, names_font_file(family->first)) : nullptr;
}

const Font* FontLibrary::fallback(Choice& choice, char32_t character) const {
  if (!choice.fallbacks) {
    FcResult result{};
    choice.fallbacks.reset(
        FcFontSort(config_.get(), choice.request.get(), FcFalse, nullptr, &result));
  }
  for (int i = 0; choice.fallbacks && i < choice.fallbacks->nfont; ++i) {
    const FcPattern* candidate = choice.fallbacks->fonts[i];
    FcCharSet* characters = nullptr;
    if (FcPatternGetCharSet(candidate, FC_CHARSET, 0, &characters) == FcResultMatch &&
        FcCharSetHasChar(characters, character) == FcTrue) {
      if (const Font* font = open(candidate)) {
        return font;
      }
    }
  }
  return nullptr;
}

const Font* FontLibrary::open(const FcPattern* pattern) const {
  FcChar8* file = nullptr;
  if (FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch) {
    return nullptr;
  }
  int index = 0;
  FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
  return open(reinterpret_cast<const char*>(file), index, false);
}

const Font* FontLibrary::open(const std::string& file, int index, bool copy) const {
  const auto [entry, is_new] = fonts_.try_emplace({file, index});
  if (is_new) {
    entry->second = Font::open(file, index, copy);
  }
  return entry->second.get();
}

}  // namespace vitrine::exhibits
