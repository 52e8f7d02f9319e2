#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace vitrine::exhibits {

struct ZipMember {
  std::string name;
  std::string bytes;
  std::filesystem::path file;  // if it is given, its content stands in for `bytes`
  bool compressed = true;
};

/// Writes all of the file or none of it, and stops if the program is interrupted. Throws
/// std::runtime_error.
void write_zip(const std::filesystem::path& file, std::span<const ZipMember> members);

/// The same, in memory.
std::string zipped(std::span<const ZipMember> members);

}  // namespace vitrine::exhibits
