#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "exhibits/text/house_font.hpp"

namespace vitrine::exhibits {

/// The house typefaces of one reading. Each is slow to check, and its scenes mostly share one.
class CheckedFonts {
 public:
  struct Facts {
    std::optional<std::string> problem;
    std::vector<std::filesystem::path> files;
  };

  /// An empty name is our own typeface, which has neither.
  const Facts& of(const std::string& font) {
    const auto [entry, is_new] = known_.try_emplace(font);
    if (is_new && !font.empty()) {
      entry->second = {font_problem(font), font_files(font)};
    }
    return entry->second;
  }

 private:
  std::map<std::string, Facts> known_;
};

}  // namespace vitrine::exhibits
