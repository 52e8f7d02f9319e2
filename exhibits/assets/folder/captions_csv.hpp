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
  std::string heading;            // as written
};

struct CaptionRow {
  std::string file;  // as written
  config::SourcePlace place;
  std::vector<CaptionCell> cells;  // without the file's own, and without empty ones
};

struct CaptionProblem {
  config::SourcePlace place;
  std::string message;  // "what is wrong; what to do"
  bool fits_no_file = false;
};

struct Captions {
  std::vector<CaptionRow> rows;
  std::vector<CaptionProblem> problems;  // what could not be read without guessing, and is left out
  std::vector<CaptionProblem> warnings;  // about what was read all the same
};

/// Reads a table as spreadsheets save it. Throws AssetError only if the file cannot be read at all.
/// After one of `prose_keys`, a language needs no dot or brackets: "title_cy" is "title.cy".
Captions read_caption_sheet(const std::filesystem::path& file,
                            const std::vector<std::string>& prose_keys = {});

struct CaptionMatches {
  std::vector<const CaptionRow*> rows;   // one for each file, null where it has none
  std::vector<CaptionProblem> problems;  // rows that fit no file or several, and repeated rows
};

/// Gives each row to its file, which it may name with or without folder and extension, in any
/// letter case and with backslashes. `files` are relative to the exhibition, and may repeat.
CaptionMatches match_captions(const Captions& captions,
                              std::span<const std::filesystem::path> files);

}  // namespace vitrine::exhibits
