#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace vitrine::shell::network {

/// Bytes in memory, or else in a file that does not change.
struct Content {
  std::string text;
  std::filesystem::path file;
  std::uintmax_t file_bytes = 0;

  std::uintmax_t size() const { return file.empty() ? text.size() : file_bytes; }
};

struct ShelfItem {
  Content plain;
  Content gzipped;  // empty where that gains nothing
  /// It differs for other content. An item with none is named by its content, and never changes.
  std::string tag;
};

/// By their addresses from a link.
using ShelfItems = std::map<std::string, ShelfItem, std::less<>>;

/// All that a server can send. A request is looked up here and never becomes a path, so nothing
/// else can be reached. Any thread may call it.
class Shelf {
 public:
  enum class Part { site, pack };

  /// Replaces a part whole. No items means that it could not be made.
  void put(Part part, ShelfItems items);
  /// Null until that part has been put.
  std::shared_ptr<const ShelfItems> get(Part part) const;

 private:
  mutable std::mutex mutex_;
  std::map<Part, std::shared_ptr<const ShelfItems>> parts_;
};

}  // namespace vitrine::shell::network
