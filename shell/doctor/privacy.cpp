#include "shell/doctor/privacy.hpp"

#include <algorithm>
#include <string_view>

#include "config/names.hpp"

namespace vitrine::shell {
namespace {

constexpr std::string_view word_characters =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_";
constexpr std::string_view digits_and_capitals = word_characters.substr(0, 36);

bool is_in_word(const std::string& line, std::size_t at) {
  return at < line.size() && word_characters.find(line[at]) != std::string_view::npos;
}

bool follows_word(const std::string& line, std::size_t at) {
  return at > 0 && is_in_word(line, at - 1);
}

// A path may hold spaces and brackets, so it is taken to run to the end of its clause.
void mark_paths(std::string& line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = std::string_view(line).substr(at);
    const bool starts_path = (rest.starts_with('/') && !rest.starts_with("/ ")) ||
                             rest.starts_with("~/") || rest.substr(1).starts_with(":\\");
    if (starts_path && !follows_word(line, at)) {
      line.replace(at, std::min(rest.find("; "), rest.find(": ")), "<path>");
    }
  }
}

void mark_serial_numbers(std::string& line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = std::string_view(line).substr(at);
    const std::string_view word = rest.substr(0, rest.find_first_not_of(digits_and_capitals));
    const auto digits = std::ranges::count_if(word, [](char letter) { return letter <= '9'; });
    if (word.size() >= 8 && digits >= 2 && !follows_word(line, at) &&
        !is_in_word(line, at + word.size())) {
      line.replace(at, word.size(), "<serial>");
    }
  }
}

void mark_name(std::string& line, std::string_view name) {
  constexpr std::string_view mark = "<name>";
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (!follows_word(line, at) && !is_in_word(line, at + name.size()) &&
        config::equal_ignoring_case(std::string_view(line).substr(at, name.size()), name)) {
      line.replace(at, name.size(), mark);
      at += mark.size() - 1;
    }
  }
}

}  // namespace

std::string without_personal_details(std::string line, std::span<const std::string> names) {
  mark_paths(line);
  for (const std::string& name : names) {
    mark_name(line, name);
  }
  mark_serial_numbers(line);
  return line;
}

}  // namespace vitrine::shell
