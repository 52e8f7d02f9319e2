// Excel's workbooks: ECMA-376, part 1, section 18.

#include <charconv>
#include <map>

#include <fmt/core.h>

#include "config/code_points.hpp"
#include "config/numbers.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/sheets/number_formats.hpp"
#include "exhibits/assets/sheets/workbook_parts.hpp"

namespace vitrine::exhibits {
namespace {

/// The parts that one part refers to, by their ids and by the last word of their types.
using Relations = std::map<std::string, std::string, std::less<>>;

Relations relations_of(WorkbookParts& parts, const std::filesystem::path& part) {
  const std::filesystem::path folder = part.parent_path();
  const pugi::xml_document list =
      parts.load(config::generic_utf8(folder / "_rels" / (part.filename() += ".rels")));
  Relations relations;
  for (const pugi::xml_node& each : list.document_element()) {
    const std::string_view type = attribute_text(each, "Type");
    const std::filesystem::path target = folder / config::path_of(attribute_text(each, "Target"));
    const std::string name = config::generic_utf8(target.lexically_normal().relative_path());
    relations.emplace(attribute_text(each, "Id"), name);
    relations.emplace(type.substr(type.rfind('/') + 1), name);
  }
  return relations;
}

// "_x000D_" is a carriage return, and "_x005F_" an underscore.
std::string unescaped(std::string_view text) {
  constexpr std::size_t escape_length = 7;
  std::string plain;
  while (!text.empty()) {
    std::uint32_t code = 0;
    const bool is_escape =
        text.size() >= escape_length && text.starts_with("_x") && text[6] == '_' &&
        std::from_chars(&text[2], &text[6], code, 16).ptr == &text[6] && (code & 0xF800U) != 0xD800;
    if (is_escape) {
      config::append_code_point(plain, code);
    } else {
      plain += text.front();
    }
    text.remove_prefix(is_escape ? escape_length : 1);
  }
  return plain;
}

SheetText rich_string(const pugi::xml_node& item) {
  std::vector<StyledRun> runs;
  for (const pugi::xml_node& child : item) {
    const auto is_set = [&](std::string_view flag) {
      const pugi::xml_node node = child_named(child_named(child, "rPr"), flag);
      return !node.empty() && attribute_named(node, "val").as_bool(true);
    };
    if (local_name(child) == "t") {
      runs.push_back({unescaped(child.text().get())});
    } else if (local_name(child) == "r") {
      runs.push_back({unescaped(child_named(child, "t").text().get()), is_set("i"), is_set("b")});
    }
  }
  return joined_runs(runs);
}

struct CellAddress {
  std::size_t row = 0;
  std::size_t column = 0;
};

std::optional<CellAddress> cell_address(std::string_view name) {
  const std::size_t letters = name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  if (letters == 0 || letters > 3) {
    return std::nullopt;
  }
  std::size_t column = 0;
  for (const char letter : name.substr(0, letters)) {
    column = column * 26 + (letter - 'A' + 1);
  }
  std::uint32_t row = 0;
  std::from_chars(name.data() + letters, name.data() + name.size(), row);
  return row == 0 ? std::nullopt : std::optional(CellAddress{row - 1, column - 1});
}

class XlsxReader {
 public:
  explicit XlsxReader(WorkbookParts& parts) : parts_(parts) {}

  std::vector<Sheet> read() && {
    const std::string name = relations_of(parts_, "")["officeDocument"];
    const pugi::xml_document document = parts_.load(name);
    const pugi::xml_node workbook = document.document_element();
    if (local_name(workbook) != "workbook") {
      throw BadContent("it is a zip, but holds no workbook; save it as .xlsx, .ods or CSV");
    }
    counts_from_1904_ = attribute_named(child_named(workbook, "workbookPr"), "date1904").as_bool();
    Relations relations = relations_of(parts_, config::path_of(name));
    read_strings(parts_.load(relations["sharedStrings"]).document_element());
    read_formats(parts_.load(relations["styles"]).document_element());
    std::size_t count = 0;
    for (const pugi::xml_node& sheet : child_named(workbook, "sheets")) {
      const std::string_view state = attribute_text(sheet, "state");
      if (local_name(sheet) != "sheet" || (!state.empty() && state != "visible")) {
        continue;
      }
      check_limit(++count, limits::workbook_sheets, "sheets");
      const std::string title = joined_runs({{attribute_named(sheet, "name").value()}}).plain;
      const std::string& part = relations[attribute_named(sheet, "id").value()];
      if (!parts_.has(part)) {
        throw BadContent(
            fmt::format("it is damaged (its sheet \"{}\" is missing); save it again", title));
      }
      builder_.start_sheet(title);
      read_sheet(parts_.load(part).document_element());
    }
    return std::move(builder_).finish();
  }

