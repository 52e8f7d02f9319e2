#include "exhibits/assets/folder/folder_listing.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/limits.hpp"
#include "exhibits/assets/models/model_file.hpp"
#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/assets/pictures/picture_format.hpp"
#include "exhibits/assets/zips/zip_contents.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

// Besides dot files: what archivers, file servers and Windows leave behind.
bool is_hidden_name(const std::string& name) {
  return name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX" ||
         name == "@eaDir" || name == "$RECYCLE.BIN" || name == "System Volume Information" ||
         name == "Thumbs.db" || name == "desktop.ini" || name == "Icon\r";
}

fs::path true_path(const fs::path& path) {
  std::error_code error;
  const fs::path resolved = fs::canonical(path, error);
  return error ? path : resolved;
}

/// The stems that make a recording among these files a narration, and no piece of its own.
std::set<std::string> names_that_narrate(const std::vector<std::string>& names) {
  const auto kind_of = [](const std::string& name) { return file_kind(config::path_of(name)); };
  std::set<std::string> stems;
  if (std::ranges::count(names, FileKind::sound, kind_of) == 0) {
    return stems;
  }
  for (const std::string& name : names) {
    if (has_zip_name(config::path_of(name)) ||
        (kind_of(name) != FileKind::none && kind_of(name) != FileKind::sound)) {
      stems.insert({folded_name(name), folded_name(config::utf8(config::path_of(name).stem()))});
    }
  }
  return stems;
}

class FolderWalk {
 public:
  explicit FolderWalk(fs::path root) : root_(std::move(root)) {}

  FolderListing list() {
    visit({}, 0);
    drop_textures();
    std::erase_if(listing_.files, [&](const fs::path& file) { return is_unreadable_master(file); });
    for (const fs::path& file : unreadable_) {
      warn(file, "it is passed over: " + unsupported_format_advice(file));
    }
    if (listing_.files.size() > limits::folder_exhibits) {
      throw AssetError(root_, fmt::format("it holds {} pieces, and the limit is {}; "
                                          "open a folder within it",
                                          listing_.files.size(), limits::folder_exhibits));
    }
    return std::move(listing_);
  }

 private:
  void visit(const fs::path& folder, int depth) {
    if (!visited_.insert(true_path(root_ / folder)).second) {
      return;  // a link has led back
    }
    if (depth > limits::folder_depth) {
      warn(folder, fmt::format("it is passed over, as folders are searched only {} deep",
                               limits::folder_depth));
      return;
    }
    listing_.folders.push_back(folder);
    std::vector<std::string> files;
    std::vector<std::string> folders;
    read_names(folder, files, folders);
    sort_naturally(files);
    sort_naturally(folders);
    sort_out(folder, files);
    for (const std::string& name : folders) {
      visit(folder / config::path_of(name), depth + 1);
    }
  }

  void sort_out(const fs::path& folder, const std::vector<std::string>& names) {
    const auto is_piece = [](const fs::path& file) {
      return file_kind(file) != FileKind::none && file_kind(file) != FileKind::sound;
    };
    std::set<std::pair<fs::path, FileKind>> shown;
    std::set<fs::path> stems_of_copies;
    for (const std::string& name : names) {
      if (const fs::path file = config::path_of(name); is_piece(file)) {
        shown.emplace(file.stem(), file_kind(file));
        if (file_kind(file) == FileKind::picture && !is_master_picture(file)) {
          stems_of_copies.insert(file.stem());
        }
      }
    }
    std::set<std::string> narrated = names_that_narrate(names);
    // A master kept beside its copy needs no remark.
    for (const std::string& name : names) {
      const fs::path file = folder / config::path_of(name);
      if (is_piece(file)) {
        if (!is_master_picture(file) || !stems_of_copies.contains(file.stem())) {
          listing_.files.push_back(file);
        }
      } else if (file_kind(file) == FileKind::sound
                     ? narrated.insert(folded_name(config::utf8(file.stem()))).second
                     : is_model_yet_to_unpack(root_ / file) &&
                           !shown.contains({file.stem(), FileKind::model})) {
        listing_.files.push_back(file);
      } else if (unsupported_format_advice(file).empty()) {
        listing_.others.push_back(file);
      } else if (!shown.contains({file.stem(), unsupported_kind(file)})) {
        unreadable_.push_back(file);
      }
    }
  }

  // Other things go by these names too. A picture that is merely damaged gets its placeholder.
  bool is_unreadable_master(const fs::path& file) {
    constexpr std::array<std::string_view, 4> shared_names{".tif", ".tiff", ".bmp", ".tga"};
    try {
      if (std::ranges::count(shared_names, config::lower_case(config::utf8(file.extension()))) >
              0 &&
          !picture_format(read_picture_start(root_ / file))) {
        probe_picture(root_ / file);  // for its message
      }
      return false;
    } catch (const AssetError& error) {
      warn(file, fmt::format("it is passed over: {}", error.cause()));
      return true;
    }
  }

  void read_names(const fs::path& folder, std::vector<std::string>& files,
                  std::vector<std::string>& folders) {
    std::error_code error;
    for (fs::directory_iterator entry(root_ / folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
      if (++entries_ > limits::folder_entries) {
        throw AssetError(root_, fmt::format("it holds over {} files, which is the limit; "
                                            "open a folder within it",
                                            limits::folder_entries));
      }
      const std::string name = config::utf8(entry->path().filename());
      if (is_hidden_name(name) || name == stills_folder || name == site_files_folder) {
        continue;
      }
      if (std::error_code unknown; entry->is_directory(unknown)) {
        folders.push_back(name);
      } else {
        files.push_back(name);
      }
    }
    if (error && folder.empty()) {
      throw AssetError(root_, "the folder cannot be read: " + error.message());
    }
    if (error) {
      warn(folder, "the folder cannot be read: " + error.message());
    }
  }

  void drop_textures() {
    std::set<fs::path> textures;
    std::size_t models = 0;
    for (const fs::path& file : listing_.files) {
      if (file_kind(file) == FileKind::model && ++models <= limits::folder_exhibits) {
        for (const fs::path& texture : model_texture_files(root_ / file)) {
          textures.insert(true_path(texture));
        }
      }
    }
    const auto is_texture = [&](const fs::path& file) {
      return !textures.empty() && textures.contains(true_path(root_ / file));
    };
    std::erase_if(listing_.files, is_texture);
    std::erase_if(unreadable_, is_texture);
  }

  void warn(const fs::path& file, const std::string& sentence) {
    listing_.warnings.push_back(config::utf8(root_ / file) + ": " + sentence);
  }

  fs::path root_;
  FolderListing listing_;
  std::vector<fs::path> unreadable_;  // models and pictures in other formats
  std::set<fs::path> visited_;
  std::size_t entries_ = 0;
};

}  // namespace

FolderListing list_exhibits(const fs::path& folder) {
  return FolderWalk(folder.empty() ? "." : folder).list();
}

}  // namespace vitrine::exhibits
