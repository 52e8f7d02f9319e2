#include "exhibits/text/font_family.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <tuple>

#include <fontconfig/fcfreetype.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"

namespace vitrine::exhibits {
namespace {

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

std::string text_property(const FcPattern* pattern, const char* name, int nth = 0) {
  FcChar8* value = nullptr;
  return FcPatternGetString(pattern, name, nth, &value) == FcResultMatch
             ? reinterpret_cast<const char*>(value)
             : "";
}

bool is_of_family(const FcPattern* pattern, const std::string& family) {
  for (int nth = 0; !text_property(pattern, FC_FAMILY, nth).empty(); ++nth) {
    if (config::equal_ignoring_case(text_property(pattern, FC_FAMILY, nth), family)) {
      return true;
    }
  }
  return false;
}

void add_faces(const FcFontSet* set, const std::string& family, bool named,
               std::vector<FamilyFace>& faces) {
  for (int i = 0; set != nullptr && i < set->nfont; ++i) {
    const FcPattern* pattern = set->fonts[i];
    FamilyFace face{.file = text_property(pattern, FC_FILE), .named = named};
    int slant = FC_SLANT_ROMAN;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &face.index);
    FcPatternGetInteger(pattern, FC_WIDTH, 0, &face.width);
    FcPatternGetInteger(pattern, FC_SLANT, 0, &slant);
    face.italic = slant != FC_SLANT_ROMAN;
    // A variable font is also listed as a whole, with a range of weights.
    if (FcPatternGetInteger(pattern, FC_WEIGHT, 0, &face.weight) == FcResultMatch &&
        is_of_family(pattern, family)) {
      faces.push_back(std::move(face));
    }
  }
}

FontSet fonts_in_file(const std::string& file) {
  FontSet set(FcFontSetCreate(), FcFontSetDestroy);
  constexpr unsigned every_face = ~0U;
  FcFreeTypeQueryAll(reinterpret_cast<const FcChar8*>(file.c_str()), every_face, nullptr, nullptr,
                     set.get());
  return set;
}

}  // namespace

bool names_font_file(const std::string& font) {
  constexpr std::array<std::string_view, 6> endings{".otf", ".ttf",  ".otc",
                                                    ".ttc", ".woff", ".woff2"};
  const std::size_t dot = std::min(font.rfind('.'), font.size());
  return std::ranges::any_of(endings, [&](std::string_view ending) {
    return config::equal_ignoring_case(std::string_view(font).substr(dot), ending);
  });
}

std::vector<FamilyFace> faces_of_family(const std::string& font, FcConfig* config) {
  std::vector<FamilyFace> faces;
  if (!names_font_file(font)) {
    add_faces(FcConfigGetFonts(config, FcSetSystem), font, false, faces);
    return faces;
  }
  const std::filesystem::path path = config::path_of(font);
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) {
    return faces;
  }
  const FontSet own = fonts_in_file(font);
  if (own->nfont == 0) {
    return faces;
  }
  const std::string family = text_property(own->fonts[0], FC_FAMILY);
  add_faces(own.get(), family, true, faces);
  // Reading a font takes a while, so only those whose names start alike are asked.
  constexpr std::size_t shared_start = 3;
  const std::string start = config::utf8(path.stem()).substr(0, shared_start);
  std::vector<std::string> siblings;
  for (const auto& entry : std::filesystem::directory_iterator(
           std::filesystem::absolute(path, ignored).parent_path(), ignored)) {
    const std::string name = config::utf8(entry.path().filename());
    if (entry.path().filename() != path.filename() && names_font_file(name) &&
        config::equal_ignoring_case(name.substr(0, start.size()), start) &&
        entry.is_regular_file(ignored)) {
      siblings.push_back(config::utf8(path.parent_path() / entry.path().filename()));
    }
  }
  std::ranges::sort(siblings);
  for (const std::string& sibling : siblings) {
    add_faces(fonts_in_file(sibling).get(), family, false, faces);
  }
  return faces;
}

std::optional<FamilyFace> nearest_face(std::vector<FamilyFace> faces, bool bold, bool italic) {
  std::erase_if(faces, [&](const FamilyFace& face) {
    return (italic && !face.italic) || (bold && face.weight <= FC_WEIGHT_MEDIUM);
  });
  const int weight = bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR;
  const auto nearest = std::ranges::min_element(faces, {}, [&](const FamilyFace& face) {
    return std::tuple(face.italic != italic, !face.named, std::abs(face.width - FC_WIDTH_NORMAL),
                      std::abs(face.weight - weight));
  });
  return nearest == faces.end() ? std::nullopt : std::optional(*nearest);
}

}  // namespace vitrine::exhibits
