#include "exhibits/assets/folder/captions_csv.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "config/platform/paths.hpp"
#include "config/text_file.hpp"
#include "exhibits/assets/asset_error.hpp"
#include "exhibits/assets/folder/caption_headings.hpp"
#include "exhibits/assets/folder/csv_records.hpp"
#include "exhibits/assets/folder/file_advice.hpp"
#include "exhibits/assets/limits.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t most_title_rows = 50;

struct CaptionHeader {
  char separator = ',';
  std::size_t record = 0;
  std::size_t file_column = 0;
};

/// The row with a file column, and the separator that shows it. A "sep=" line needs no reading.
std::optional<CaptionHeader> find_caption_header(std::string_view text) {
  constexpr std::array<std::string_view, 8> names{"file", "filename", "file_name", "files",
                                                  "path", "image",    "picture",   "model"};
  std::optional<CaptionHeader> best;
  std::tuple<bool, std::ptrdiff_t, std::ptrdiff_t> best_merit;
  for (const char separator : {',', ';', '\t', '|'}) {
    const std::vector<CsvRecord> records = split_csv(text, separator, most_title_rows);
    for (std::size_t row = 0; row < records.size(); ++row) {
      const auto headings = std::ranges::count_if(
          records[row], [](const CsvField& field) { return !field.text.empty(); });
      for (std::size_t column = 0; column < records[row].size(); ++column) {
        const auto* const name = std::ranges::find(names, column_key(records[row][column].text));
        // A title row may say "Files" too, but says nothing else.
        const std::tuple merit(headings > 1, names.end() - name, -static_cast<std::ptrdiff_t>(row));
        if (name != names.end() && (!best || merit > best_merit)) {
          best = {separator, row, column};
          best_merit = merit;
        }
      }
    }
  }
  return best;
}

class CaptionRowReader {
 public:
  CaptionRowReader(std::string file, const CsvRecord& headings, std::size_t file_column,
                   const std::vector<std::string>& prose_keys, Captions& captions)
      : file_(std::move(file)),
        headings_(headings),
        file_column_(file_column),
        captions_(captions) {
    std::set<std::string> seen;
    for (const CsvField& heading : headings) {
      keys_.push_back(with_dotted_language(column_key(heading.text), prose_keys));
      if (!heading.text.empty() && !seen.insert(keys_.back()).second) {
        report(heading, fmt::format("there are two columns \"{}\", and this one is not read; "
                                    "rename or remove it",
                                    heading.text));
        keys_.back().clear();
      }
    }
    read_catalogue_headings(keys_);
  }

  void read(const CsvRecord& record) {
    const bool comment = record[0].text.starts_with("# ");
    const CsvField* name = file_column_ < record.size() ? &record[file_column_] : nullptr;
    const bool header_again = name != nullptr && name->text == headings_[file_column_].text;
    if (comment || header_again || !is_well_formed(record)) {
      return;
    }
    if (name == nullptr || name->text.empty()) {
      report(record[0], "this row names no file; fill that in, or remove the row");
      return;
    }
    CaptionRow row{name->text, place_of(*name)};
    for (std::size_t i = 0; i < std::min(record.size(), keys_.size()); ++i) {
      if (i == file_column_ || record[i].text.empty()) {
        continue;
      }
      if (!keys_[i].empty()) {
        row.cells.push_back({keys_[i], record[i].text, place_of(record[i]), place_of(headings_[i]),
                             headings_[i].text});
      } else if (headings_[i].text.empty() && unheaded_.insert(i).second) {
        report(record[i], "this column has no heading, so it is not read; give it one");
      }
    }
    captions_.rows.push_back(std::move(row));
  }

 private:
  bool is_well_formed(const CsvRecord& record) {
    for (std::size_t i = 0; i < record.size(); ++i) {
      if (record[i].unclosed_quote) {
        report(record[i],
               "this quote is not closed where its cell ends; close it, and write any "
               "quote inside it twice");
        return false;
      }
      if (i >= keys_.size() && !record[i].text.empty()) {
        report(record[i],
               "this row has more cells than there are headings; put double quotes "
               "round any text that holds the separator");
        return false;
      }
    }
    return true;
  }

  config::SourcePlace place_of(const CsvField& field) const {
    return {file_, field.line, field.column};
  }

  void report(const CsvField& field, std::string message) {
    captions_.problems.push_back({place_of(field), std::move(message)});
  }

  std::string file_;
  const CsvRecord& headings_;
  std::size_t file_column_;
  Captions& captions_;
  std::vector<std::string> keys_;
  std::set<std::size_t> unheaded_;
};

}  // namespace

Captions read_caption_sheet(const std::filesystem::path& file,
                            const std::vector<std::string>& prose_keys) {
  if (medium_of(file) == Medium::workbook) {
    throw AssetError(file, advice_by_name(file));
  }
  Captions captions;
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
  const std::optional<CaptionHeader> header = find_caption_header(text);
  if (!header) {
    if (text.find_first_not_of(" \t\n,;") != std::string::npos) {
      captions.problems.push_back({{config::utf8(file), 1, 1},
                                   "no column is headed \"file\"; start with a row of headings, "
                                   "such as file,title,text"});
    }
    return captions;
  }
  const std::vector<CsvRecord> records =
      split_csv(text, header->separator, header->record + limits::caption_rows + 2);
  const auto rows = std::span(records).subspan(header->record + 1);
  if (rows.size() > limits::caption_rows) {
    throw AssetError(file, fmt::format("it has over {} rows, which is the limit; split it up",
                                       limits::caption_rows));
  }
  CaptionRowReader reader(config::utf8(file), records[header->record], header->file_column,
                          prose_keys, captions);
  for (const CsvRecord& record : rows) {
    reader.read(record);
  }
  return captions;
}

}  // namespace vitrine::exhibits
