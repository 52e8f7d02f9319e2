#include "exhibits/assets/folder/caption_headings.hpp"

#include <algorithm>
#include <array>

#include "config/languages.hpp"
#include "config/names.hpp"
#include "exhibits/language/language.hpp"

namespace vitrine::exhibits {
namespace {

constexpr auto catalogue_headings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"artist", "maker"},
    {"creator", "maker"},
    {"photographer", "maker"},
    {"author", "maker"},
    {"year", "date"},
    {"caption", "text"},
    {"description", "text"},
    {"credit_line", "credit"},
    {"alt_text", "alt"},
});

bool heads_prose(std::string_view stem, const std::vector<std::string>& prose_keys) {
  for (const auto& [heading, key] : catalogue_headings) {
    stem = stem == heading ? key : stem;
  }
  return std::ranges::count(prose_keys, stem) > 0;
}

}  // namespace

std::string column_key(std::string_view heading) {
  std::string key;
  for (const char c : config::lower_case(heading)) {
    if (c != ' ' && c != '\n' && c != '\t') {
      key += c;
    } else if (!key.ends_with('_')) {
      key += '_';
    }
  }
  return key;
}

std::string with_dotted_language(std::string key, const std::vector<std::string>& prose_keys) {
  for (std::size_t mark = key.find_first_of("_(["); mark != std::string::npos;
       mark = key.find_first_of("_([", mark + 1)) {
    const std::string stem = key.substr(0, mark);
    std::string tag = key.substr(key[mark] == '_' ? mark + 1 : mark);
    const bool in_brackets = tag.size() > 2 && (tag[0] == '(' || tag[0] == '[') &&
                             (tag.back() == ')' || tag.back() == ']');
    if (in_brackets) {
      tag = tag.substr(1, tag.size() - 2);
    }
    const bool may_be_one =
        in_brackets || (heads_prose(stem, prose_keys) && tag != "id" && tag != "no");
    const bool is_short = std::min(tag.find_first_of("-_"), tag.size()) == 2;
    if (const auto language = config::language_tag(tag);
        may_be_one && is_short && language && is_known_language(*language)) {
      return key.replace(mark, std::string::npos, '.' + tag);
    }
  }
  return key;
}

void read_catalogue_headings(std::vector<std::string>& keys) {
  for (const auto& [heading, key] : catalogue_headings) {
    for (std::string& written : keys) {
      const std::size_t dot = std::min(written.find('.'), written.size());  // before a language
      const std::string meant = std::string(key) + written.substr(dot);
      if (written.substr(0, dot) == heading && std::ranges::find(keys, meant) == keys.end()) {
        written = meant;
      }
    }
  }
}

}  // namespace vitrine::exhibits
