#pragma once

#include <filesystem>
#include <string>

// What to tell someone whose file is no model or picture that Vitrine reads.
namespace vitrine::exhibits {

enum class Medium {
  unknown,
  // Vitrine does not read these.
  video,
  document,
  archive,
  zip,  // but see zips/zip_contents.hpp
  workbook,
  other_sound,
  // It reads these only along with a piece.
  table,
  sound,
  subtitles,
  model_part,
};

/// By the extension, in any letter case.
Medium medium_of(const std::filesystem::path& file);

/// "what it is; what to do", by the extension. Empty for a model or picture that Vitrine reads, and
/// for an extension that it does not know.
std::string advice_by_name(const std::filesystem::path& file);

/// The same, by the first bytes, for a file that is misnamed. Empty if they tell nothing.
std::string advice_by_content(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
