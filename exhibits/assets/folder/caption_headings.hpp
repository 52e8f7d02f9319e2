#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exhibits/assets/folder/captions_csv.hpp"
#include "exhibits/assets/sheets/sheet.hpp"

namespace vitrine::exhibits {

struct CaptionColumn {
  enum class Use {
    read,
    stand_in,  // for a row that leaves the key's own column empty
    unread,
    repeat,  // of a heading that is read
  };

  const SheetCell* heading = nullptr;
  std::string key;   // "title.cy"; if it is unread, the heading in the form of a key
  std::string unit;  // that the heading gives to its lengths
  Use use = Use::unread;
};

/// What each heading stands for, from left to right. Of two that mean the same, the one that says
/// so more exactly is read. One that is chosen for several keys comes once for each.
std::vector<CaptionColumn> columns_under(const SheetRow& headings, const ColumnRules& rules);

/// Whether they differ only in letter case, spaces and punctuation.
bool are_same_heading(std::string_view a, std::string_view b);

}  // namespace vitrine::exhibits
