#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <tuple>

#include <fontconfig/fontconfig.h>

#include "exhibits/text/font.hpp"
#include "exhibits/text/font_family.hpp"
#include "exhibits/text/rich_text.hpp"

namespace vitrine::exhibits {

/// The system's fonts, opened as they are needed. Any thread may use it.
class FontLibrary {
 public:
  /// Throws std::runtime_error where there is no font at all.
  FontLibrary();

  const Font& preferred(const TextStyle& style) const;

  /// The font nearest to the style that has the character, or null.
  const Font* covering(char32_t character, const TextStyle& style) const;

 private:
  struct Release {
    void operator()(FcConfig* config) const { FcConfigDestroy(config); }
    void operator()(FcPattern* pattern) const { FcPatternDestroy(pattern); }
    void operator()(FcFontSet* set) const { FcFontSetDestroy(set); }
  };

  struct Choice {
    std::unique_ptr<FcPattern, Release> request;
    const Font* preferred = nullptr;
    std::unique_ptr<FcFontSet, Release> fallbacks;  // sorted on first need, which takes time
    std::map<char32_t, const Font*> found;
  };

  Choice& choice_for(const TextStyle& style) const;
  const Font* house_face(const TextStyle& style) const;
  const Font* open(const std::string& file, int index, bool copy) const;
  const Font* fallback(Choice& choice, char32_t character) const;
  const Font* open(const FcPattern* pattern) const;

  std::unique_ptr<FcConfig, Release> config_;
  mutable std::mutex mutex_;
  mutable std::map<std::tuple<Typeface, bool, bool>, Choice> choices_;
  mutable std::map<std::string, std::vector<FamilyFace>> house_families_;
  mutable std::map<std::tuple<std::string, Typeface, bool, bool>, const Font*, std::less<>>
      house_faces_;
  mutable std::map<std::pair<std::string, int>, std::unique_ptr<Font>> fonts_;
};

}  // namespace vitrine::exhibits
