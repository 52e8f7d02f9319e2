#include "exhibits/reading/source_log.hpp"

#include "config/enclosure.hpp"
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
  spares_.erase(file);
  if (!file.empty() && !sources_.files.contains(file)) {
    add_folder(file.parent_path());
    sources_.files[file] = state_of(file);
  }
}

void SourceLog::add_named(const fs::path& base, std::string_view written) {
  fs::path file =
      config::resolve_name(base, with_slashes(written).lexically_normal()).value_or(fs::path());
  if (file.empty() || (sources_.files.contains(file) && !spares_.contains(file))) {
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
  add_spare(caption_file_beside(file).value_or(fs::path()));
  add_spare(narration_beside(file).value_or(fs::path()));
  const FileKind kind = file_kind(file);
  if (kind == FileKind::model || kind == FileKind::none) {  // a model is known by its content
    add_linked_files(file);
  }
}

std::set<fs::path> SourceLog::used_files() const {
  std::set<fs::path> used;
  for (const auto& [file, state] : sources_.files) {
    if (!spares_.contains(file)) {
      used.insert(file);
    }
  }
  return used;
}

void SourceLog::add_spare(const fs::path& file) {
  if (!sources_.files.contains(file)) {
    add_file(file);
    spares_.insert(file);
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
