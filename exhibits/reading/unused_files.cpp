#include "exhibits/reading/unused_files.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_advice.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/sheets/sheet_file.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

/// Whether it is about the folder or its files, and was never meant to be shown.
bool is_paperwork(const fs::path& file) {
  constexpr auto stems =
      std::to_array<std::string_view>({"readme", "license", "licence", "copying"});
  constexpr auto extensions =
      std::to_array<std::string_view>({".xmp", ".aae", ".bak", ".tmp", ".vitrine"});
  std::error_code ignored;
  return std::ranges::count(stems, config::lower_case(config::utf8(file.stem()))) > 0 ||
         std::ranges::count(extensions, config::lower_case(config::utf8(file.extension()))) > 0 ||
         config::utf8(file).ends_with('~') ||
         (file.filename() == "index.html" &&
          (exists(file.parent_path() / stills_folder, ignored) ||
           exists(file.parent_path() / site_files_folder, ignored)));
}

/// The medium that a master would be saved as for Vitrine.
Medium medium_of_copy(const fs::path& file) {
  const Medium medium = medium_of(file);
  if (medium == Medium::workbook || has_workbook_name(file)) {
    return Medium::table;
  }
  return medium == Medium::sound || medium == Medium::other_sound ? Medium::sound : Medium::unknown;
}

std::string why_unused(const fs::path& file) {
  const std::string extension = config::lower_case(config::utf8(file.extension()));
  if (extension == ".txt") {
    return "a text file is shown only as a caption; give it the name of the piece that it "
           "describes";
  }
  if (extension == ".toml") {
    return "a folder takes only exhibition.toml for its file; rename it, or open it by its name";
  }
  const std::string advice = advice_by_name(file);
  return advice.empty() ? "it is no model or picture by its extension; convert it to GLB or JPEG, "
                          "or move it out of the folder"
                        : advice;
}

class UsedFiles {
 public:
  explicit UsedFiles(const Sources& used) {
    for (const auto& [file, state] : used.files) {
      if (state.exists()) {
        files_.insert(true_name(file));
        copies_.emplace(true_name(file).replace_extension(), medium_of(file));
      }
    }
  }

  /// A master that is kept beside its copy counts too.
  bool include(const fs::path& file) {
    fs::path name = true_name(file);
    const Medium copy = medium_of_copy(file);
    return files_.contains(name) ||
           (copy != Medium::unknown && copies_.contains({name.replace_extension(), copy}));
  }

 private:
  fs::path true_name(const fs::path& file) {
    const auto [folder, is_new] = true_folders_.try_emplace(file.parent_path());
    if (std::error_code ignored; is_new) {
      folder->second = fs::weakly_canonical("." / file.parent_path() / ".", ignored);
    }
    return folder->second / file.filename();
  }

  std::map<fs::path, fs::path> true_folders_;
  std::set<fs::path> files_;
  std::set<std::pair<fs::path, Medium>> copies_;
};

}  // namespace

void report_unused_files(const fs::path& folder, std::span<const fs::path> files,
                         const Sources& used, config::Diagnostics& diagnostics) {
  constexpr std::size_t most_named_for_one_reason = 20;
  UsedFiles used_files(used);
  std::map<std::string, std::size_t> counts;
  for (const fs::path& name : files) {
    const fs::path file = folder / name;
    if (used_files.include(file) || is_paperwork(file)) {
      continue;
    }
    if (const std::string why = why_unused(file); ++counts[why] <= most_named_for_one_reason) {
      const std::string content =
          medium_of(file) == Medium::unknown ? advice_by_content(file) : std::string();
      diagnostics.warning({config::utf8(file)},
                          "it is passed over: " + (content.empty() ? why : content));
    }
  }
  for (const auto& [why, count] : counts) {
    if (count > most_named_for_one_reason) {
      diagnostics.warning({config::utf8(folder)},
                          fmt::format("{} more are passed over, each because {}",
                                      count - most_named_for_one_reason, why));
    }
  }
}

void report_unused_beside(const fs::path& file, const Sources& used,
                          config::Diagnostics& diagnostics) {
  std::set<fs::path> stems;
  std::set<fs::path> folders{file.parent_path()};
  bool has_captions = false;
  for (const auto& [source, state] : used.files) {
    has_captions = has_captions || (state.exists() && medium_of(source) == Medium::table);
    if (file_kind(source) != FileKind::none && file_kind(source) != FileKind::sound) {
      stems.insert(source.parent_path() / source.stem());
      folders.insert(source.parent_path());
    }
  }
  std::vector<fs::path> meant;
  for (const fs::path& folder : folders) {
    std::error_code error;
    for (fs::directory_iterator entry("." / folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
      const fs::path name = entry->path().filename();
      const Medium medium = medium_of(name);
      const bool is_catalogue =
          (medium == Medium::table || medium == Medium::workbook) && folder == file.parent_path() &&
          !config::utf8(name).starts_with('.') && !config::utf8(name).starts_with('~');
      if ((is_catalogue && !has_captions && !stems.empty()) ||
          (medium == Medium::other_sound && stems.contains(folder / name.stem()))) {
        meant.push_back(folder / name);
      }
    }
  }
  std::ranges::sort(meant);
  report_unused_files({}, meant, used, diagnostics);
}

}  // namespace vitrine::exhibits
