#include "exhibits/reading/row_cells.hpp"

#include <algorithm>

#include "config/platform/paths.hpp"
#include "exhibits/reading/reading_session.hpp"

namespace vitrine::exhibits {
namespace {

using Cells = std::vector<config::Cell>;

/// The row's own file is the one in the first language.
void put_over_cells(Entry& entry, Cells cells, const config::SourcePlace& row,
                    const ReadingSession& session, config::Severity missing) {
  const bool has_files = std::ranges::any_of(
      cells, [](const config::Cell& cell) { return cell.key.starts_with("file."); });
  if (has_files) {
    const auto folder = config::path_of(row.file).parent_path();
    cells.push_back({"file", config::utf8(entry.first_file.lexically_proximate(folder)), row});
  }
  const config::Table table = config::Table::from_cells(cells, row, entry.table.diagnostics());
  session.attach(table);
  entry.table = entry.table.over(table);
  if (has_files) {
    entry.file = find_named_file(entry.table["file"], missing);
  }
}

struct BadCell {
  std::size_t index = 0;
  std::string message;
};

/// Only the kinds know what their keys may hold, so the entry is read on trial.
class RowTrial {
 public:
  RowTrial(const Entry& entry, const config::SourcePlace& row, ReadingSession& session)
      : entry_(entry), row_(row), session_(session) {}

  std::optional<BadCell> find_bad_cell(const Cells& cells) const {
    const config::Diagnostics problems = problems_with(cells);
    std::vector<config::Diagnostic> errors = problems.all();
    std::erase_if(errors,
                  [](const auto& each) { return each.severity != config::Severity::error; });
    for (const config::Diagnostic& error : errors) {
      for (std::size_t index = 0; index < cells.size(); ++index) {
        if (to_string(cells[index].place) == to_string(error.place)) {
          return BadCell{index, error.message};
        }
      }
    }
    // An error elsewhere may be a clash with a cell.
    for (std::size_t index = 0; !errors.empty() && index < cells.size(); ++index) {
      Cells others = cells;
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
      const config::Diagnostics without = problems_with(others);
      for (const config::Diagnostic& error : errors) {
        if (!without.has(error)) {
          return BadCell{index, error.message};
        }
      }
    }
    return std::nullopt;
  }

 private:
  config::Diagnostics problems_with(const Cells& cells) const {
    config::Diagnostics problems;
    Entry copy = entry_;
    copy.table = entry_.table.copy_reporting_to(problems);
    put_over_cells(copy, cells, row_, session_, config::Severity::warning);
    read_exhibit(copy, session_, config::Severity::warning);
    return problems;
  }

  const Entry& entry_;
  const config::SourcePlace& row_;
  ReadingSession& session_;
};

}  // namespace

void add_row(Entry& entry, const CaptionRow& row, ReadingSession& session) {
  config::Diagnostics& diagnostics = entry.table.diagnostics();
  Cells cells;
  for (const CaptionCell& written : row.cells) {
    const auto cell = session.columns().read(written, *session.languages, diagnostics);
    if (cell && std::ranges::count(cells, cell->key, &config::Cell::key) > 0) {
      diagnostics.warning(cell->place, "this cell is not read: the row already gives `" +
                                           cell->key + "`; empty one of the two");
    } else if (cell) {
      cells.push_back(*cell);
    }
  }
  const RowTrial trial(entry, row.place, session);
  while (const std::optional<BadCell> bad = trial.find_bad_cell(cells)) {
    diagnostics.warning(cells[bad->index].place, "this cell is not read: " + bad->message);
    cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(bad->index));
  }
  put_over_cells(entry, std::move(cells), row.place, session, session.missing);
}

}  // namespace vitrine::exhibits
