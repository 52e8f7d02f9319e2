#include "exhibits/assets/folder/folder_listing.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "config/names.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/user_text.hpp"
#include "exhibits/assets/limits.hpp"
#include "exhibits/assets/models/model_file.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

// Besides dot files: what archivers, file servers and Windows leave behind.
bool is_hidden_name(const std::string& name) {
  return name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX" ||
         name == "@eaDir" || name == "$RECYCLE.BIN" || name == "System Volume Information";
}

fs::path true_path(const fs::path& path) {
  std::error_code error;
  const fs::path resolved = fs::canonical(path, error);
  return error ? path : resolved;
}

class FolderWalk {
 public:
  explicit FolderWalk(fs::path root) : root_(std::move(root)) {}

  FolderListing list() {
    visit({}, 0);
    drop_textures();
    if (listing_.files.size() > limits::folder_exhibits) {
      throw AssetError(root_, fmt::format("it holds {} models and pictures, and the limit is {}; "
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
    std::ranges::sort(files, natural_less);
    std::ranges::sort(folders, natural_less);
    std::set<fs::path> shown_stems;
    for (const std::string& name : files) {
      if (file_kind(name) != FileKind::none) {
        listing_.files.push_back(folder / name);
        shown_stems.insert(fs::path(name).stem());
      }
    }
    for (const std::string& name : files) {
      // A master kept beside its copy needs no remark.
      if (!shown_stems.contains(fs::path(name).stem())) {
        warn(folder / name, "it is passed over: " + unsupported_format_advice(name));
      }
    }
    for (const std::string& name : folders) {
      visit(folder / name, depth + 1);
    }
  }

  /// Of files, only models and pictures, in formats that we read or not.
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
      const std::string name = entry->path().filename().string();
      if (is_hidden_name(name) || name == stills_folder) {
        continue;
      }
      const FileKind kind = file_kind(name);
      if (std::error_code unknown; entry->is_directory(unknown)) {
        folders.push_back(name);
      } else if (kind == FileKind::model || kind == FileKind::picture ||
                 !unsupported_format_advice(name).empty()) {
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
    std::erase_if(listing_.files, [&](const fs::path& file) {
      return !textures.empty() && textures.contains(true_path(root_ / file));
    });
  }

  void warn(const fs::path& file, const std::string& sentence) {
    listing_.warnings.push_back((root_ / file).string() + ": " + sentence);
  }

  fs::path root_;
  FolderListing listing_;
  std::set<fs::path> visited_;
  std::size_t entries_ = 0;
};

std::string in_capitals(std::string text, std::size_t letters = std::string::npos) {
  for (std::size_t i = 0; i < std::min(letters, text.size()); ++i) {
    text[i] = text[i] >= 'a' && text[i] <= 'z' ? static_cast<char>(text[i] - 'a' + 'A') : text[i];
  }
  return text;
}

// The likely spellings are tried, as listing the folder for each of its files would take seconds.
std::optional<fs::path> companion_file(const fs::path& file,
                                       std::initializer_list<const char*> extensions) {
  const std::string stem = file.stem().string();
  const std::string lowered = config::lower_case(stem);
  for (const std::string& name :
       {file.filename().string(), stem, lowered, in_capitals(lowered, 1), in_capitals(stem)}) {
    for (const char* extension : extensions) {
      for (const std::string& ending : {std::string(extension), in_capitals(extension)}) {
        fs::path companion = file.parent_path() / (name + ending);
        if (std::error_code error; fs::is_regular_file(companion, error)) {
          return companion;
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace

FolderListing list_exhibits(const fs::path& folder) {
  return FolderWalk(folder.empty() ? "." : folder).list();
}

std::optional<fs::path> caption_file_beside(const fs::path& file) {
  return companion_file(file, {".txt"});
}

std::optional<std::string> caption_text_beside(const fs::path& file) {
  const std::optional<fs::path> companion = caption_file_beside(file);
  const std::string text(companion ? config::trimmed(read_user_text(*companion)) : "");
  return text.empty() ? std::nullopt : std::optional(text);
}

std::optional<fs::path> narration_beside(const fs::path& file) {
  return companion_file(file, {".flac", ".wav", ".ogg", ".oga", ".opus", ".mp3"});
}

std::optional<fs::path> captions_file_in(const fs::path& folder) {
  const std::optional<fs::path> found = companion_file(folder / "captions", {".csv", ".tsv"});
  return found ? std::optional(found->filename()) : std::nullopt;
}

}  // namespace vitrine::exhibits
