#include "exhibits/reading/caption_columns.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/assets/folder/caption_headings.hpp"
#include "exhibits/reading/language_keys.hpp"

namespace vitrine::exhibits {
namespace {

bool is_failed_formula(std::string_view text) {
  constexpr auto errors =
      std::to_array<std::string_view>({"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!",
                                       "#NULL!", "#ERROR!", "#SPILL!", "#CALC!"});
  return std::ranges::count(errors, text) > 0 || (text.starts_with("Err:5") && text.size() == 7);
}

std::optional<std::string> language_of(std::string_view key) {
  const std::size_t dot = key.find('.');
  return dot == std::string_view::npos ? std::nullopt : config::language_tag(key.substr(dot + 1));
}

}  // namespace

CaptionColumns::CaptionColumns(config::KeyUses keys) : rules_{std::move(keys)} {
  std::erase_if(rules_.keys, [](const auto& key) { return key.second == config::KeyUse::tables; });
}

void CaptionColumns::choose(const config::Table& columns) {
  for (const std::string& key : columns.keys()) {
    if (!columns[key].is_table()) {
      choose_one(config::lower_case(key), columns[key], columns.diagnostics());
      continue;
    }
    const config::Table by_language = columns[key].table();
    for (const std::string& tag : by_language.keys()) {
      choose_one(config::lower_case(fmt::format("{}.{}", key, tag)), by_language[tag],
                 columns.diagnostics());
    }
  }
}

void CaptionColumns::choose_one(const std::string& key, const config::Value& heading,
                                config::Diagnostics& diagnostics) {
  const std::string stem = key.substr(0, key.find('.'));
  const auto use = rules_.keys.find(stem);
  if (use == rules_.keys.end()) {
    diagnostics.error(heading.key_place(),
                      fmt::format("no column can give \"{}\"; write the key first, as in number = "
                                  "\"Inv. Nr.\": {}",
                                  key, config::suggest_name(stem, key_names())));
  } else if (stem != key && use->second < config::KeyUse::words) {
    diagnostics.error(heading.key_place(),
                      fmt::format("`{}` is the same in every language; give it one heading", stem));
  } else if (stem != key && !language_of(key)) {
    diagnostics.error(
        heading.key_place(),
        fmt::format(R"("{}" names no language; write a code, as in {}.fr)", key, stem));
  } else if (const std::optional<std::string> text = heading.as_text()) {
    rules_.chosen[key] = config::trimmed(*text);
    chosen_places_[key] = heading.place();
  }
}

std::vector<std::string> CaptionColumns::languages_of(const Captions& sheet) const {
  std::map<std::pair<std::string, int>, std::string> by_column;
  std::set<std::string> keys;
  for (const CaptionRow& row : sheet.rows) {
    for (const CaptionCell& cell : row.cells) {
      const auto tag = keys.insert(cell.key).second ? language_of(cell.key) : std::nullopt;
      if (tag && is_known_language(*tag)) {
        by_column.emplace(std::pair(cell.key_place.sheet, cell.key_place.column), *tag);
      }
    }
  }
  std::vector<std::string> tags;
  for (const auto& [column, tag] : by_column) {
    if (std::ranges::count(tags, tag) == 0 && tags.size() + 1 < most_languages) {
      tags.push_back(tag);
    }
  }
  for (const std::string prose : {"title", "text"}) {
    if (keys.contains(prose) && keys.contains(prose + ".en")) {
      return {};  // nothing tells the language of the plain column
    }
  }
  if ((keys.contains("title") || keys.contains("text")) && !tags.empty()) {
    std::erase(tags, "en");
    tags.insert(tags.begin(), "en");
  }
  return tags;
}

std::optional<config::Cell> CaptionColumns::read(const CaptionCell& cell,
                                                 const config::Languages& languages,
                                                 config::Diagnostics& diagnostics) const {
  if (const auto tag = language_of(cell.key); tag && !languages.uses(*tag)) {
    diagnostics.warning(cell.key_place,
                        fmt::format("the column \"{}\" is not read; add \"{}\" to `languages` in "
                                    "the exhibition's file",
                                    cell.key, *tag));
  } else if (cell.text == uncalculated_formula) {
    diagnostics.warning(cell.place,
                        "this cell is not read: its formula was saved without a result; open the "
                        "file in a spreadsheet, and save it again");
  } else if (is_failed_formula(cell.text)) {
    diagnostics.warning(cell.place,
                        fmt::format("this cell is not read: {} is a formula that failed in the "
                                    "spreadsheet; mend it there, or empty the cell",
                                    cell.text));
  } else {
    return config::Cell{cell.key, cell.text, cell.place, cell.key_place};
  }
  return std::nullopt;
}

void CaptionColumns::report_unread(const Captions& sheet, config::Diagnostics& diagnostics) const {
  // Among the many columns of an export, one that is like a key is no slip.
  constexpr std::size_t most_with_slips = 3;
  constexpr std::size_t most_listed = 12;
  std::vector<const CaptionCell*> unread;
  for (const CaptionCell& cell : sheet.unread) {
    const auto near = sheet.unread.size() <= most_with_slips
                          ? config::nearest_name(cell.key, key_names())
                          : std::nullopt;
    if (near && *near != cell.key && near->front() == cell.key.front() &&
        std::abs(std::ssize(*near) - std::ssize(cell.key)) <= 1) {
      diagnostics.warning(
          cell.key_place,
          fmt::format(R"(the column "{}" is not read; did you mean "{}"?)", cell.heading, *near));
    } else {
      unread.push_back(&cell);
    }
  }
  if (unread.empty()) {
    return;
  }
  std::ranges::stable_sort(unread, {}, [](const CaptionCell* cell) {
    return std::pair(cell->key_place.sheet, cell->key_place.column);
  });
  std::string names;
  for (std::size_t index = 0; index < std::min(unread.size(), most_listed); ++index) {
    names += fmt::format("{}\"{}\"", index == 0 ? "" : ", ", unread[index]->heading);
  }
  if (unread.size() > most_listed) {
    names += fmt::format(" and {} more", unread.size() - most_listed);
  }
  const bool is_one = unread.size() == 1;
  diagnostics.add({config::Severity::note, unread.front()->key_place,
                   fmt::format("the column{} {} {} not read; to use one, name it under [columns]",
                               is_one ? "" : "s", names, is_one ? "is" : "are")});
}

void CaptionColumns::report_absent(const std::vector<std::string>& headings,
                                   config::Diagnostics& diagnostics) const {
  for (const auto& choice : rules_.chosen) {
    const std::string& chosen = choice.second;
    const auto is_it = [&](const std::string& heading) {
      return are_same_heading(chosen, heading);
    };
    if (!chosen.empty() && std::ranges::none_of(headings, is_it)) {
      diagnostics.warning(
          chosen_places_.at(choice.first),
          fmt::format("no column is headed \"{}\"; {}", chosen,
                      headings.empty() ? "check it against the spreadsheet that `captions` names"
                                       : config::suggest_name(chosen, headings)));
    }
  }
}

std::vector<std::string> CaptionColumns::key_names() const {
  std::vector<std::string> names;
  for (const auto& [key, use] : rules_.keys) {
    names.push_back(key);
  }
  return names;
}

}  // namespace vitrine::exhibits
