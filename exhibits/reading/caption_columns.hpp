#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "config/languages.hpp"
#include "config/table.hpp"
#include "exhibits/assets/folder/captions_csv.hpp"

namespace vitrine::exhibits {

/// The columns that a captions file may have: every key of a piece that fits in a cell.
class CaptionColumns {
 public:
  explicit CaptionColumns(config::KeyUses keys);

  /// Reads a [columns] table. Call it before any sheet is read.
  void choose(const config::Table& columns);
  const ColumnRules& rules() const { return rules_; }

  /// The languages that its columns name, for an exhibition that lists none. Plain columns of prose
  /// beside them are taken for English.
  std::vector<std::string> languages_of(const Captions& sheet) const;

  /// Nothing, after a warning, if it cannot be read.
  std::optional<config::Cell> read(const CaptionCell& cell, const config::Languages& languages,
                                   config::Diagnostics& diagnostics) const;

  /// A catalogue has columns of its own, so unlike an unknown key these get only a note.
  void report_unread(const Captions& sheet, config::Diagnostics& diagnostics) const;
  /// Warns of each heading in [columns] that is not among these.
  void report_absent(const std::vector<std::string>& headings,
                     config::Diagnostics& diagnostics) const;

 private:
  void choose_one(const std::string& key, const config::Value& heading,
                  config::Diagnostics& diagnostics);
  std::vector<std::string> key_names() const;

  ColumnRules rules_;
  std::map<std::string, config::SourcePlace> chosen_places_;
};

}  // namespace vitrine::exhibits
