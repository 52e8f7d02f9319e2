// The least that a spreadsheet program opens: one sheet of text.

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "config/replacing.hpp"
#include "exhibits/assets/sheets/sheet_file.hpp"
#include "exhibits/assets/zips/zip_writer.hpp"

namespace vitrine::exhibits {
namespace {

using TextRows = std::vector<std::vector<std::string>>;

std::string xml_text(std::string_view text) {
  return config::with_replaced(text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
}

std::string csv_bytes(const TextRows& rows, char separator) {
  std::string text = "\uFEFF";
  for (const auto& row : rows) {
    for (const std::string& cell : row) {
      text += fmt::format("\"{}\"{}", config::with_replaced(cell, {{"\"", "\"\""}}),
                          &cell == &row.back() ? '\n' : separator);
    }
  }
  return text;
}

std::string xlsx_bytes(const TextRows& rows) {
  constexpr std::string_view schemas = "http://schemas.openxmlformats.org";
  std::string data;
  for (const auto& row : rows) {
    data += "<row>";
    for (const std::string& cell : row) {
      data += fmt::format(R"(<c t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>)",
                          config::with_replaced(xml_text(cell), {{"_x", "_x005F_x"}}));
    }
    data += "</row>";
  }
  const auto relation = [&](std::string_view type, std::string_view target) {
    return fmt::format(
        R"(<Relationships xmlns="{0}/package/2006/relationships"><Relationship Id="rId1" )"
        R"(Type="{0}/officeDocument/2006/relationships/{1}" Target="{2}"/></Relationships>)",
        schemas, type, target);
  };
  return zipped(std::to_array<ZipMember>({
      {"[Content_Types].xml",
       fmt::format(
           R"(<Types xmlns="{0}/package/2006/content-types"><Default Extension="rels" )"
           R"(ContentType="{1}-package.relationships+xml"/>)"
           R"(<Override PartName="/xl/workbook.xml" ContentType="{1}{2}.sheet.main+xml"/>)"
           R"(<Override PartName="/xl/sheet.xml" ContentType="{1}{2}.worksheet+xml"/></Types>)",
           schemas, "application/vnd.openxmlformats", "-officedocument.spreadsheetml")},
      {"_rels/.rels", relation("officeDocument", "xl/workbook.xml")},
      {"xl/_rels/workbook.xml.rels", relation("worksheet", "sheet.xml")},
      {"xl/workbook.xml",
       fmt::format(R"(<workbook xmlns="{0}/spreadsheetml/2006/main" )"
                   R"(xmlns:r="{0}/officeDocument/2006/relationships"><sheets>)"
                   R"(<sheet name="Captions" sheetId="1" r:id="rId1"/></sheets></workbook>)",
                   schemas)},
      {"xl/sheet.xml", fmt::format(R"(<worksheet xmlns="{}/spreadsheetml/2006/main">)"
                                   "<sheetData>{}</sheetData></worksheet>",
                                   schemas, data)},
  }));
}

std::string ods_bytes(const TextRows& rows) {
  constexpr std::string_view type = "application/vnd.oasis.opendocument.spreadsheet";
  constexpr std::string_view names = "urn:oasis:names:tc:opendocument:xmlns";
  std::string data;
  for (const auto& row : rows) {
    data += "<table:table-row>";
    for (const std::string& cell : row) {
      data += fmt::format(
          R"(<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>)",
          config::with_replaced(xml_text(cell), {{"\n", "</text:p><text:p>"}}));
    }
    data += "</table:table-row>";
  }
  return zipped(std::to_array<ZipMember>({
      {.name = "mimetype", .bytes = std::string(type), .compressed = false},
      {"META-INF/manifest.xml",
       fmt::format(R"(<manifest:manifest xmlns:manifest="{}:manifest:1.0" manifest:version="1.2">)"
                   R"(<manifest:file-entry manifest:full-path="/" manifest:media-type="{}"/>)"
                   R"(<manifest:file-entry manifest:full-path="content.xml" )"
                   R"(manifest:media-type="text/xml"/></manifest:manifest>)",
                   names, type)},
      {"content.xml",
       fmt::format(R"(<office:document-content xmlns:office="{0}:office:1.0" )"
                   R"(xmlns:table="{0}:table:1.0" xmlns:text="{0}:text:1.0" office:version="1.2">)"
                   R"(<office:body><office:spreadsheet><table:table table:name="Captions">)"
                   R"(<table:table-column/>{1}</table:table>)"
                   "</office:spreadsheet></office:body></office:document-content>",
                   names, data)},
  }));
}

}  // namespace

std::string spreadsheet_bytes(const std::filesystem::path& name, const TextRows& rows) {
  const std::string extension = config::lower_case(config::utf8(name.extension()));
  if (has_workbook_name(name)) {
    return extension == ".ods" ? ods_bytes(rows) : xlsx_bytes(rows);
  }
  return csv_bytes(rows, extension == ".tsv" ? '\t' : ',');
}

}  // namespace vitrine::exhibits
