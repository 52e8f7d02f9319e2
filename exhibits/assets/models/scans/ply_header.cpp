#include "exhibits/assets/models/scans/ply_header.hpp"

#include <array>
#include <cmath>

#include "config/names.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {
namespace {

constexpr const char* ply_cut_short = "the PLY is cut short; copy or export it again";

PlyType ply_type(std::string_view word) {
  constexpr std::array<std::string_view, 16> names{
      "char", "uchar", "short", "ushort", "int",   "uint",   "float",   "double",
      "int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64"};
  const auto* const found = std::ranges::find(names, word);
  if (found == names.end()) {
    throw BadContent("the PLY's header has a property of an unknown type");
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
    throw BadContent("the PLY's header has an element without a count");
  }
  return {name, static_cast<std::size_t>(count)};
}

template <typename Stored>
double take_binary(std::string_view& content, PlyHeader::Encoding encoding) {
  if (content.size() < sizeof(Stored)) {
    throw BadContent(ply_cut_short);
  }
  std::array<std::uint8_t, sizeof(Stored)> bytes{};
  std::copy_n(content.begin(), bytes.size(), bytes.begin());
  content.remove_prefix(bytes.size());
  if (encoding == PlyHeader::Encoding::big_endian) {
    std::ranges::reverse(bytes);
  }
  return stored_at<Stored>(bytes.data());
}

}  // namespace

PlyHeader take_ply_header(std::string_view& content) {
  using enum PlyHeader::Encoding;
  PlyHeader header;
  while (!content.empty()) {
    std::string_view line = take_line(content);
    const std::string_view keyword = take_word(line);
    if (keyword == "end_header") {
      return header;
    }
    if (keyword == "format") {
      const std::string_view name = take_word(line);
      header.encoding = name == "ascii"               ? text
                        : name == "binary_big_endian" ? big_endian
                                                      : little_endian;
    } else if (keyword == "element") {
      header.elements.push_back(ply_element(line));
    } else if (keyword == "property" && !header.elements.empty()) {
      header.elements.back().properties.push_back(ply_property(line));
    } else if (keyword == "comment" && take_word(line) == "TextureFile") {
      header.textures.emplace_back(config::trimmed(line));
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
  static constexpr std::array readers{take_binary<std::int8_t>,  take_binary<std::uint8_t>,
                                      take_binary<std::int16_t>, take_binary<std::uint16_t>,
                                      take_binary<std::int32_t>, take_binary<std::uint32_t>,
                                      take_binary<float>,        take_binary<double>};
  return readers[static_cast<std::size_t>(type)](content, encoding);
}

}  // namespace vitrine::exhibits
