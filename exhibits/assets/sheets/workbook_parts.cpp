#include "exhibits/assets/sheets/workbook_parts.hpp"

#include <fmt/core.h>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {
namespace {

std::string_view without_prefix(std::string_view name) {
  return name.substr(name.find(':') + 1);
}

}  // namespace

pugi::xml_document WorkbookParts::load(std::string_view name) {
  pugi::xml_document document;
  const ZipEntry* entry = zip_.find(name);
  if (entry == nullptr) {
    return document;
  }
  if (entry->bytes > limits::workbook_bytes - bytes_) {
    throw BadContent(fmt::format(
        "its sheets unpack to over {} MiB, which is the limit; export only the rows that you need",
        limits::workbook_bytes >> 20U));
  }
  bytes_ += entry->bytes;
  std::string xml;
  zip_.read(*entry, [&](std::string_view piece) { xml += piece; });
  const pugi::xml_parse_result result =
      document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata);
  if (!result) {
    throw BadContent(
        fmt::format("it is damaged ({} in {}); save it again", result.description(), name));
  }
  return document;
}

std::string_view local_name(const pugi::xml_node& node) {
  return without_prefix(node.name());
}

pugi::xml_node child_named(const pugi::xml_node& node, std::string_view name) {
  return node.find_child([&](const pugi::xml_node& child) { return local_name(child) == name; });
}

pugi::xml_attribute attribute_named(const pugi::xml_node& node, std::string_view name) {
  return node.find_attribute(
      [&](const pugi::xml_attribute& each) { return without_prefix(each.name()) == name; });
}

std::string_view attribute_text(const pugi::xml_node& node, std::string_view name) {
  return attribute_named(node, name).value();
}

}  // namespace vitrine::exhibits
