#include "exhibits/assets/models/linked_files.hpp"

#include <charconv>

#include "config/platform/paths.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/folder/file_finder.hpp"
#include "exhibits/assets/folder/file_names.hpp"

namespace vitrine::exhibits {
namespace {

std::string percent_decoded(std::string_view uri) {
  std::string decoded;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    unsigned byte = 0;
    if (uri[at] == '%' && at + 2 < uri.size() &&
        std::from_chars(&uri[at + 1], uri.data() + at + 3, byte, 16).ptr == uri.data() + at + 3) {
      decoded += static_cast<char>(byte);
      at += 2;
    } else {
      decoded += uri[at];
    }
  }
  return decoded;
}

}  // namespace

std::filesystem::path linked_file(const std::filesystem::path& model, const std::string& written) {
  if (written.find("://") != std::string::npos && !written.starts_with("file:")) {
    throw BadContent("only local files are opened; copy it beside the model");
  }
  const std::filesystem::path folder = model.parent_path();
  const std::string decoded = percent_decoded(written);
  const std::string name = decoded.substr(decoded.find_last_of("/\\") + 1);
  FileMatch match;
  for (const std::string& spelling : {decoded, written, name}) {
    match = find_file(folder, spelling);
    if (!match.path.empty()) {
      return match.path;
    }
  }
  if (match.near.empty()) {
    throw BadContent("there is no such file beside the model");
  }
  if (match.near.size() == 1 &&
      folded_name(config::utf8(match.near[0].filename())) == folded_name(name)) {
    return folder / match.near[0];
  }
  throw BadContent("there is no such file; did you mean '" + config::generic_utf8(match.near[0]) +
                   "'?");
}

}  // namespace vitrine::exhibits
