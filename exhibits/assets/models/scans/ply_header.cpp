#include "exhibits/assets/models/scans/ply_header.hpp"

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "config/names.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/models/scans/scan_names.hpp"
#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {
namespace {

PlyType ply_type(std::string_view word) {
  constexpr std::array<std::string_view, 16> names{
      "char", "uchar", "short", "ushort", "int",   "uint",   "float",   "double",
      "int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64"};
  const auto* const found = std::ranges::find(names, word);
  if (found == names.end()) {
    throw BadContent("a property of an unknown type");
  }
  return static_cast<PlyType>((found - names.begin()) % 8);
}

PlyProperty ply_property(std::string_view line) {
  PlyProperty property;
  std::string_view type = take_word(line);
  if (type == "list") {
    property.is_list = true;
    property.length_type = ply_type(take_word(line));
    type = take_word(line);
  }
  property.type = ply_type(type);
  property.name = config::lower_case(take_word(line));
  return property;
}

PlyElement ply_element(std::string_view line) {
  const std::string name = config::lower_case(take_word(line));
  const double count = take_number(line).value_or(-1);
  if (std::isnan(count) || count < 0 || count > 1e18) {
    throw BadContent("an element without a count");
  }
  return {name, static_cast<std::size_t>(count)};
}

template <typename Stored>
double take_binary(std::string_view& content, PlyHeader::Encoding encoding) {
  if (content.size() < sizeof(Stored)) {
    throw BadContent(ply_cut_short);
  }
  const auto* const start = reinterpret_cast<const std::uint8_t*>(content.data());
  content.remove_prefix(sizeof(Stored));
  if (encoding == PlyHeader::Encoding::little_endian) {
    return stored_at<Stored>(start);
  }
  std::array<std::uint8_t, sizeof(Stored)> bytes{};
  std::reverse_copy(start, start + bytes.size(), bytes.begin());
  return stored_at<Stored>(bytes.data());
}

PlyHeader::Encoding ply_encoding(std::string_view word) {
  constexpr std::array<std::string_view, 3> names{"ascii", "binary_little_endian",
                                                  "binary_big_endian"};
  const auto* const found = std::ranges::find(names, config::lower_case(word));
  if (found == names.end()) {
    throw BadContent("an unknown format");
  }
  return static_cast<PlyHeader::Encoding>(found - names.begin());
}

void read_ply_statement(const std::string& keyword, std::string_view rest, PlyHeader& header) {
  if (keyword == "format") {
    header.encoding = ply_encoding(take_word(rest));
  } else if (keyword == "element") {
    header.elements.push_back(ply_element(rest));
  } else if (keyword == "property" && header.elements.empty()) {
    throw BadContent("a property before any element");
  } else if (keyword == "property") {
    header.elements.back().properties.push_back(ply_property(rest));
  } else if (keyword == "comment" && config::equal_ignoring_case(take_word(rest), "TextureFile")) {
    header.textures.push_back(name_in_scan(rest));
  }
}

}  // namespace

PlyHeader take_ply_header(std::string_view& content) {
  PlyHeader header;
  while (!content.empty()) {
    std::string_view line = take_line(content);
    ++header.lines;
    const std::string keyword = config::lower_case(take_word(line));
    if (keyword == "end_header") {
      return header;
    }
    try {
      read_ply_statement(keyword, line, header);
    } catch (const BadContent& error) {
      throw BadContent(fmt::format("the PLY's header has {} on line {}; export it again",
                                   error.what(), header.lines));
    }
  }
  throw BadContent(ply_cut_short);
}

double take_ply_value(std::string_view& content, PlyType type, PlyHeader::Encoding encoding) {
  if (encoding == PlyHeader::Encoding::text) {
    const std::optional<double> number = take_number(content);
    if (!number) {
      throw BadContent(content.empty() ? ply_cut_short : "the PLY has a word in place of a number");
    }
    return *number;
  }
  switch (type) {
    case PlyType::int8:
      return take_binary<std::int8_t>(content, encoding);
    case PlyType::uint8:
      return take_binary<std::uint8_t>(content, encoding);
    case PlyType::int16:
      return take_binary<std::int16_t>(content, encoding);
    case PlyType::uint16:
      return take_binary<std::uint16_t>(content, encoding);
    case PlyType::int32:
      return take_binary<std::int32_t>(content, encoding);
    case PlyType::uint32:
      return take_binary<std::uint32_t>(content, encoding);
    case PlyType::float32:
      return take_binary<float>(content, encoding);
    case PlyType::float64:
      break;
  }
  return take_binary<double>(content, encoding);
}

}  // namespace vitrine::exhibits
