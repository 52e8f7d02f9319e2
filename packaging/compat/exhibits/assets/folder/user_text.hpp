#pragma once

#include <filesystem>
#include <string>

#include "config/text_file.hpp"
#include "exhibits/assets/asset_error.hpp"

namespace vitrine::exhibits {

/// A text file in any of the usual encodings, as UTF-8. Throws AssetError.
inline std::string read_user_text(const std::filesystem::path& file) {
  config::Diagnostics diagnostics;
  std::optional<std::string> text = config::read_text_file(file, diagnostics);
  if (!text) {
    throw AssetError(file, diagnostics.all().front().message);
  }
  return std::move(*text);
}

}  // namespace vitrine::exhibits
