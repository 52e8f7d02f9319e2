#include "exhibits/reading/path_refusal.hpp"

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "config/table.hpp"
#include "config/text_file.hpp"
#include "exhibits/assets/folder/file_advice.hpp"
#include "exhibits/assets/folder/file_finder.hpp"
#include "exhibits/assets/folder/file_names.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

std::string missing_path_refusal(const fs::path& path) {
  const FileMatch match = find_file(path.parent_path(), config::utf8(path.filename()));
  const fs::path near = match.near.empty() ? match.path : path.parent_path() / match.near.front();
  return fmt::format("there is no such file or folder; {}",
                     near.empty() ? "name an exhibition file, a folder, a model or a picture"
                                  : fmt::format("did you mean \"{}\"?", config::utf8(near)));
}

// An exhibition file may have any name: Notepad saves "exhibition.toml.txt".
std::string unknown_file_refusal(const fs::path& file) {
  config::Diagnostics problems;
  const std::string text = config::read_text_file(file, problems).value_or("");
  config::Table::parse(text, file, problems);
  if (!problems.has_errors() || config::lower_case(text).find("[[exhibit") != std::string::npos) {
    return {};
  }
  const std::string& first = problems.all().front().message;
  return fmt::format(
      "it is no model or picture by its extension, and no exhibition file ({}); name a .toml file, "
      "a folder, or a glTF, GLB, OBJ, PLY, STL, JPEG, PNG or WebP file",
      text.empty() ? first.substr(0, first.find(';')) : "its text is not TOML");
}

}  // namespace

std::string path_refusal(const fs::path& path) {
  if (std::error_code ignored; !fs::exists(path, ignored)) {
    return missing_path_refusal(path);
  }
  if (file_kind(path) != FileKind::none) {
    return {};
  }
  std::string advice = advice_by_name(path);
  advice = advice.empty() ? advice_by_content(path) : advice;
  const bool is_toml = config::equal_ignoring_case(config::utf8(path.extension()), ".toml");
  return advice.empty() && !is_toml ? unknown_file_refusal(path) : advice;
}

}  // namespace vitrine::exhibits
