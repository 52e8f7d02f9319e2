#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vitrine::exhibits {

inline constexpr const char* ply_cut_short = "the PLY is cut short; copy or export it again";

enum class PlyType { int8, uint8, int16, uint16, int32, uint32, float32, float64 };

struct PlyProperty {
  std::string name;
  PlyType type = PlyType::float32;
  bool is_list = false;
  PlyType length_type = PlyType::uint8;
};

struct PlyElement {
  std::string name;
  std::size_t count = 0;
  std::vector<PlyProperty> properties;
};

struct PlyHeader {
  enum class Encoding { text, little_endian, big_endian };

  Encoding encoding = Encoding::text;
  std::vector<PlyElement> elements;
  std::vector<std::string> textures;
  std::size_t lines = 0;
};

/// Removes the header from the start of `content`. Throws BadContent.
PlyHeader take_ply_header(std::string_view& content);

/// Removes one value from the start of `content`. Throws BadContent.
double take_ply_value(std::string_view& content, PlyType type, PlyHeader::Encoding encoding);

}  // namespace vitrine::exhibits
