#pragma once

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

  std::vector<std::string> prose_keys() const;

  /// The languages that its columns name, for an exhibition that lists none. Plain columns of prose
  /// beside them are taken for English.
  std::vector<std::string> languages_of(const Captions& sheet) const;

  /// Nothing, after a warning, if it cannot be read. A spreadsheet has columns of its own, such as
  /// an inventory number, so unlike an unknown key this is no error.
  std::optional<config::Cell> read(const CaptionCell& cell, const config::Languages& languages,
                                   config::Diagnostics& diagnostics) const;

 private:
  std::optional<config::KeyUse> use_of(std::string_view key) const;
  std::optional<std::string> language_of(std::string_view column) const;
  std::optional<config::Cell> with_unit_of_heading(const CaptionCell& cell) const;

  config::KeyUses keys_;
};

}  // namespace vitrine::exhibits
