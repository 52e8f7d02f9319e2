// OpenDocument spreadsheets, whose cells hold their text as it is displayed.

#include <algorithm>
#include <map>

#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/sheets/workbook_parts.hpp"

namespace vitrine::exhibits {
namespace {

struct OdsStyle {
  bool italic = false;
  bool bold = false;
  bool hidden = false;  // of a sheet
};

struct OdsMerge {
  std::size_t row = 0;
  std::size_t column = 0;
  std::size_t rows = 0;
};

std::size_t count_in(const pugi::xml_node& node, std::string_view attribute) {
  return std::max(attribute_named(node, attribute).as_uint(), 1U);
}

class OdsReader {
 public:
  std::vector<Sheet> read(const pugi::xml_node& content) && {
    const pugi::xml_node tables = child_named(child_named(content, "body"), "spreadsheet");
    if (!tables) {
      throw BadContent("it is a zip, but holds no workbook; save it as .xlsx, .ods or CSV");
    }
    for (const pugi::xml_node& style : child_named(content, "automatic-styles")) {
      const pugi::xml_node text = child_named(style, "text-properties");
      styles_[attribute_named(style, "name").value()] = {
          attribute_text(text, "font-style") == "italic",
          attribute_text(text, "font-weight") == "bold",
          attribute_text(child_named(style, "table-properties"), "display") == "false"};
    }
    std::size_t count = 0;
    for (const pugi::xml_node& table : tables) {
      if (local_name(table) == "table" && !style_of(table).hidden) {
        check_limit(++count, limits::workbook_sheets, "sheets");
        builder_.start_sheet(joined_runs({{attribute_named(table, "name").value()}}).plain);
        row_ = 0;
        merges_.clear();
        read_rows(table, 0);
        for (const OdsMerge& merge : merges_) {
          builder_.merge_down(merge.row, merge.column, merge.rows);
        }
      }
    }
    return std::move(builder_).finish();
  }

 private:
  OdsStyle style_of(const pugi::xml_node& node) const {
    const auto found = styles_.find(attribute_text(node, "style-name"));
    return found == styles_.end() ? OdsStyle() : found->second;
  }

  void read_rows(const pugi::xml_node& group, std::size_t depth) {
    check_limit(depth, limits::nesting, "levels of grouped rows");
    for (const pugi::xml_node& child : group) {
      const std::string_view name = local_name(child);
      if (name == "table-row") {
        read_row(child);
      } else if (name == "table-rows" || name == "table-header-rows" || name == "table-row-group") {
        read_rows(child, depth + 1);
      }
    }
  }

  // An empty row may be repeated a million times, so only what is filled is gone through.
  void read_row(const pugi::xml_node& row) {
    const std::size_t end = row_ + count_in(row, "number-rows-repeated");
    const std::string_view visibility = attribute_text(row, "visibility");
    std::size_t column = 0;
    for (const pugi::xml_node& cell : row) {
      if (!local_name(cell).ends_with("table-cell")) {
        continue;
      }
      const std::size_t columns = count_in(cell, "number-columns-repeated");
      const SheetText text = local_name(cell) == "table-cell" ? text_of(cell) : SheetText();
      for (std::size_t each = row_; !text.plain.empty() && each < end; ++each) {
        for (std::size_t offset = 0; offset < columns; ++offset) {
          builder_.set(each, column + offset, text);
        }
        if (!visibility.empty() && visibility != "visible") {
          builder_.hide(each);
        }
      }
      if (const std::size_t rows = count_in(cell, "number-rows-spanned"); rows > 1) {
        merges_.push_back({row_, column, rows});
      }
      column += columns;
    }
    row_ = end;
  }

  SheetText text_of(const pugi::xml_node& cell) const {
    std::vector<StyledRun> runs;
    for (const pugi::xml_node& paragraph : cell) {
      if (local_name(paragraph) == "p") {
        runs.push_back({"\n"});
        add_runs(paragraph, {}, 0, runs);
      }
    }
    if (!runs.empty()) {
      return joined_runs(runs);
    }
    for (const char* value : {"string-value", "value", "date-value", "boolean-value"}) {
      if (const pugi::xml_attribute given = attribute_named(cell, value)) {
        return joined_runs({{given.value()}});
      }
    }
    // LibreOffice gives even an empty result a paragraph.
    return {attribute_named(cell, "formula").empty() ? "" : std::string(uncalculated_formula)};
  }

  void add_runs(const pugi::xml_node& parent, const OdsStyle& style, std::size_t depth,
                std::vector<StyledRun>& runs) const {
    check_limit(depth, limits::nesting, "levels of styles in a cell");
    for (const pugi::xml_node& child : parent) {
      const std::string_view name = local_name(child);
      if (name == "span" || name == "a" || name == "date" || name == "sheet-name") {
        const OdsStyle own = style_of(child);
        add_runs(child, {style.italic || own.italic, style.bold || own.bold}, depth + 1, runs);
        continue;
      }
      const char* const gap = name == "line-break" ? "\n" : " ";
      const bool is_gap = name == "s" || name == "tab" || name == "line-break";
      runs.push_back({is_gap ? gap : child.value(), style.italic, style.bold});
    }
  }

  WorkbookBuilder builder_;
  std::map<std::string, OdsStyle, std::less<>> styles_;
  std::vector<OdsMerge> merges_;
  std::size_t row_ = 0;
};

}  // namespace

std::vector<Sheet> read_ods(WorkbookParts& parts) {
  return OdsReader().read(parts.load("content.xml").document_element());
}

}  // namespace vitrine::exhibits