 private:
  void read_strings(const pugi::xml_node& table) {
    for (const pugi::xml_node& item : table) {
      if (local_name(item) == "si") {
        strings_.push_back(rich_string(item));
        check_limit(strings_.size(), limits::workbook_cells, "filled cells");
      }
    }
  }

  void read_formats(const pugi::xml_node& styles) {
    for (const pugi::xml_node& format : child_named(styles, "numFmts")) {
      if (local_name(format) == "numFmt") {
        own_formats_[attribute_named(format, "numFmtId").as_int()] =
            attribute_text(format, "formatCode");
      }
    }
    for (const pugi::xml_node& style : child_named(styles, "cellXfs")) {
      if (local_name(style) == "xf") {
        format_ids_.push_back(attribute_named(style, "numFmtId").as_int());
      }
    }
  }

  void read_sheet(const pugi::xml_node& sheet) {
    std::size_t row = 0;
    for (const pugi::xml_node& line : child_named(sheet, "sheetData")) {
      if (local_name(line) != "row") {
        continue;
      }
      const std::size_t number = attribute_named(line, "r").as_uint();
      row = number > 0 ? number - 1 : row;
      std::size_t column = 0;
      for (const pugi::xml_node& cell : line) {
        if (local_name(cell) == "c") {
          column =
              cell_address(attribute_text(cell, "r")).value_or(CellAddress{row, column}).column;
          builder_.set(row, column++, text_of(cell));
        }
      }
      if (attribute_named(line, "hidden").as_bool()) {
        builder_.hide(row);
      }
      ++row;
    }
    for (const pugi::xml_node& merge : child_named(sheet, "mergeCells")) {
      const std::string_view range = attribute_text(merge, "ref");
      const auto first = cell_address(range);
      const auto last = cell_address(range.substr(range.find(':') + 1));
      if (first && last && last->row > first->row) {
        builder_.merge_down(first->row, first->column, last->row - first->row + 1);
      }
    }
  }

  SheetText text_of(const pugi::xml_node& cell) const {
    const std::string_view type = attribute_text(cell, "t");
    const pugi::xml_text value = child_named(cell, "v").text();
    const std::string_view written = value.get();
    if (type == "inlineStr") {
      return rich_string(child_named(cell, "is"));
    }
    if (written.empty()) {
      const bool lacks_result = !child_named(cell, "f").empty() && type != "str";
      return {lacks_result ? std::string(uncalculated_formula) : ""};
    }
    if (type == "s") {
      const std::size_t index = value.as_uint();
      return index < strings_.size() ? strings_[index] : SheetText{"#REF!"};
    }
    if (type == "b") {
      return {value.as_bool() ? "TRUE" : "FALSE"};
    }
    if (type == "d") {
      return joined_runs({{std::string(written.substr(0, written.find("T00:00:00")))}});
    }
    const auto number = type.empty() || type == "n" ? config::parse_number(written) : std::nullopt;
    return joined_runs({{number ? displayed_number(*number, format_of(cell), counts_from_1904_)
                                : unescaped(written)}});
  }

  std::string_view format_of(const pugi::xml_node& cell) const {
    const std::size_t style = attribute_named(cell, "s").as_uint();
    const int id = style < format_ids_.size() ? format_ids_[style] : 0;
    const auto own = own_formats_.find(id);
    return own != own_formats_.end() ? own->second : built_in_number_format(id);
  }

  WorkbookParts& parts_;
  WorkbookBuilder builder_;
  std::vector<SheetText> strings_;
  std::map<int, std::string> own_formats_;
  std::vector<int> format_ids_;  // by style
  bool counts_from_1904_ = false;
};

}  // namespace

std::vector<Sheet> read_xlsx(WorkbookParts& parts) {
  return XlsxReader(parts).read();
}

}  // namespace vitrine::exhibits
