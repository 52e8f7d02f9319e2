#include "exhibits/text/house_font.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/text/font.hpp"
#include "exhibits/text/font_family.hpp"
#include "exhibits/text/installed_fonts.hpp"

namespace vitrine::exhibits {

std::optional<std::string> font_problem(const std::string& font) {
  if (names_font_file(font)) {
    const auto face = nearest_face(faces_of_family(font, nullptr), false, false);
    if (face && Font::open(face->file, face->index, true)) {
      return std::nullopt;
    }
    return fmt::format("{} cannot be read as a font; use an OpenType or TrueType file",
                       config::utf8(config::path_of(font).filename()));
  }
  const std::set<std::string> installed = installed_font_families();
  if (std::ranges::any_of(installed, [&](const std::string& family) {
        return config::equal_ignoring_case(family, font);
      })) {
    return std::nullopt;
  }
  return fmt::format(
      "no font family \"{}\" is installed; put its file beside the exhibition, and name that",
      font);
}

std::vector<std::filesystem::path> font_files(const std::string& font) {
  std::vector<std::filesystem::path> files;
  if (!names_font_file(font)) {
    return files;
  }
  for (const FamilyFace& face : faces_of_family(font, nullptr)) {
    files.push_back(config::path_of(face.file));
  }
  files.erase(std::unique(files.begin(), files.end()), files.end());
  return files;
}

}  // namespace vitrine::exhibits
