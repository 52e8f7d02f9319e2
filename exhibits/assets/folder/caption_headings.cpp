#include "exhibits/assets/folder/caption_headings.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "config/languages.hpp"
#include "config/lengths.hpp"
#include "config/names.hpp"
#include "exhibits/assets/folder/catalogue_terms.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/language/language.hpp"

namespace vitrine::exhibits {
namespace {

/// In lower case, with an underscore for each run of spaces.
std::string column_key(std::string_view heading) {
  std::string key;
  for (const char c : folded_name(heading)) {
    if (c != ' ' && c != '\n' && c != '\t') {
      key += c;
    } else if (!key.ends_with('_')) {
      key += '_';
    }
  }
  return key;
}

std::string without_punctuation(std::string_view key) {
  std::string letters(key);
  std::erase_if(letters, [](char c) {
    return std::string_view("_-./#()[]':*").find(c) != std::string_view::npos;
  });
  return letters;
}

std::string_view without_brackets(std::string_view part) {
  constexpr std::string_view marks = "_-.:()[]";
  part.remove_prefix(std::min(part.find_first_not_of(marks), part.size()));
  return part.substr(0, part.find_last_not_of(marks) + 1);
}

struct HeadingMeaning {
  std::string key;
  std::size_t rank = 0;  // the lowest is read
  config::KeyUse use = config::KeyUse::words;
  std::string unit;
};

std::optional<HeadingMeaning> plain_meaning(std::string_view name, const ColumnRules& rules) {
  const auto own = rules.keys.find(name);
  const std::optional<CatalogueTerm> term = catalogue_term(without_punctuation(name));
  if (term && (own == rules.keys.end() || term->key == name)) {
    return HeadingMeaning{std::string(term->key), term->rank};
  }
  return own == rules.keys.end() ? std::nullopt
                                 : std::optional(HeadingMeaning{own->first, 0, own->second});
}

// In "room_no", "title_id" and "date_to", the last word is no language.
std::optional<std::string> language_after(std::string_view rest, bool follows_own_key) {
  std::string word(without_brackets(rest));
  const std::optional<std::string> tag = config::language_tag(word);
  if (tag && follows_own_key && rest.starts_with('.')) {
    return word;
  }
  const bool is_short = std::min(word.find_first_of("-_"), word.size()) == 2;
  const bool in_brackets = rest.ends_with(')') || rest.ends_with(']');
  const bool is_other_word =
      word == "in" || (!in_brackets && (word == "id" || word == "no" || word == "to"));
  if (tag && is_short) {
    return !is_other_word && is_known_language(*tag) ? std::optional(word) : std::nullopt;
  }
  return language_by_name(word);
}

std::optional<HeadingMeaning> meaning_of(std::string_view name, const ColumnRules& rules) {
  constexpr std::size_t longest_heading = 80;
  if (auto plain = plain_meaning(name, rules); plain || name.size() > longest_heading) {
    return plain;
  }
  constexpr std::string_view marks = "_-.:([";
  for (std::size_t mark = name.find_first_of(marks); mark != std::string_view::npos;
       mark = name.find_first_of(marks, mark + 1)) {
    const std::string_view first = name.substr(0, mark);
    const std::string_view rest = name.substr(mark);
    std::optional<HeadingMeaning> meaning = plain_meaning(first, rules);
    if (meaning && config::is_unit_of_length(without_brackets(rest)) &&
        (meaning->use == config::KeyUse::length || meaning->key == "dimensions")) {
      meaning->unit = without_brackets(rest);
      meaning->rank = std::numeric_limits<std::size_t>::max();
      return meaning;
    }
    std::optional<std::string> tag;
    if (meaning && meaning->use >= config::KeyUse::words) {
      tag = language_after(rest, meaning->key == first);
    } else if (!meaning) {  // as in "French Title"
      meaning = plain_meaning(without_brackets(rest), rules);
      tag =
          meaning && meaning->use >= config::KeyUse::words ? language_by_name(first) : std::nullopt;
    }
    if (tag) {
      meaning->key += '.' + *tag;
      return meaning;
    }
  }
  return std::nullopt;
}

std::string unit_ending(std::string_view name) {
  name = without_brackets(name);
  const std::string_view last = name.substr(name.find_last_of("_([") + 1);
  return config::is_unit_of_length(last) ? std::string(last) : "";
}

void let_object_name_stand_in(std::vector<CaptionColumn>& columns, const ColumnRules& rules) {
  const auto name = std::ranges::find_if(columns, [](const CaptionColumn& column) {
    return column.use == CaptionColumn::Use::unread &&
           names_kind_of_object(without_punctuation(column.key));
  });
  const bool has_languages = std::ranges::any_of(
      columns, [](const CaptionColumn& column) { return column.key.starts_with("title."); });
  if (name != columns.end() && !has_languages && !rules.chosen.contains("title")) {
    *name = {name->heading, "title", "", CaptionColumn::Use::stand_in};
  }
}

}  // namespace

std::vector<CaptionColumn> columns_under(const SheetRow& headings, const ColumnRules& rules) {
  using enum CaptionColumn::Use;
  std::vector<CaptionColumn> columns;
  struct Best {
    std::size_t rank = 0;
    std::size_t column = 0;
  };
  std::map<std::string, Best> best;
  for (const SheetCell& heading : headings.cells) {
    const std::string name = column_key(heading.text.plain);
    const std::size_t before = columns.size();
    for (const auto& [key, chosen] : rules.chosen) {
      if (!chosen.empty() && are_same_heading(chosen, heading.text.plain)) {
        const auto use = rules.keys.find(key);
        const bool has_lengths = key == "dimensions" ||
                                 (use != rules.keys.end() && use->second == config::KeyUse::length);
        const bool is_first = best.emplace(key, Best()).second;
        columns.push_back(
            {&heading, key, has_lengths ? unit_ending(name) : "", is_first ? read : repeat});
      }
    }
    if (columns.size() > before) {
      continue;
    }
    columns.push_back({&heading, name});
    const std::optional<HeadingMeaning> meaning = meaning_of(name, rules);
    if (!meaning || rules.chosen.contains(meaning->key)) {
      continue;
    }
    const auto [rival, is_first] = best.emplace(meaning->key, Best{meaning->rank, before});
    if (is_first || meaning->rank < rival->second.rank) {
      CaptionColumn& beaten = columns[rival->second.column];
      beaten = beaten.unit.empty()
                   ? CaptionColumn{beaten.heading, column_key(beaten.heading->text.plain)}
                   : CaptionColumn{beaten.heading, beaten.key, beaten.unit, stand_in};
      rival->second = {meaning->rank, before};
      columns.back() = {&heading, meaning->key, meaning->unit, read};
    } else if (!meaning->unit.empty()) {
      columns.back() = {&heading, meaning->key, meaning->unit, stand_in};
    } else if (meaning->rank == rival->second.rank) {
      columns.back().use = repeat;
    }
  }
  let_object_name_stand_in(columns, rules);
  return columns;
}

bool are_same_heading(std::string_view a, std::string_view b) {
  const std::string letters = without_punctuation(column_key(a));
  return letters.empty() ? a == b : letters == without_punctuation(column_key(b));
}

}  // namespace vitrine::exhibits
