#include "exhibits/assets/folder/subtitle_files.hpp"

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/language/language_code.hpp"

namespace vitrine::exhibits {

std::map<std::string, std::filesystem::path> subtitles_beside(const std::filesystem::path& file) {
  namespace fs = std::filesystem;
  const auto is_named_alike =
      [stem = folded_name(config::utf8(file.stem())),
       name = folded_name(config::utf8(file.filename()))](const fs::path& other) {
        const std::string folded = folded_name(config::utf8(other));
        return folded == stem || folded == name;
      };
  std::map<std::string, fs::path> found;
  std::error_code error;
  for (fs::directory_iterator entry("." / file.parent_path(), error);
       entry != fs::directory_iterator(); entry.increment(error)) {
    const fs::path name = entry->path().filename();
    const std::string extension = config::lower_case(config::utf8(name.extension()));
    if (extension != ".vtt" && extension != ".srt") {
      continue;
    }
    std::string tag;
    if (const fs::path stem = name.stem(); !is_named_alike(stem)) {
      if (!stem.has_extension() || !is_named_alike(stem.stem())) {
        continue;
      }
      tag = tag_of_language_code(config::utf8(stem.extension()).substr(1));
      if (tag.empty()) {
        continue;
      }
    }
    if (extension == ".vtt" || !found.contains(tag)) {
      found[tag] = file.parent_path() / name;
    }
  }
  return found;
}

}  // namespace vitrine::exhibits
