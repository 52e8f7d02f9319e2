#include "exhibits/exhibition/overwriting.hpp"

#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_names.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

// Unlike `weakly_canonical`, this follows a link to a file that is not there yet, and goes on
// following links after a folder that writing would create.
fs::path follow_links(fs::path from, const fs::path& path, int& links_left) {
  for (const fs::path& part : path) {
    if (part == "..") {
      from = from.parent_path();
    } else if (part != "." && !part.empty()) {
      std::error_code not_a_link;
      const fs::path target = fs::read_symlink(from / part, not_a_link);
      from = not_a_link || --links_left < 0 ? from / part : follow_links(from, target, links_left);
    }
  }
  return from;
}

fs::path destination_of(const fs::path& path) {
  int links_left = 40;
  std::error_code ignored;
  return follow_links({}, fs::absolute(path, ignored), links_left);
}

}  // namespace

void refuse_to_overwrite(const Exhibition& exhibition, const fs::path& output) {
  refuse_to_overwrite(exhibition.sources.files, output);
}

void refuse_to_overwrite(const FileStates& sources, const fs::path& output) {
  std::error_code ignored;
  const fs::path written = destination_of(output);
  // A missing file is looked for in any letter case.
  const std::string folded = folded_name(config::utf8(written));
  for (const auto& [source, state] : sources) {
    const bool is_there = fs::exists(source, ignored);
    if (is_there ? fs::equivalent(source, written, ignored)
                 : folded_name(config::utf8(destination_of(source))) == folded) {
      throw CommandError(fmt::format(
          "\"{}\" is not written, because the exhibition {} \"{}\"; choose another name",
          config::utf8(output), is_there ? "reads that file as" : "is waiting for that file as",
          config::utf8(source)));
    }
  }
}

}  // namespace vitrine::exhibits
