#include "exhibits/reading/caption_columns.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "config/lengths.hpp"
#include "config/names.hpp"
#include "exhibits/assets/folder/caption_headings.hpp"
#include "exhibits/reading/language_keys.hpp"

namespace vitrine::exhibits {
namespace {

bool is_failed_formula(std::string_view text) {
  constexpr auto errors = std::to_array<std::string_view>(
      {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!"});
  return std::ranges::count(errors, text) > 0;
}

}  // namespace

CaptionColumns::CaptionColumns(config::KeyUses keys) : keys_(std::move(keys)) {
  std::erase_if(keys_, [](const auto& key) { return key.second == config::KeyUse::tables; });
}

std::vector<std::string> CaptionColumns::prose_keys() const {
  std::vector<std::string> prose;
  for (const auto& [key, use] : keys_) {
    if (use == config::KeyUse::prose) {
      prose.push_back(key);
    }
  }
  return prose;
}

std::vector<std::string> CaptionColumns::languages_of(const Captions& sheet) const {
  std::map<int, std::string> by_column;
  bool has_plain_prose = false;
  for (const CaptionRow& row : sheet.rows) {
    for (const CaptionCell& cell : row.cells) {
      has_plain_prose = has_plain_prose || cell.key == "title" || cell.key == "text";
      if (const auto tag = language_of(cell.key);
          tag && !by_column.contains(cell.key_place.column) && is_known_language(*tag)) {
        by_column.emplace(cell.key_place.column, *tag);
      }
    }
  }
  std::vector<std::string> tags;
  for (const auto& [column, tag] : by_column) {
    if (std::ranges::count(tags, tag) == 0 && tags.size() + 1 < most_languages) {
      tags.push_back(tag);
    }
  }
  if (has_plain_prose && std::ranges::count(tags, "en") > 0) {
    return {};  // nothing tells the language of the plain columns
  }
  if (has_plain_prose && !tags.empty()) {
    tags.insert(tags.begin(), "en");
  }
  return tags;
}

std::optional<config::Cell> CaptionColumns::read(const CaptionCell& cell,
                                                 const config::Languages& languages,
                                                 config::Diagnostics& diagnostics) const {
  const std::optional<std::string> tag = language_of(cell.key);
  std::optional<config::Cell> known = with_unit_of_heading(cell);
  if (tag ? languages.uses(*tag) : use_of(cell.key).has_value()) {
    known = config::Cell{cell.key, cell.text, cell.place, cell.key_place};
  }
  if (known && is_failed_formula(cell.text)) {
    diagnostics.warning(cell.place,
                        fmt::format("this cell is not read: {} is a formula that failed in the "
                                    "spreadsheet; mend it there, or empty the cell",
                                    cell.text));
    return std::nullopt;
  }
  if (!known) {
    std::vector<std::string> names;
    for (const auto& [key, use] : keys_) {
      if (key != "file") {
        names.push_back(key);
      }
    }
    diagnostics.warning(
        cell.key_place,
        fmt::format("the column \"{}\" is not read; {}", cell.key,
                    tag ? fmt::format("add \"{}\" to `languages` in the exhibition's file", *tag)
                        : config::suggest_name(cell.key, names)));
  }
  return known;
}

std::optional<config::KeyUse> CaptionColumns::use_of(std::string_view key) const {
  const auto found = keys_.find(key);
  return found == keys_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> CaptionColumns::language_of(std::string_view column) const {
  const std::size_t dot = column.find('.');
  const bool takes_one = use_of(column.substr(0, dot)) >= config::KeyUse::words;
  return dot != std::string_view::npos && takes_one ? config::language_tag(column.substr(dot + 1))
                                                    : std::nullopt;
}

// Under "Height (cm)", "44.5" is "44.5 cm".
std::optional<config::Cell> CaptionColumns::with_unit_of_heading(const CaptionCell& cell) const {
  std::string heading = column_key(cell.heading);
  std::ranges::replace_if(
      heading, [](char c) { return c == '(' || c == ')' || c == '[' || c == ']'; }, '_');
  heading.erase(heading.find_last_not_of('_') + 1);
  const std::size_t gap = heading.rfind('_');
  if (gap == std::string::npos) {
    return std::nullopt;
  }
  const std::string key = heading.substr(0, heading.find_last_not_of('_', gap) + 1);
  const std::string unit = heading.substr(gap + 1);
  if (use_of(key) != config::KeyUse::length || !config::is_unit_of_length(unit)) {
    return std::nullopt;
  }
  return config::Cell{key, config::parse_length(cell.text) ? cell.text : cell.text + ' ' + unit,
                      cell.place, cell.key_place};
}

}  // namespace vitrine::exhibits
