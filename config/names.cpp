#include "config/names.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace vitrine::config {
namespace {

char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Insertions, deletions, substitutions and swaps of neighbours each count one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

struct NameMatch {
  const std::string* name = nullptr;
  bool close = false;
  std::size_t distance = std::numeric_limits<std::size_t>::max();
};

NameMatch best_match(std::string_view name, const std::vector<std::string>& known) {
  constexpr std::size_t longest_compared = 100;
  const std::string typed = lower_case(name.substr(0, longest_compared));
  NameMatch best;
  for (const std::string& candidate : known) {
    const std::string meant = lower_case(std::string_view(candidate).substr(0, longest_compared));
    const std::size_t distance = edit_distance(typed, meant);
    const std::size_t shorter = std::min(typed.size(), meant.size());
    const bool part = shorter >= 3 && (meant.find(typed) != std::string::npos ||
                                       typed.find(meant) != std::string::npos);
    const bool close = part || (distance < shorter && distance <= (shorter + 2) / 3);
    if (close != best.close ? close : distance < best.distance) {
      best = {&candidate, close, distance};
    }
  }
  return best;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_letter);
  return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\n\r\f\v";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

std::optional<std::string> nearest_name(std::string_view name,
                                        const std::vector<std::string>& known) {
  const NameMatch match = best_match(name, known);
  return match.close ? std::optional(*match.name) : std::nullopt;
}

std::string suggest_name(std::string_view name, const std::vector<std::string>& known) {
  constexpr std::size_t most_listed = 16;
  const NameMatch match = best_match(name, known);
  if (match.name == nullptr) {
    return "there are none to choose from";
  }
  if (match.close) {
    return "did you mean \"" + *match.name + "\"?";
  }
  if (known.size() > most_listed) {
    return "the nearest known one is \"" + *match.name + '"';
  }
  std::string advice = "use ";
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (i > 0) {
      advice += i + 1 < known.size() ? ", " : " or ";
    }
    advice += '"' + known[i] + '"';
  }
  return advice;
}

}  // namespace vitrine::config
