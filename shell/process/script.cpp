#include "shell/process/script.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "config/numbers.hpp"

namespace vitrine::shell {
namespace {

constexpr std::string_view blanks = " \t\r\n";

bool is_quote(char c) {
  return c == '"' || c == '\'';
}

bool is_blank(char c) {
  return blanks.find(c) != std::string_view::npos;
}

}  // namespace

std::vector<std::string> split_commands(std::string_view script) {
  if (script.starts_with("\xEF\xBB\xBF")) {
    script.remove_prefix(3);
  }
  std::vector<std::string> commands;
  std::string command;
  const auto finish = [&] {
    if (!command.empty()) {
      commands.push_back(command.substr(0, command.find_last_not_of(blanks) + 1));
    }
    command.clear();
  };
  char quote = 0;
  for (const char c : script) {
    if (quote == 0 && (c == ';' || c == '\n')) {
      finish();
    } else if (!command.empty() || !is_blank(c)) {
      if (c == quote) {
        quote = 0;
      } else if (quote == 0 && is_quote(c) && (command.empty() || is_blank(command.back()))) {
        quote = c;
      }
      command += c;
    }
  }
  finish();
  return commands;
}

Words split_words(std::string_view command) {
  Words words;
  std::size_t start = command.find_first_not_of(blanks);
  while (start != std::string_view::npos) {
    const bool in_quotes = is_quote(command[start]);
    std::size_t end = 0;
    if (in_quotes) {
      const char quote = command[start++];
      end = command.find(quote, start);
      if (end == std::string_view::npos) {
        throw CommandError(fmt::format("a quote is never closed; end it with {}", quote));
      }
    } else {
      end = std::min(command.find_first_of(blanks, start), command.size());
    }
    words.emplace_back(command.substr(start, end - start));
    start = command.find_first_not_of(blanks, in_quotes ? end + 1 : end);
  }
  return words;
}

std::string quote_word(std::string_view word) {
  if (!word.empty() && !is_quote(word.front()) &&
      word.find_first_of(" \t\r\n;") == std::string_view::npos) {
    return std::string(word);
  }
  return fmt::format("{0}{1}{0}", word.find('"') == std::string_view::npos ? '"' : '\'', word);
}

double read_number(std::string_view word, std::string_view name, double least, double greatest) {
  const std::optional<double> value = config::parse_number(word);
  if (!value) {
    const bool comma = word.find(',') != std::string_view::npos;
    throw CommandError(fmt::format("{} must be a number, not \"{}\"{}", name, word,
                                   comma ? "; write decimals with a point, and no commas" : ""));
  }
  if (*value < least || *value > greatest) {
    throw CommandError(
        fmt::format("{} must be from {} to {}, not {}", name, least, greatest, word));
  }
  return *value;
}

int read_count(std::string_view word, std::string_view name, int least, int greatest) {
  const double value = read_number(word, name, least, greatest);
  if (value != std::floor(value)) {
    throw CommandError(fmt::format("{} must be a whole number, not {}", name, word));
  }
  return static_cast<int>(value);
}

}  // namespace vitrine::shell
