#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// A table as a spreadsheet shows it, whatever file it came from.
namespace vitrine::exhibits {

/// How far down a sheet its headings may be.
inline constexpr std::size_t most_title_rows = 50;

/// Stands in a cell whose formula was saved without its result.
inline constexpr std::string_view uncalculated_formula = "#UNCALCULATED";

struct SheetText {
  std::string plain;     // trimmed
  std::string markdown;  // empty unless some of it is italic or bold
};

struct SheetCell {
  SheetText text;
  std::size_t index = 0;  // of its column
  int line = 0;           // for a SourcePlace
  int column = 0;
  bool unclosed_quote = false;
};

struct SheetRow {
  std::vector<SheetCell> cells;  // from left to right; none is empty, and there is at least one
  std::size_t separated = 0;     // in a text file, how many cells it has, empty or not
  bool hidden = false;

  /// Null if that cell is empty.
  const SheetCell* cell_at(std::size_t index) const;
};

struct Sheet {
  std::string name;  // empty for a text file
  std::vector<SheetRow> rows;
};

/// Fills the sheets of a workbook, in which a few bytes can stand for millions of cells. It throws
/// BadContent as soon as a limit is passed.
class WorkbookBuilder {
 public:
  void start_sheet(std::string name);
  /// Rows and columns count from 0. An empty text adds nothing.
  void set(std::size_t row, std::size_t column, const SheetText& text);
  void hide(std::size_t row);
  /// Cells that are merged downwards all show the text of the first.
  void merge_down(std::size_t row, std::size_t column, std::size_t rows);

  std::vector<Sheet> finish() &&;

 private:
  SheetRow* find_row(std::size_t row);

  std::vector<Sheet> sheets_;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

struct StyledRun {
  std::string text;
  bool italic = false;
  bool bold = false;
};

SheetText joined_runs(const std::vector<StyledRun>& runs);

}  // namespace vitrine::exhibits
