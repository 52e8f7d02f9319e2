#include "exhibits/assets/folder/object_numbers.hpp"

#include <algorithm>

#include "exhibits/assets/folder/file_names.hpp"

namespace vitrine::exhibits {
namespace {

enum class CharacterClass { mark, digit, letter };

CharacterClass class_of(char c) {
  if (c >= '0' && c <= '9') {
    return CharacterClass::digit;
  }
  const bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
  return is_letter ? CharacterClass::letter : CharacterClass::mark;
}

}  // namespace

std::string number_key(std::string_view number) {
  std::string key;
  CharacterClass previous = CharacterClass::mark;
  for (const char c : folded_name(number)) {
    const CharacterClass present = class_of(c);
    if (present != CharacterClass::mark) {
      key += present != previous && !key.empty() ? "." : "";
      key += c;
    }
    previous = present;
  }
  return key;
}

std::string unpadded_key(std::string_view key) {
  std::string unpadded;
  for (std::size_t at = 0; at < key.size(); ++at) {
    const bool pads = key[at] == '0' && (unpadded.empty() || unpadded.ends_with('.')) &&
                      at + 1 < key.size() && key[at + 1] != '.';
    unpadded += pads ? "" : key.substr(at, 1);
  }
  return unpadded;
}

std::vector<std::string> number_keys_in(std::string_view stem) {
  // "1952.3_ab" is a part of that object, and "03 mill" is numbered only for its order.
  constexpr std::size_t shortest_word = 3;
  constexpr std::size_t shortest_number = 4;
  std::vector<std::string> keys{number_key(stem)};
  for (std::size_t at = stem.size(); at-- > 1;) {
    const std::string_view word = stem.substr(at, shortest_word);
    const bool starts_word =
        class_of(stem[at - 1]) == CharacterClass::mark && word.size() == shortest_word &&
        std::ranges::all_of(word, [](char c) { return class_of(c) == CharacterClass::letter; });
    std::string key = starts_word ? number_key(stem.substr(0, at)) : "";
    if (key.size() >= shortest_number && key.find_first_of("0123456789") != std::string::npos) {
      keys.push_back(std::move(key));
    }
  }
  return keys;
}

}  // namespace vitrine::exhibits
