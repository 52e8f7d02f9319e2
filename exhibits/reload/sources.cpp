#include "exhibits/reload/sources.hpp"

#include "exhibits/assets/folder/captions_csv.hpp"
#include "exhibits/assets/folder/file_finder.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/models/model_file.hpp"
#include "exhibits/reading/caption_rows.hpp"
#include "exhibits/reading/exhibit_keys.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

// A state is always taken before the content, so that a save between the two is seen next time.
class SourceSurvey {
 public:
  explicit SourceSurvey(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
      add_folder(path);
      const fs::path file = find_file(path, "exhibition.toml").path;
      file.empty() ? add_bare_folder(path) : add_scene(file, true);
    } else if (file_kind(path) == FileKind::none) {
      add_scene(path, true);
    } else {
      add_piece(path);
      add_captions(captions_beside(path.parent_path()));
    }
  }

  Sources take() { return std::move(sources_); }

 private:
  void add_folder(const fs::path& folder) {
    if (const fs::path path = folder.empty() ? "." : folder; !sources_.folders.contains(path)) {
      sources_.folders[path] = state_of(path);
    }
  }

  /// False for an empty path, and for one that is there already.
  bool add_file(const fs::path& file) {
    if (file.empty()) {
      return false;
    }
    add_folder(file.parent_path());
    return sources_.files.emplace(file, state_of(file)).second;
  }

  /// In every language.
  static std::vector<fs::path> named_by(const config::Value& value) {
    std::vector<fs::path> files;
    for (const config::Value& form : value.translations()) {
      files.push_back(find_named_file(form, config::Severity::warning).path);
    }
    return files;
  }

  void add_bare_folder(const fs::path& folder) {
    try {
      const FolderListing listing = list_exhibits(folder);
      for (const fs::path& searched : listing.folders) {
        add_folder(folder / searched);
      }
      for (const fs::path& file : listing.files) {
        add_piece(folder / file);
      }
    } catch (const AssetError&) {
      return;  // reading the exhibition reports it
    }
    add_captions(captions_beside(folder));
  }

  void add_scene(const fs::path& file, bool is_top) {
    const auto table = add_file(file) ? config::Table::read_file(file, unheard_) : std::nullopt;
    if (!table) {
      return;
    }
    const config::Value captions = (*table)["captions"];
    for (const fs::path& sheet :
         captions ? named_by(captions) : std::vector{captions_beside(file.parent_path())}) {
      add_captions(sheet);
    }
    for (const config::Table& exhibit : (*table)["exhibit"].tables()) {
      add_media(exhibit);
    }
    for (const config::Table& tour : (*table)["tour"].tables()) {
      for (const config::Table& step : tour["step"].tables()) {
        add_media(step);
      }
    }
    if (is_top) {
      for (const config::Value& scene : (*table)["scenes"].list()) {
        for (const fs::path& named : named_by(scene)) {
          add_scene(named, false);
        }
      }
    }
  }

  void add_captions(const fs::path& file) {
    if (!add_file(file)) {
      return;
    }
    Captions sheet;
    try {
      sheet = read_captions(file);
    } catch (const AssetError&) {
      return;  // reading the exhibition reports it
    }
    for (const CaptionRow& row : sheet.rows) {
      for (const CaptionCell& cell : row.cells) {
        add_media(config::Table::from_cells({{cell.key, cell.text, cell.place, cell.key_place}},
                                            row.place, unheard_));
      }
    }
  }

  void add_media(const config::Table& exhibit) {
    for (const fs::path& file : named_by(exhibit["file"])) {
      add_piece(file);
    }
    for (const fs::path& file : named_by(exhibit["audio"])) {
      add_file(file);
    }
    for (const config::Value& transcript : exhibit["transcript"].translations()) {
      if (names_transcript_file(read_words(transcript))) {
        add_file(find_named_file(transcript, config::Severity::warning).path);
      }
    }
  }

  void add_piece(const fs::path& file) {
    if (file.empty()) {
      return;
    }
    add_file(file);
    add_file(caption_file_beside(file).value_or(fs::path()));
    add_file(narration_beside(file).value_or(fs::path()));
    if (file_kind(file) != FileKind::picture) {
      for (const fs::path& linked : model_linked_files(file)) {
        add_file(linked);
      }
    }
  }

  Sources sources_;
  config::Diagnostics unheard_;
};

}  // namespace

Sources survey_sources(const fs::path& path) {
  return SourceSurvey(path).take();
}

}  // namespace vitrine::exhibits
