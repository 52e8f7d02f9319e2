#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "config/platform/paths.hpp"

namespace vitrine::exhibits {

/// A file that cannot be used. `what()` reads "FILE: cause". Loaders throw nothing else.
class AssetError : public std::runtime_error {
 public:
  AssetError(const std::filesystem::path& file, const std::string& cause)
      : std::runtime_error(config::utf8(file) + ": " + cause), cause_(cause) {}

  /// The sentence without the file's name, for a placeholder's label.
  const char* cause() const { return cause_.what(); }

 private:
  std::runtime_error cause_;  // copies without throwing, as an exception's members must
};

}  // namespace vitrine::exhibits
