#include "exhibits/reading/source_log.hpp"

#include <algorithm>

#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_finder.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/models/model_file.hpp"

namespace vitrine::exhibits {

namespace fs = std::filesystem;

void SourceLog::add_folder(const fs::path& folder) {
  if (const fs::path path = folder.empty() ? "." : folder; !sources_.folders.contains(path)) {
    sources_.folders[path] = state_of(path);
  }
}

void SourceLog::add_file(const fs::path& file) {
  if (!file.empty() && !sources_.files.contains(file)) {
    add_folder(file.parent_path());
    sources_.files[file] = state_of(file);
  }
}

void SourceLog::add_named(const fs::path& base, std::string_view written) {
  std::string slashed(written);
  std::ranges::replace(slashed, '\\', '/');
  fs::path file = base / config::path_of(slashed).lexically_normal();
  if (sources_.files.contains(file)) {
    return;
  }
  add_file(file);
  if (!sources_.files[file].exists()) {
    file = locate_file(base, written);
    add_file(file);
  }
  if (file_kind(file) == FileKind::model) {
    add_linked_files(file);
  }
}

void SourceLog::add_piece(const fs::path& file) {
  if (file.empty() || !pieces_.insert(file).second) {
    return;
  }
  add_file(file);
  add_file(caption_file_beside(file).value_or(fs::path()));
  add_file(narration_beside(file).value_or(fs::path()));
  if (file_kind(file) != FileKind::picture) {  // a model is known by its content
    add_linked_files(file);
  }
}

void SourceLog::add_linked_files(const fs::path& model) {
  if (models_.insert(model).second) {
    for (const fs::path& linked : model_linked_files(model)) {
      add_file(linked);
    }
  }
}

}  // namespace vitrine::exhibits
