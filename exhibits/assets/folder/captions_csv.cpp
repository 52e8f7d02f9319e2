#include "exhibits/assets/folder/captions_csv.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "config/platform/paths.hpp"
#include "config/text_file.hpp"
#include "exhibits/assets/folder/caption_row_reader.hpp"
#include "exhibits/assets/folder/file_advice.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/object_numbers.hpp"
#include "exhibits/assets/limits.hpp"
#include "exhibits/assets/sheets/sheet_file.hpp"

namespace vitrine::exhibits {
namespace {

struct HeadingRow {
  std::size_t index = 0;
  std::pair<bool, std::ptrdiff_t> merit;
};

/// Of the rows that head a column of files or of numbers, the one with the most that is read.
std::optional<HeadingRow> find_heading_row(const Sheet& sheet, const ColumnRules& rules) {
  std::optional<HeadingRow> best;
  for (std::size_t index = 0; index < std::min(sheet.rows.size(), most_title_rows); ++index) {
    std::vector<CaptionColumn> columns = columns_under(sheet.rows[index], rules);
    std::erase_if(columns, [](const auto& each) { return each.use != CaptionColumn::Use::read; });
    // A title row may say "Files" too, but says nothing else.
    const std::pair merit(sheet.rows[index].cells.size() > 1, std::ssize(columns));
    const bool finds_files = std::ranges::any_of(
        columns, [](const auto& each) { return each.key == "file" || each.key == "number"; });
    if (finds_files && (!best || merit > best->merit)) {
      best = {index, merit};
    }
  }
  return best;
}

/// The separator is the one that shows the headings. A "sep=" line needs no reading.
Sheet read_csv_sheet(const std::filesystem::path& file, const ColumnRules& rules,
                     Captions& captions) {
  config::Diagnostics refusals;
  const std::string text = config::read_text_file(file, refusals).value_or("");
  for (const config::Diagnostic& refusal : refusals.all()) {
    if (refusal.place.line == 0) {
      throw AssetError(file, refusal.message);
    }
    const bool is_warning = refusal.severity == config::Severity::warning;
    (is_warning ? captions.warnings : captions.problems)
        .push_back({refusal.place, refusal.message});
  }
  std::optional<HeadingRow> best;
  char separator = ',';
  for (const char each : {',', ';', '\t', '|'}) {
    const auto found = find_heading_row(sheet_of_csv(text, each, most_title_rows), rules);
    if (found && (!best || found->merit > best->merit)) {
      best = found;
      separator = each;
    }
  }
  if (!best) {
    const bool is_blank = text.find_first_not_of(" \t\n,;") == std::string::npos;
    return is_blank ? Sheet() : sheet_of_csv(text, separator, 1);
  }
  const std::size_t most_rows = best->index + 1 + limits::caption_rows;
  Sheet sheet = sheet_of_csv(text, separator, most_rows + 1);
  if (sheet.rows.size() > most_rows) {
    throw AssetError(file, fmt::format("it has over {} rows, which is the limit; split it up",
                                       limits::caption_rows));
  }
  return sheet;
}

/// Adds a sheet's rows to those of the earlier sheets.
void join_rows(std::vector<CaptionRow>& earlier, std::vector<CaptionRow> rows) {
  std::map<std::string, std::size_t> by_file;
  std::map<std::string, std::size_t> by_number;
  for (std::size_t index = 0; index < earlier.size(); ++index) {
    if (!earlier[index].hidden) {
      by_file.emplace(folded_name(earlier[index].file), index);
      by_number.emplace(number_key(earlier[index].number), index);
    }
  }
  by_file.erase("");
  by_number.erase("");
  for (CaptionRow& row : rows) {
    CaptionRow* same = nullptr;
    if (const auto named = by_file.find(folded_name(row.file)); named != by_file.end()) {
      same = &earlier[named->second];
    } else if (const auto numbered = by_number.find(number_key(row.number));
               numbered != by_number.end() &&
               (row.file.empty() || earlier[numbered->second].file.empty())) {
      same = &earlier[numbered->second];
    }
    if (same == nullptr || row.hidden) {
      earlier.push_back(std::move(row));
      continue;
    }
    same->file = same->file.empty() ? row.file : same->file;
    same->number = same->number.empty() ? row.number : same->number;
    for (CaptionCell& cell : row.cells) {
      const auto known = std::ranges::find(same->cells, cell.key, &CaptionCell::key);
      if (known == same->cells.end() || (known->text != cell.text && cell.key != "number")) {
        same->cells.push_back(std::move(cell));
      }
    }
  }
}

}  // namespace

Captions read_caption_sheet(const std::filesystem::path& file, const ColumnRules& rules) {
  if (medium_of(file) == Medium::workbook) {
    throw AssetError(file, advice_by_name(file));
  }
  Captions captions;
  std::vector<Sheet> sheets;
  if (has_workbook_name(file)) {
    sheets = read_workbook(file);
  } else {
    sheets.push_back(read_csv_sheet(file, rules, captions));
  }
  for (const Sheet& sheet : sheets) {
    const std::optional<HeadingRow> headings = find_heading_row(sheet, rules);
    if (headings) {
      join_rows(captions.rows, read_caption_rows(file, sheet, headings->index, rules, captions));
    } else if (!sheet.rows.empty()) {
      captions.unread_sheets.push_back(sheet.name);
    }
  }
  if (captions.headings.empty() && !captions.unread_sheets.empty()) {
    captions.problems.push_back(
        {{config::utf8(file), 1, 1, captions.unread_sheets.front()},
         "no column is headed \"file\" or \"Object Number\"; start with a row of headings, such as "
         "file,title,text, or name your own under [columns] in exhibition.toml"});
    captions.unread_sheets.clear();
  }
  return captions;
}

}  // namespace vitrine::exhibits
