#include "config/languages.hpp"

#include <algorithm>

#include "config/names.hpp"

namespace vitrine::config {

bool Languages::uses(std::string_view tag) const {
  return std::ranges::any_of(tags, [&](const std::string& listed) {
    const std::vector<std::string> line = tag_and_parents(listed);
    return std::ranges::find(line, tag) != line.end();
  });
}

std::optional<std::string> language_tag(std::string_view written) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
  constexpr std::string_view letters_and_digits = "abcdefghijklmnopqrstuvwxyz0123456789";
  constexpr std::size_t longest_tag = 35;
  const std::string text = lower_case(trimmed(written));
  if (text.size() > longest_tag) {
    return std::nullopt;
  }
  std::string tag;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of("-_", start), text.size());
    std::string part = text.substr(start, end - start);
    const bool is_word = part.find_first_not_of(letters) == std::string::npos;
    if (start == 0 ? !is_word || part.size() < 2 || part.size() > 3
                   : part.empty() || part.size() > 8 ||
                         part.find_first_not_of(letters_and_digits) != std::string::npos) {
      return std::nullopt;
    }
    // A region is in capitals, and a script starts with one.
    const std::size_t capitals = part.size() == 2 ? 2 : static_cast<std::size_t>(part.size() == 4);
    for (std::size_t at = 0; start > 0 && is_word && at < capitals; ++at) {
      part[at] = static_cast<char>(part[at] - 'a' + 'A');
    }
    tag.append(start == 0 ? "" : "-").append(part);
    start = end + 1;
  }
  return tag;
}

std::vector<std::string> tag_and_parents(std::string_view tag) {
  std::vector<std::string> line{std::string(tag)};
  while (tag.find('-') != std::string_view::npos) {
    tag = tag.substr(0, tag.rfind('-'));
    line.emplace_back(tag);
  }
  return line;
}

std::optional<std::string> match_language(std::string_view wanted,
                                          const std::vector<std::string>& tags) {
  for (const std::string& tag : tag_and_parents(language_tag(wanted).value_or(""))) {
    auto found = std::ranges::find(tags, tag);
    if (found == tags.end()) {
      found = std::ranges::find_if(
          tags, [&](const std::string& listed) { return listed.starts_with(tag + '-'); });
    }
    if (found != tags.end()) {
      return *found;
    }
  }
  return std::nullopt;
}

}  // namespace vitrine::config
