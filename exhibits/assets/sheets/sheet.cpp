#include "exhibits/assets/sheets/sheet.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {
namespace {

// Those of Excel and LibreOffice.
constexpr std::size_t last_row = 1U << 24U;
constexpr std::size_t last_column = 1U << 14U;

std::size_t row_number(const SheetRow& row) {
  return row.cells.front().line - 1;
}

}  // namespace

const SheetCell* SheetRow::cell_at(std::size_t index) const {
  const auto found = std::ranges::lower_bound(cells, index, {}, &SheetCell::index);
  return found != cells.end() && found->index == index ? &*found : nullptr;
}

void WorkbookBuilder::start_sheet(std::string name) {
  sheets_.push_back({name.empty() ? "Sheet" : std::move(name)});
}

void WorkbookBuilder::set(std::size_t row, std::size_t column, const SheetText& text) {
  if (text.plain.empty()) {
    return;
  }
  if (row >= last_row || column >= last_column) {
    throw BadContent("it has a cell beyond the edge of its sheet; save it again");
  }
  check_limit(++cells_, limits::workbook_cells, "filled cells");
  check_limit(bytes_ += text.plain.size() + text.markdown.size(), limits::workbook_bytes,
              "bytes of text");
  const SheetCell cell{text, column, static_cast<int>(row + 1), static_cast<int>(column + 1)};
  std::vector<SheetRow>& rows = sheets_.back().rows;
  if (SheetRow* known = find_row(row)) {
    if (known->cell_at(column) == nullptr) {
      check_limit(known->cells.size() + 1, limits::sheet_columns, "columns");
      known->cells.insert(std::ranges::lower_bound(known->cells, column, {}, &SheetCell::index),
                          cell);
    }
  } else if (rows.size() < limits::caption_rows + most_title_rows) {
    rows.insert(std::ranges::lower_bound(rows, row, {}, row_number), {{cell}});
  } else {
    throw BadContent(
        fmt::format("its sheet \"{}\" has over {} rows, which is the limit; split it up",
                    sheets_.back().name, limits::caption_rows));
  }
}

void WorkbookBuilder::hide(std::size_t row) {
  if (SheetRow* known = find_row(row)) {
    known->hidden = true;
  }
}

void WorkbookBuilder::merge_down(std::size_t row, std::size_t column, std::size_t rows) {
  const SheetRow* first = find_row(row);
  const SheetCell* cell = first != nullptr ? first->cell_at(column) : nullptr;
  if (cell == nullptr) {
    return;
  }
  // A row with nothing of its own is only there to make the first one taller.
  const SheetText text = cell->text;
  const std::vector<SheetRow>& all = sheets_.back().rows;
  for (std::size_t below = first - all.data() + 1;
       below < all.size() && row_number(all[below]) - row < rows; ++below) {
    set(row_number(all[below]), column, text);
  }
}

std::vector<Sheet> WorkbookBuilder::finish() && {
  return std::move(sheets_);
}

SheetRow* WorkbookBuilder::find_row(std::size_t row) {
  std::vector<SheetRow>& rows = sheets_.back().rows;
  const auto found = std::ranges::lower_bound(rows, row, {}, row_number);
  return found != rows.end() && row_number(*found) == row ? &*found : nullptr;
}

}  // namespace vitrine::exhibits
