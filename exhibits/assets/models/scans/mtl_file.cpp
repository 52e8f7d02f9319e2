#include "exhibits/assets/models/scans/mtl_file.hpp"

#include <array>
#include <cmath>

#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/models/linked_files.hpp"
#include "exhibits/assets/models/scans/scan_names.hpp"
#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {
namespace {

constexpr auto other_map_keywords =
    std::to_array<std::string_view>({"bump", "decal", "disp", "norm", "refl"});
// They tune other kinds of lighting, and exporters write them whether they matter or not.
constexpr auto idle_mtl_keywords =
    std::to_array<std::string_view>({"aniso", "anisor", "illum", "ka", "km", "kt", "map_aat", "ni",
                                     "pc", "pcr", "ps", "sharpness", "tf"});

bool read_mtl_number(std::string_view words, float& value) {
  const double number = take_number(words).value_or(NAN);
  if (std::isfinite(number)) {
    value = static_cast<float>(std::clamp(number, 0.0, 1e6));
  }
  return std::isfinite(number);
}

/// One number stands for a grey.
bool read_mtl_color(std::string_view words, glm::vec3& color) {
  glm::vec3 levels(0);
  int count = 0;
  while (count < 3 && read_mtl_number(take_word(words), levels[count])) {
    ++count;
  }
  if (count != 1 && count != 3) {
    return false;
  }
  color = glm::min(count == 1 ? glm::vec3(levels.x) : levels, 1.0F);
  return true;
}

/// Returns whether it was understood.
bool read_mtl_statement(const std::string& keyword, std::string_view words, MtlMaterial& material) {
  if (keyword.empty() || keyword.starts_with('#') ||
      std::ranges::count(idle_mtl_keywords, keyword) > 0) {
    return true;
  }
  if (keyword.starts_with("map_") || std::ranges::count(other_map_keywords, keyword) > 0) {
    // Some exporters write the keyword alone for a map that is not there.
    if (MtlMap map = read_mtl_map(words); !map.file.empty()) {
      material.maps[keyword] = std::move(map);
    }
    return true;
  }
  if (keyword == "kd" || keyword == "ks" || keyword == "ke") {
    return read_mtl_color(words, keyword == "kd"   ? material.diffuse
                                 : keyword == "ks" ? material.specular
                                                   : material.emissive);
  }
  float number = 0;
  if (!read_mtl_number(words, number)) {
    return false;
  }
  if (keyword == "ns") {
    material.shininess = number;
  } else if (keyword == "pm") {
    material.metallic = std::min(number, 1.0F);
  } else if (keyword == "pr") {
    material.roughness = std::min(number, 1.0F);
  } else if (keyword == "d") {
    material.opacity = number;
  } else if (keyword == "tr") {
    material.opacity = material.opacity.value_or(1 - number);
  } else {
    return false;
  }
  return true;
}

}  // namespace

MtlFile read_mtl(std::string_view text) {
  MtlFile file;
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::string_view line = take_line(text);
    const std::string keyword = config::lower_case(take_word(line));
    if (keyword == "newmtl") {
      check_limit(file.materials.size() + 1, limits::model_parts, "materials");
      file.materials.push_back({name_in_scan(line)});
    } else if (file.materials.empty() ? !keyword.empty() && !keyword.starts_with('#')
                                      : !read_mtl_statement(keyword, line, file.materials.back())) {
      file.unread_lines.push_back(number);
    }
  }
  return file;
}

std::string material_file_text(const std::filesystem::path& obj, const std::string& written) {
  // Renaming a scan and its material file leaves the old name inside.
  std::filesystem::path file = std::filesystem::path(obj).replace_extension("mtl");
  try {
    file = linked_file(obj, written);
  } catch (const BadContent&) {
    if (std::error_code error; !std::filesystem::exists(file, error)) {
      throw;
    }
  }
  return config::decode_text(as_text(read_bytes(file)));
}

std::vector<std::string> material_names_on_line(std::string_view words) {
  std::vector<std::string> names;
  std::string_view name = words;
  for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
    const std::string lowered = config::lower_case(word);
    if (lowered.ends_with(".mtl") || lowered.ends_with(".mtl\"") ||
        config::trimmed(words).empty()) {
      names.push_back(name_in_scan(name.substr(0, name.size() - words.size())));
      name = words = config::trimmed(words).starts_with('#') ? std::string_view() : words;
    }
  }
  return names;
}

std::vector<std::string> obj_material_names(const std::filesystem::path& file) {
  // Material files are named at the top, and a scan may run to gigabytes.
  const Bytes start = read_bytes(file, std::size_t{64} << 10, limits::scan_bytes);
  std::vector<std::string> names;
  for (std::string_view text = without_byte_order_mark(as_text(start)); !text.empty();) {
    if (std::string_view line = take_line(text); take_word(line) == "mtllib") {
      std::ranges::move(material_names_on_line(line), std::back_inserter(names));
    }
  }
  return names;
}

std::vector<std::string> obj_picture_names(const std::filesystem::path& file) {
  std::vector<std::string> names;
  for (const std::string& name : obj_material_names(file)) {
    for (const MtlMaterial& material : read_mtl(material_file_text(file, name)).materials) {
      for (const auto& [keyword, map] : material.maps) {
        names.push_back(map.file);
      }
    }
  }
  return names;
}

}  // namespace vitrine::exhibits
