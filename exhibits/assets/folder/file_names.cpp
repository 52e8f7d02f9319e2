#include "exhibits/assets/folder/file_names.hpp"

#include <algorithm>
#include <vector>

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "config/text_file.hpp"
#include "exhibits/language/icu_text.hpp"

namespace vitrine::exhibits {
namespace {

bool has_extension_among(const std::filesystem::path& file,
                         std::initializer_list<std::string_view> extensions) {
  return std::ranges::find(extensions, config::lower_case(config::utf8(file.extension()))) !=
         extensions.end();
}

bool is_ascii_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_small_letter(char c) {
  return c >= 'a' && c <= 'z';
}

// "03 mill" and "3_mill" are numbered for their order; "12 chairs" and "1888-mill" are not.
std::string_view without_order_number(std::string_view name) {
  const std::size_t digits = name.find_first_not_of("0123456789");
  const std::size_t rest = name.find_first_not_of(" _-.", digits);
  if (digits == 0 || digits > 3 || rest == digits || rest == std::string_view::npos ||
      is_ascii_digit(name[rest])) {
    return name;
  }
  const bool counts_things = name[0] != '0' && name.substr(digits, rest - digits) == " ";
  return counts_things ? name : name.substr(rest);
}

std::string with_words_apart(std::string_view name) {
  const bool has_spaces = name.find(' ') != std::string_view::npos;
  std::string words;
  std::size_t small_run = 0;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const char c = name[i];
    const bool in_number =
        i > 0 && i + 1 < name.size() && is_ascii_digit(name[i - 1]) && is_ascii_digit(name[i + 1]);
    const bool gap = c == '_' || c == ' ' || (c == '-' && !has_spaces && !in_number);
    const bool camel_hump = !has_spaces && c >= 'A' && c <= 'Z' && small_run > 2;  // not MacDonald
    if ((gap || camel_hump) && !words.ends_with(' ')) {
      words += ' ';
    }
    if (!gap) {
      words += c;
    }
    small_run = is_small_letter(c) ? small_run + 1 : 0;
  }
  return std::string(config::trimmed(words));
}

std::u16string in_normal_form(const std::u16string& text,
                              const UNormalizer2* (*form)(UErrorCode*)) {
  return text_from_icu<std::u16string>([&](char16_t* out, int room, UErrorCode* status) {
    return unorm2_normalize(form(status), text.data(), static_cast<int>(text.size()), out, room,
                            status);
  });
}

/// A key whose plain order is the natural one: accents go, and numbers are padded with zeros.
std::string natural_key(std::string_view name) {
  const std::u16string wide = utf16_from_utf8(name);
  std::u16string text = in_normal_form(
      text_from_icu<std::u16string>([&](char16_t* out, int room, UErrorCode* status) {
        return u_strFoldCase(out, room, wide.data(), static_cast<int>(wide.size()),
                             U_FOLD_CASE_DEFAULT, status);
      }),
      unorm2_getNFDInstance);
  std::erase_if(text, [](char16_t unit) { return u_charType(unit) == U_NON_SPACING_MARK; });
  const std::string plain = utf8_from_utf16(text);
  constexpr std::size_t number_width = 32;
  std::string key;
  for (auto at = plain.begin(); at != plain.end(); ++at) {
    if (is_ascii_digit(*at) && (at == plain.begin() || !is_ascii_digit(at[-1]))) {
      const std::size_t digits = std::find_if_not(at, plain.end(), is_ascii_digit) - at;
      key.append(number_width - std::min(digits, number_width), '0');
    }
    key += *at == '.' ? '\1' : *at;  // "mill.jpg" before "mill 2.jpg"
  }
  return key;
}

std::string normalized_name(std::string_view name, const UNormalizer2* (*form)(UErrorCode*)) {
  return utf8_from_utf16(in_normal_form(utf16_from_utf8(name), form));
}

}  // namespace

bool is_master_picture(const std::filesystem::path& file) {
  return has_extension_among(
      file, {".tif", ".tiff", ".btf", ".tf8", ".ptif", ".bmp", ".tga", ".heic", ".heif", ".hif",
             ".avif", ".jp2", ".j2k", ".jpf", ".jpx", ".gif", ".svg"});
}

FileKind file_kind(const std::filesystem::path& file) {
  if (has_extension_among(file, {".glb", ".gltf", ".obj", ".ply", ".stl"})) {
    return FileKind::model;
  }
  if (has_extension_among(file, {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp"}) ||
      is_master_picture(file)) {
    return FileKind::picture;
  }
  if (has_extension_among(file, {".pdf"})) {
    return FileKind::document;
  }
  if (has_extension_among(file, {".mp4", ".m4v", ".mov", ".webm", ".mkv", ".ogv"})) {
    return FileKind::video;
  }
  return has_extension_among(file, {".wav", ".ogg", ".oga", ".opus", ".flac", ".mp3", ".m4a"})
             ? FileKind::sound
             : FileKind::none;
}

FileKind unsupported_kind(const std::filesystem::path& file) {
  if (has_extension_among(file, {".jxl", ".psd", ".dng", ".cr2", ".nef", ".arw"})) {
    return FileKind::picture;
  }
  return has_extension_among(file, {".fbx", ".dae", ".3ds", ".usd", ".usdz", ".blend", ".3mf",
                                    ".wrl", ".x3d", ".step", ".stp", ".e57", ".las", ".laz"})
             ? FileKind::model
             : FileKind::none;
}

std::string unsupported_format_advice(const std::filesystem::path& file) {
  const FileKind kind = unsupported_kind(file);
  if (kind == FileKind::none) {
    return {};
  }
  return "Vitrine does not read " + config::utf8(file.extension()) + " files; " +
         (kind == FileKind::picture ? "save it as JPEG, PNG or WebP"
                                    : "export it as GLB, OBJ, PLY or STL");
}

std::string title_from_file_name(const std::filesystem::path& file) {
  const std::string stem = with_accents_composed(config::decode_text(config::utf8(file.stem())));
  const std::string words = with_words_apart(without_order_number(stem));
  return with_first_letter_capital(words.empty() ? stem : words);
}

std::string title_from_folder_name(const std::filesystem::path& folder) {
  const bool is_unpacked = has_extension_among(folder, {".zip", ".vitrine"});
  return title_from_file_name(is_unpacked ? folder : (folder.filename() += ".folder"));
}

void sort_naturally(std::vector<std::string>& names) {
  std::vector<std::pair<std::string, std::string>> keyed;
  keyed.reserve(names.size());
  for (const std::string& name : names) {
    keyed.emplace_back(natural_key(name), name);
  }
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, names.begin(), [](const auto& each) { return each.second; });
}

std::string folded_name(std::string_view name) {
  std::string folded = normalized_name(name, unorm2_getNFKCCasefoldInstance);
  std::ranges::replace(folded, '\\', '/');
  return folded;
}

std::string with_accents_composed(std::string_view name) {
  return normalized_name(name, unorm2_getNFCInstance);
}

std::string with_accents_decomposed(std::string_view name) {
  return normalized_name(name, unorm2_getNFDInstance);
}

}  // namespace vitrine::exhibits
