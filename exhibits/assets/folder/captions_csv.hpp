#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "config/key_use.hpp"
#include "config/source_place.hpp"
#include "exhibits/assets/asset_error.hpp"

// The captions in a CSV, .xlsx or .ods file.
namespace vitrine::exhibits {

struct CaptionCell {
  std::string key;   // that its heading stands for, in lower case: "title.cy"
  std::string text;  // trimmed, never empty
  config::SourcePlace place;
  config::SourcePlace key_place;  // of the header
  std::string heading;            // as written
};

struct CaptionRow {
  std::string file;  // as written; it may be empty in a sheet that has a column of numbers
  config::SourcePlace place;
  std::vector<CaptionCell> cells;  // without the file's own, and without empty ones
  std::string number;              // of the object, which is among the cells too
  bool hidden = false;
};

struct CaptionProblem {
  config::SourcePlace place;
  std::string message;  // "what is wrong; what to do"
  bool fits_no_file = false;
  const CaptionRow* row = nullptr;  // that fits none
};

struct Captions {
  std::vector<CaptionRow> rows;
  std::vector<CaptionProblem> problems;  // what could not be read without guessing, and is left out
  std::vector<CaptionProblem> warnings;  // about what was read all the same
  std::vector<CaptionCell> unread;       // the first cell of each column that is not read
  std::vector<std::string> unread_sheets;
  std::vector<std::string> headings;  // as written
};

/// What headings may stand for, besides the keys that catalogues have their own words for.
struct ColumnRules {
  config::KeyUses keys;  // with none, every column is read
  /// By key, the one heading that stands for it. With an empty one, the key is not read.
  std::map<std::string, std::string> chosen;
};

/// Reads a table as spreadsheets save it. Throws AssetError only if the file cannot be read at all.
/// What several sheets say of one object is joined in one row.
Captions read_caption_sheet(const std::filesystem::path& file, const ColumnRules& rules = {});

struct CaptionMatches {
  std::vector<const CaptionRow*> rows;   // one for each file, null where it has none
  std::vector<CaptionProblem> problems;  // rows that fit no file or several, and repeated rows
};

/// Gives each row to its file, which it may name with or without folder and extension, in any
/// letter case and with backslashes. `files` are relative to the exhibition, and may repeat. A file
/// that no row names takes the row of its object number, from `numbers` or else from its own name.
/// A hidden row serves only where no other does.
CaptionMatches match_captions(const Captions& captions,
                              std::span<const std::filesystem::path> files,
                              std::span<const std::string> numbers = {});

}  // namespace vitrine::exhibits
