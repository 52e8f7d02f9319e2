#include "exhibits/pack/packing_list.hpp"

#include <algorithm>

#include "exhibits/assets/sheets/sheet_file.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/reading/exhibition_path.hpp"
#include "exhibits/reading/reading_session.hpp"
#include "exhibits/reading/zip_opening.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

/// The cells of one captions file that some reading has used, under the keys that they gave.
class CaptionExtract {
 public:
  void add(const CaptionSheets::Sheet& sheet, ReadingSession& session) {
    is_named_ = is_named_ || sheet.is_named;
    chosen_ = session.columns().rules().chosen;
    config::Diagnostics told_already;
    for (const CaptionRow* row : sheet.rows_on_show) {
      auto& cells = rows_[row - sheet.captions.rows.data()];
      cells.emplace("file", row->file);
      for (const CaptionCell& cell : row->cells) {
        if (session.columns().read(cell, *session.languages, told_already)) {
          cells.emplace(cell.key, cell.text);
          columns_.emplace(cell.key_place.sheet, cell.key_place.column, cell.key);
        }
      }
    }
  }

  bool is_needed() const { return is_named_ || !rows_.empty(); }

  std::vector<std::vector<std::string>> table() const {
    // Their order gives that of the languages, and [columns] expects its headings even if empty.
    std::vector<std::string> keys{"file"};
    for (const auto& [sheet, column, key] : columns_) {
      keys.push_back(key);
    }
    for (const auto& [key, heading] : chosen_) {
      keys.push_back(key);
    }
    std::vector<std::vector<std::string>> table(rows_.size() + 1);
    for (const std::string& key : keys) {
      const std::string& heading = chosen_.contains(key) ? chosen_.at(key) : key;
      if (heading.empty() || std::ranges::count(table.front(), heading) > 0) {
        continue;
      }
      table.front().push_back(heading);
      for (auto line = table.begin(); const auto& [index, cells] : rows_) {
        (++line)->push_back(cells.contains(key) ? cells.at(key) : "");
      }
    }
    return table;
  }

 private:
  std::map<std::ptrdiff_t, std::map<std::string, std::string>> rows_;
  std::set<std::tuple<std::string, int, std::string>> columns_;
  std::map<std::string, std::string> chosen_;
  bool is_named_ = false;
};

}  // namespace

PackingList packing_list(const fs::path& path, const std::vector<Kind>& extra_kinds,
                         config::Diagnostics& diagnostics, config::Severity missing) {
  PackingList list{path_to_open(path, diagnostics)};
  if (list.start.empty()) {
    return list;
  }
  if (list.start.is_absolute()) {
    list.start = list.start.lexically_proximate(fs::current_path());
  }
  list.sources[path] = state_of(path);
  std::map<fs::path, CaptionExtract> extracts;
  const auto read_in = [&](const std::string& tag) {
    ReadingSession session({{tag, extra_kinds}, missing}, all_kinds());
    Exhibition exhibition = read_what_can_be(list.start, session, diagnostics);
    list.sources.merge(exhibition.sources.files);
    list.files.merge(session.log().used_files());
    for (const auto& [file, sheet] : session.sheets().all()) {
      extracts[file].add(sheet, session);
    }
    return exhibition.languages;
  };
  const std::vector<Language> languages = read_in("");
  for (std::size_t index = 1; index < languages.size(); ++index) {
    read_in(languages[index].tag);
  }
  std::erase_if(list.files, [&](const fs::path& file) {
    const auto extract = extracts.find(file.lexically_normal());
    std::error_code ignored;
    return !is_regular_file(file, ignored) ||
           (extract != extracts.end() && !extract->second.is_needed());
  });
  for (const fs::path& file : list.files) {
    if (const auto extract = extracts.find(file.lexically_normal()); extract != extracts.end()) {
      list.spreadsheets[file] = spreadsheet_bytes(file, extract->second.table());
    }
  }
  return list;
}

}  // namespace vitrine::exhibits
