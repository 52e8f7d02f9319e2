#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct zip;

namespace vitrine::exhibits {

struct ZipEntry {
  std::string name;         // in UTF-8, with "/" between its parts; it may lead anywhere
  std::uint64_t bytes = 0;  // unpacked, as the zip states it
  std::uint64_t index = 0;
  bool is_link = false;
};

/// An open zip. Failures throw AssetError.
class ZipReader {
 public:
  explicit ZipReader(std::filesystem::path file);

  /// Its files, without folders and without what macOS adds.
  const std::vector<ZipEntry>& entries() const { return entries_; }
  /// In any letter case. Null if there is none.
  const ZipEntry* find(std::string_view name) const;

  /// Hands over the entry piece by piece, and never more than its stated size.
  void read(const ZipEntry& entry, const std::function<void(std::string_view)>& take) const;

 private:
  std::filesystem::path file_;
  std::unique_ptr<zip, void (*)(zip*)> zip_;
  std::vector<ZipEntry> entries_;
};

/// Whether it starts as a zip does.
bool has_zip_signature(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
