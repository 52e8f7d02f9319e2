#pragma once

#include <string_view>
#include <vector>

#include <pugixml.hpp>

#include "exhibits/assets/sheets/sheet.hpp"
#include "exhibits/assets/zips/zip_reader.hpp"

// A workbook is a zip of XML files. What is wrong with one is thrown as BadContent.
namespace vitrine::exhibits {

class WorkbookParts {
 public:
  explicit WorkbookParts(const std::filesystem::path& file) : zip_(file) {}

  bool has(std::string_view name) const { return zip_.find(name) != nullptr; }
  /// Empty if there is no such part.
  pugi::xml_document load(std::string_view name);

 private:
  ZipReader zip_;
  std::size_t bytes_ = 0;  // of all that have been loaded
};

// Programs choose their own prefixes for namespaces, so these pass over them.
std::string_view local_name(const pugi::xml_node& node);
pugi::xml_node child_named(const pugi::xml_node& node, std::string_view name);
pugi::xml_attribute attribute_named(const pugi::xml_node& node, std::string_view name);
std::string_view attribute_text(const pugi::xml_node& node, std::string_view name);

/// The sheets that are not hidden.
std::vector<Sheet> read_xlsx(WorkbookParts& parts);
std::vector<Sheet> read_ods(WorkbookParts& parts);

}  // namespace vitrine::exhibits
