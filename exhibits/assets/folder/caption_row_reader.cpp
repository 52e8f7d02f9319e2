#include "exhibits/assets/folder/caption_row_reader.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

#include <fmt/core.h>

#include "config/names.hpp"

namespace vitrine::exhibits {
namespace {

bool ends_without_unit(std::string_view text) {
  const auto last = static_cast<unsigned char>(text.back());
  return std::isalpha(last) == 0 && std::string_view(".)\"'!?").find(text.back()) == text.npos &&
         !text.ends_with("″") && !text.ends_with("”");
}

std::string caption_text(const CaptionColumn& column, const SheetText& written) {
  constexpr auto styled_keys =
      std::to_array<std::string_view>({"title", "text", "maker", "medium", "credit", "rights"});
  const std::string key = column.key.substr(0, column.key.find('.'));
  const bool is_styled = !written.markdown.empty() && std::ranges::count(styled_keys, key) > 0;
  std::string text = is_styled ? written.markdown : written.plain;
  if (!column.unit.empty() && ends_without_unit(text)) {
    return text + ' ' + column.unit;
  }
  if (key != "maker") {
    return text;
  }
  // Exports put a bar between several makers.
  std::string makers;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find('|', start), text.size());
    const std::string_view name =
        config::trimmed(std::string_view(text).substr(start, end - start));
    makers.append(makers.empty() || name.empty() ? "" : "; ").append(name);
  }
  return makers.empty() ? text : makers;
}

class CaptionRowReader {
 public:
  CaptionRowReader(config::SourcePlace sheet, const SheetRow& headings, const ColumnRules& rules,
                   Captions& captions)
      : sheet_(std::move(sheet)),
        headings_(headings),
        columns_(columns_under(headings, rules)),
        reads_all_(rules.keys.empty()),
        captions_(captions) {
    for (const CaptionColumn& column : columns_) {
      const std::string& heading = column.heading->text.plain;
      captions.headings.push_back(heading);
      if (column.use == CaptionColumn::Use::repeat) {
        report(*column.heading, fmt::format("there are two columns \"{}\", and this one is not "
                                            "read; rename or remove it",
                                            heading));
      } else if (column.use == CaptionColumn::Use::read && column.key == "file") {
        files_ = column.heading;
      } else if (column.use == CaptionColumn::Use::read && column.key == "number") {
        numbers_ = column.heading;
      }
    }
  }

  std::optional<CaptionRow> read(const SheetRow& written) {
    const SheetCell& first = written.cells.front();
    const SheetCell* name = cell_under(files_, written);
    const SheetCell* number = cell_under(numbers_, written);
    const bool is_comment = first.index == 0 && first.text.plain.starts_with("# ");
    const bool repeats_headings =
        name != nullptr ? name->text.plain == files_->text.plain
                        : number != nullptr && number->text.plain == numbers_->text.plain;
    if (is_comment || repeats_headings || !is_well_formed(written)) {
      return std::nullopt;
    }
    if (name == nullptr && numbers_ == nullptr) {
      if (!written.hidden) {
        report(first, "this row names no file; fill that in, or remove the row");
      }
      return std::nullopt;
    }
    CaptionRow row{.file = name != nullptr ? name->text.plain : "",
                   .place = place_of(name != nullptr     ? *name
                                     : number != nullptr ? *number
                                                         : first),
                   .number = number != nullptr ? number->text.plain : "",
                   .hidden = written.hidden};
    add_cells(written, row);
    return row;
  }

 private:
  static const SheetCell* cell_under(const SheetCell* heading, const SheetRow& row) {
    return heading != nullptr ? row.cell_at(heading->index) : nullptr;
  }

  void add_cells(const SheetRow& written, CaptionRow& row) {
    using enum CaptionColumn::Use;
    // Under "Label", a catalogue has the label's words, and not how much of it to show.
    constexpr std::size_t longest_label_choice = 12;
    std::vector<CaptionCell> spares;
    for (const SheetCell& cell : written.cells) {
      const auto columns = std::ranges::equal_range(
          columns_, cell.index, {}, [](const CaptionColumn& each) { return each.heading->index; });
      if (columns.empty() && remarked_.insert(cell.index).second) {
        report(cell, "this column has no heading, so it is not read; give it one");
      }
      for (const CaptionColumn& column : columns) {
        if (column.use == CaptionColumn::Use::read && column.key == "label" &&
            cell.text.plain.size() > longest_label_choice) {
          spares.push_back(caption_cell({column.heading, "text"}, cell));
        } else if (column.use == stand_in) {
          spares.push_back(caption_cell(column, cell));
        } else if (column.use == unread && !reads_all_) {
          if (remarked_.insert(cell.index).second) {
            captions_.unread.push_back(caption_cell(column, cell));
          }
        } else if (column.use != repeat && column.key != "file") {
          row.cells.push_back(caption_cell(column, cell));
        }
      }
    }
    for (const CaptionCell& spare : spares) {
      if (std::ranges::count(row.cells, spare.key, &CaptionCell::key) == 0) {
        row.cells.push_back(spare);
      }
    }
  }

  CaptionCell caption_cell(const CaptionColumn& column, const SheetCell& cell) const {
    return {column.key, caption_text(column, cell.text), place_of(cell), place_of(*column.heading),
            column.heading->text.plain};
  }

  bool is_well_formed(const SheetRow& row) {
    for (const SheetCell& cell : row.cells) {
      if (cell.unclosed_quote) {
        report(cell,
               "this quote is not closed where its cell ends; close it, and write any "
               "quote inside it twice");
        return false;
      }
      if (headings_.separated > 0 && cell.index >= headings_.separated) {
        report(cell,
               "this row has more cells than there are headings; put double quotes "
               "round any text that holds the separator");
        return false;
      }
    }
    return true;
  }

  config::SourcePlace place_of(const SheetCell& cell) const {
    return {sheet_.file, cell.line, cell.column, sheet_.sheet};
  }

  // In a workbook no cell can spill into the next, so nothing else is in doubt.
  void report(const SheetCell& cell, std::string message) {
    (sheet_.sheet.empty() ? captions_.problems : captions_.warnings)
        .push_back({place_of(cell), std::move(message)});
  }

  config::SourcePlace sheet_;
  const SheetRow& headings_;
  std::vector<CaptionColumn> columns_;
  bool reads_all_;
  Captions& captions_;
  const SheetCell* files_ = nullptr;
  const SheetCell* numbers_ = nullptr;
  std::set<std::size_t> remarked_;  // columns
};

}  // namespace

std::vector<CaptionRow> read_caption_rows(const std::filesystem::path& file, const Sheet& sheet,
                                          std::size_t heading_row, const ColumnRules& rules,
                                          Captions& captions) {
  CaptionRowReader reader({.file = config::utf8(file), .sheet = sheet.name},
                          sheet.rows[heading_row], rules, captions);
  std::vector<CaptionRow> rows;
  for (const SheetRow& written : std::span(sheet.rows).subspan(heading_row + 1)) {
    if (std::optional<CaptionRow> row = reader.read(written)) {
      rows.push_back(*std::move(row));
    }
  }
  return rows;
}

}  // namespace vitrine::exhibits
