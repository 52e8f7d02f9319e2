#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "config/source_place.hpp"
#include "exhibits/assets/asset_error.hpp"

namespace vitrine::exhibits {

struct CaptionCell {
  std::string key;   // the column's header in lower case, inner spaces as underscores: "title.cy"
  std::string text;  // trimmed, never empty
  config::SourcePlace place;
  config::SourcePlace key_place;  // of the header
};

struct CaptionRow {
  std::string file;  // as written
  config::SourcePlace place;
  std::vector<CaptionCell> cells;  // without the file's own, and without empty ones
};

struct CaptionProblem {
  config::SourcePlace place;
  std::string message;  // "what is wrong; what to do"
};

struct Captions {
  std::vector<CaptionRow> rows;
  std::vector<CaptionProblem> problems;  // what could not be read without guessing, and is left out
};

/// Reads a table as spreadsheets save it. Throws AssetError only if the file cannot be read at all.
Captions read_captions(const std::filesystem::path& file);

struct CaptionMatches {
  std::vector<const CaptionRow*> rows;   // one for each file, null where it has none
  std::vector<CaptionProblem> problems;  // rows that fit no file or several, and repeated rows
};

/// Gives each row to its file, which it may name with or without folder and extension, in any
/// letter case and with backslashes. `files` are relative to the exhibition, and may repeat.
CaptionMatches match_captions(const Captions& captions,
                              std::span<const std::filesystem::path> files);

}  // namespace vitrine::exhibits
