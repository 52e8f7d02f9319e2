#include "exhibits/assets/models/scans/mtl_map.hpp"

#include <array>
#include <cmath>

#include "exhibits/assets/models/scans/scan_names.hpp"
#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {
namespace {

constexpr auto map_options_with_word = std::to_array<std::string_view>(
    {"-blendu", "-blendv", "-cc", "-clamp", "-colorspace", "-imfchan", "-type"});
constexpr auto map_options_with_numbers =
    std::to_array<std::string_view>({"-bm", "-boost", "-mm", "-o", "-s", "-t", "-texres"});

/// Removes up to three numbers, which replace as many of `values`.
glm::vec3 take_option_numbers(std::string_view& words, glm::vec3 values) {
  for (int i = 0; i < 3; ++i) {
    std::string_view rest = words;
    const double number = take_number(rest).value_or(NAN);
    if (!(std::abs(number) < 1e30)) {
      break;
    }
    values[i] = static_cast<float>(number);
    words = rest;
  }
  return values;
}

/// Removes an option from the start of `words`, if one is there.
bool take_map_option(std::string_view& words, MtlMap& map) {
  std::string_view rest = words;
  const std::string option = config::lower_case(take_word(rest));
  if (std::ranges::count(map_options_with_word, option) > 0) {
    const std::string word = config::lower_case(take_word(rest));
    map.clamp = option == "-clamp" ? word == "on" : map.clamp;
    map.channel = option == "-imfchan" ? word[0] : map.channel;
  } else if (std::ranges::count(map_options_with_numbers, option) > 0) {
    const glm::vec3 neutral = option == "-s" || option == "-bm" ? glm::vec3(1)
                              : option == "-mm"                 ? glm::vec3(0, 1, 0)
                                                                : glm::vec3(0);
    const glm::vec3 values = take_option_numbers(rest, neutral);
    map.scale = option == "-s" ? glm::vec2(values) : map.scale;
    map.offset = option == "-o" ? glm::vec2(values) : map.offset;
    map.bump_strength = option == "-bm" ? values.x : map.bump_strength;
    if ((option == "-mm" || option == "-t") && values != neutral) {
      map.unused_option = option;
    }
  } else {
    return false;
  }
  words = rest;
  return true;
}

/// Removes the name, which may hold spaces, and so runs up to an option or a comment.
std::string_view take_map_name(std::string_view& words) {
  const std::string_view whole = words = config::trimmed(words);
  if (whole.starts_with('"') && whole.find('"', 1) != std::string_view::npos) {
    words.remove_prefix(whole.find('"', 1) + 1);
    return whole.substr(0, whole.size() - words.size());
  }
  for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
    std::string_view next = config::trimmed(words);
    MtlMap unwanted;
    const bool has_extension = word.find('.') != std::string_view::npos;
    if (has_extension && (next.starts_with('#') || take_map_option(next, unwanted))) {
      break;
    }
  }
  return whole.substr(0, whole.size() - words.size());
}

}  // namespace

MtlMap read_mtl_map(std::string_view words) {
  MtlMap map;
  const auto take_options = [&] {
    while (take_map_option(words, map)) {
    }
  };
  take_options();
  map.file = name_in_scan(take_map_name(words));
  take_options();
  return map;
}

}  // namespace vitrine::exhibits
