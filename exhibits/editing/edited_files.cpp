#include "exhibits/editing/edited_files.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

#include <fmt/format.h>

#include "config/atomic_write.hpp"
#include "config/platform/paths.hpp"
#include "config/text_file.hpp"
#include "exhibits/assets/folder/starter_file.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

// In a bare folder the catalogue's word on rooms wins, and it can make a file part of another
// piece.
std::string text_for_bare_folder(const Exhibition& exhibition) {
  config::TomlDocument file(starter_exhibition_text(exhibition.path), top_file_of(exhibition));
  std::map<fs::path, const ExhibitSpec*> shown;
  for (const ExhibitSpec& spec : exhibition.scenes.front().exhibits) {
    shown[config::path_of(spec.place.file)] = &spec;
  }
  for (std::size_t index = file.count({"exhibit"}); index-- > 0;) {
    const auto spec = shown.find(exhibition.path /
                                 config::path_of(file.words(exhibit_path(index, "file")).value()));
    if (spec == shown.end()) {
      file.remove(exhibit_path(index));
    } else if (spec->second->room.place.file != spec->second->place.file) {
      file.remove(exhibit_path(index, "room"));
    }
  }
  return file.bytes();
}

EditedFile open_for_editing(const fs::path& file, const Exhibition& exhibition) {
  if (const std::optional<std::string> bytes = bytes_on_disk(file)) {
    return {true, *bytes, *bytes};
  }
  if (const auto blank = exhibition.reading.drafts.find(file);
      blank != exhibition.reading.drafts.end()) {
    return {false, blank->second, blank->second};
  }
  if (exhibition.path == top_file_of(exhibition)) {
    throw CommandError(fmt::format("{} is gone; put it back", config::utf8(file)));
  }
  const std::string text = text_for_bare_folder(exhibition);
  return {false, text, text};
}

bool is_as_opened(const fs::path& path, const EditedFile& file, const Exhibition& exhibition) {
  const std::optional<std::string> now = bytes_on_disk(path);
  if (file.exists || now) {
    return now == file.unedited;
  }
  return exhibition.path == path || text_for_bare_folder(exhibition) == file.unedited;
}

CommandError not_saved(const fs::path& file, const std::error_code& error) {
  return CommandError{
      fmt::format("{} cannot be written ({}); the edits are still in hand, so {}, and save again",
                  config::utf8(file), error.message(),
                  error == std::errc::no_space_on_device ? "make some space" : "mend that")};
}

ChangedMeanwhile changed_meanwhile(const fs::path& file) {
  return ChangedMeanwhile{fmt::format(
      "{} was changed in another program, and is left as it is; save the edits as a copy, or "
      "discard them",
      config::utf8(file))};
}

// Renaming over a file asks only for the folder's leave.
bool is_read_only(const fs::path& file) {
  std::error_code ignored;
  return (fs::status(file, ignored).permissions() & fs::perms::owner_write) == fs::perms::none;
}

}  // namespace

std::optional<std::string> bytes_on_disk(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error == std::errc::no_such_file_or_directory) {
    return std::nullopt;
  }
  // A recovery file holds two texts for each scene.
  constexpr std::uintmax_t most_bytes = 16 * config::default_text_limit;
  std::ifstream stream;
  if (!error && size <= most_bytes) {
    stream.open(file, std::ios::binary);
  }
  if (!stream.is_open()) {
    throw CommandError(
        fmt::format("{} cannot be read; check its size and permissions", config::utf8(file)));
  }
  return std::string(std::istreambuf_iterator<char>(stream), {});
}

const std::string& EditedFiles::bytes_of(const fs::path& file, const Exhibition& exhibition) {
  const auto open = files_.find(file);
  return (open != files_.end() ? open
                               : files_.emplace(file, open_for_editing(file, exhibition)).first)
      ->second.bytes;
}

void EditedFiles::take(const Drafts& drafts) {
  for (const auto& [file, bytes] : drafts) {
    if (bytes.size() > config::default_text_limit) {
      throw CommandError(fmt::format("{} would have more than {} bytes; share it among `scenes`",
                                     config::utf8(file), config::default_text_limit));
    }
    files_.at(file).bytes = bytes;
  }
}

bool EditedFiles::is_modified() const {
  return std::ranges::any_of(files_, [](const auto& entry) { return entry.second.is_modified(); });
}

Drafts EditedFiles::drafts() const {
  Drafts drafts;
  for (const auto& [path, file] : files_) {
    if (file.is_modified()) {
      drafts[path] = file.bytes;
    }
  }
  return drafts;
}

bool EditedFiles::are_current(const Exhibition& exhibition) const {
  return std::ranges::all_of(files_, [&](const auto& entry) {
    return is_as_opened(entry.first, entry.second, exhibition);
  });
}

bool EditedFiles::close_outdated(const Exhibition& exhibition) {
  return std::erase_if(files_, [&](const auto& entry) {
           return !entry.second.is_modified() &&
                  !is_as_opened(entry.first, entry.second, exhibition);
         }) > 0;
}

std::vector<fs::path> EditedFiles::save() {
  std::vector<fs::path> due;
  for (const auto& [path, file] : files_) {
    if (file.is_modified() || !file.exists) {
      const std::optional<std::string> now = bytes_on_disk(path);
      if (now && now != file.bytes && (!file.exists || now != file.unedited)) {
        throw changed_meanwhile(path);
      }
      if (is_read_only(path)) {
        throw not_saved(path, std::make_error_code(std::errc::permission_denied));
      }
      due.push_back(path);
    }
  }
  for (const fs::path& path : due) {
    EditedFile& file = files_.at(path);
    const std::error_code error =
        file.exists ? config::replace_file(path, file.bytes, config::Flush::now)
                    : config::write_new_file(path, file.bytes, config::Flush::now);
    if (error == std::errc::file_exists && bytes_on_disk(path) != file.bytes) {
      throw changed_meanwhile(path);
    }
    if (error && error != std::errc::file_exists) {
      throw not_saved(path, error);
    }
    file = {true, file.bytes, file.bytes};
  }
  return due;
}

std::vector<fs::path> EditedFiles::save_copies() const {
  std::vector<fs::path> copies;
  for (const auto& [path, bytes] : drafts()) {
    std::error_code error = std::make_error_code(std::errc::file_exists);
    fs::path copy;
    for (int number = 1; error == std::errc::file_exists; ++number) {
      copy = path.parent_path() /
             config::path_of(fmt::format("{}-edited{}.toml", config::utf8(path.stem()),
                                         number == 1 ? "" : fmt::format("-{}", number)));
      error = config::write_new_file(copy, bytes, config::Flush::now);
    }
    if (error) {
      throw not_saved(copy, error);
    }
    copies.push_back(copy);
  }
  return copies;
}

}  // namespace vitrine::exhibits
