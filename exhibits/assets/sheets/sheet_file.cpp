#include "exhibits/assets/sheets/sheet_file.hpp"

#include "config/names.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/folder/csv_records.hpp"
#include "exhibits/assets/sheets/workbook_parts.hpp"

namespace vitrine::exhibits {

bool has_workbook_name(const std::filesystem::path& file) {
  const std::string extension = config::lower_case(config::utf8(file.extension()));
  return extension == ".xlsx" || extension == ".xlsm" || extension == ".ods";
}

std::vector<Sheet> read_workbook(const std::filesystem::path& file) {
  return naming_failures(file, [&] {
    constexpr std::size_t signature_bytes = 32;
    const Bytes start = read_bytes(file, signature_bytes);
    if (!as_text(start).starts_with("PK")) {
      throw BadContent(as_text(start).starts_with("\xD0\xCF\x11\xE0")
                           ? "it has a password, or is in Excel's old .xls format; save it as an "
                             "Excel Workbook (.xlsx) with no password"
                           : "its content is no workbook; save it again as .xlsx or .ods, or "
                             "rename it to .csv if it is text");
    }
    WorkbookParts parts(file);
    return parts.has("content.xml") ? read_ods(parts) : read_xlsx(parts);
  });
}

Sheet sheet_of_csv(std::string_view text, char separator, std::size_t at_most) {
  Sheet sheet;
  for (CsvRecord& record : split_csv(text, separator, at_most)) {
    SheetRow& row = sheet.rows.emplace_back(SheetRow{.separated = record.size()});
    for (std::size_t index = 0; index < record.size(); ++index) {
      if (CsvField& field = record[index]; !field.text.empty()) {
        row.cells.push_back(
            {{std::move(field.text)}, index, field.line, field.column, field.unclosed_quote});
      }
    }
  }
  return sheet;
}

}  // namespace vitrine::exhibits
