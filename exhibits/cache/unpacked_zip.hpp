#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace vitrine::exhibits {

struct UnpackedZip {
  std::filesystem::path folder;              // an enclosure, which has the zip's name
  std::vector<std::filesystem::path> files;  // relative to it
  std::vector<std::string> warnings;
};

/// Unpacks it into the user's cache, unless it is still there from before. Throws AssetError, and
/// then has left nothing behind.
UnpackedZip unpack_zip(const std::filesystem::path& file);

/// Throws AssetError if `unpack_zip` would refuse it for its names, its size or its count of files.
void check_zip(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
