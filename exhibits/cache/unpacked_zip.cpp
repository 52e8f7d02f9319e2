#include "exhibits/cache/unpacked_zip.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <set>

#include <fmt/format.h>

#include "config/enclosure.hpp"
#include "config/platform/files.hpp"
#include "config/platform/interrupts.hpp"
#include "config/user_folders.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/zips/zip_contents.hpp"
#include "exhibits/assets/zips/zip_reader.hpp"
#include "exhibits/cache/disk_cache.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

/// What a zip may unpack to, along with the zips in it.
class ZipAllowance {
 public:
  explicit ZipAllowance(const fs::path& file)
      : most_bytes_(std::clamp<std::uintmax_t>(file_size(file) * limits::zip_growth,
                                               limits::small_zip_bytes, limits::zip_bytes)) {}

  void spend_on(const ZipReader& zip) {
    check_limit(files_ += zip.entries().size(), limits::zip_entries, "files");
    for (const ZipEntry& entry : zip.entries()) {
      if (entry.bytes > most_bytes_ - bytes_) {
        throw BadContent(
            fmt::format("it unpacks to over {} MiB, which is the limit for a zip of "
                        "its size; if you trust it, unpack it and open the folder",
                        most_bytes_ >> 20U));
      }
      bytes_ += entry.bytes;
    }
  }

  std::uintmax_t bytes() const { return bytes_; }

 private:
  std::uintmax_t most_bytes_;
  std::uintmax_t bytes_ = 0;
  std::size_t files_ = 0;
};

fs::path path_within(const ZipEntry& entry) {
  constexpr std::ptrdiff_t deepest = 64;
  const fs::path path = config::path_of(entry.name);
  const bool has_drive = entry.name.size() > 2 && entry.name.substr(1, 2) == ":/";
  if (path.has_root_path() || has_drive || std::ranges::count(path, "..") > 0) {
    throw BadContent(fmt::format(
        "it would put \"{}\" outside its own folder, so it is not unpacked; make it again",
        entry.name));
  }
  check_limit(std::ranges::count(entry.name, '/'), deepest, "levels of folders");
  return path.lexically_normal();
}

/// For each entry, or an empty path for a link.
std::vector<fs::path> paths_within(const ZipReader& zip) {
  std::vector<fs::path> paths;
  std::set<fs::path> seen;
  for (const ZipEntry& entry : zip.entries()) {
    const fs::path path = path_within(entry);
    if (!seen.insert(path).second) {
      throw BadContent(fmt::format("it holds \"{}\" twice; make it again", entry.name));
    }
    paths.push_back(entry.is_link ? fs::path() : path);
  }
  return paths;
}

/// A folder that goes with this, unless it has been renamed.
class DraftFolder {
 public:
  explicit DraftFolder(const fs::path& parent)
      : path_(parent / fmt::format("draft-{}", std::random_device()())) {}
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;
  ~DraftFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

void extract(const ZipReader& zip, const ZipEntry& entry, const fs::path& file) {
  std::error_code ignored;
  create_directories(file.parent_path(), ignored);
  std::ofstream stream(file, std::ios::binary);
  zip.read(entry, [&](std::string_view piece) {
    if (config::interrupted()) {
      throw BadContent("unpacking it was interrupted");
    }
    stream << piece;
  });
  stream.close();
  if (!stream) {
    throw BadContent(fmt::format("\"{}\" in it cannot be written to the cache, in \"{}\"",
                                 entry.name, config::utf8(config::cache_folder())));
  }
}

void extract_all(const ZipReader& zip, const std::vector<fs::path>& paths, const fs::path& folder,
                 ZipAllowance& allowance) {
  std::error_code error;
  create_directories(folder, error);
  if (error || space(folder, error).available < allowance.bytes()) {
    throw BadContent(
        fmt::format("it needs {} MiB in \"{}\", {}; make room there, or unpack it "
                    "elsewhere and open the folder",
                    (allowance.bytes() >> 20U) + 1, config::utf8(config::cache_folder()),
                    error ? "which cannot be written in" : "whose disk has less"));
  }
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (paths[index].empty()) {
      continue;
    }
    extract(zip, zip.entries()[index], folder / paths[index]);
    if (has_zip_name(paths[index])) {
      try {
        allowance.spend_on(ZipReader(folder / paths[index]));
      } catch (const AssetError&) {
        continue;  // it is refused in its turn, if an exhibit names it
      }
    }
  }
}

// Something that cleans caches may have taken a part.
bool is_all_there(const ZipReader& zip, const std::vector<fs::path>& paths,
                  const fs::path& folder) {
  std::error_code ignored;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (!paths[index].empty() &&
        file_size(folder / paths[index], ignored) != zip.entries()[index].bytes) {
      return false;
    }
  }
  return is_directory(folder, ignored);
}

/// Earlier versions of the same zip, and whatever has not been opened for a month.
void remove_outdated(const fs::path& kept, std::string_view zip_prefix) {
  const auto month_ago = fs::file_time_type::clock::now() - std::chrono::days(30);
  std::error_code error;
  for (fs::directory_iterator at(kept.parent_path(), error), end; !error && at != end;
       at.increment(error)) {
    std::error_code ignored;
    if (at->path() != kept && (config::utf8(at->path().filename()).starts_with(zip_prefix) ||
                               at->last_write_time(ignored) < month_ago)) {
      remove_all(at->path(), ignored);
    }
  }
}

std::string short_digest(std::string_view text) {
  return fmt::format("{:016x}", digest_of_bytes(text)[0]);
}

}  // namespace

UnpackedZip unpack_zip(const fs::path& file) {
  return naming_failures(file, [&] {
    const std::optional<config::FileStamp> stamp = config::stamp_of(file);
    const ZipReader zip(file);
    ZipAllowance allowance(file);
    allowance.spend_on(zip);
    const std::vector<fs::path> paths = paths_within(zip);
    if (config::cache_folder().empty() || !stamp) {
      throw BadContent("there is no cache folder to unpack it in; unpack it, and open the folder");
    }
    const std::string prefix = short_digest(config::utf8(absolute(file).lexically_normal()));
    const fs::path home =
        (config::cache_folder() / "zips").lexically_normal() /
        fmt::format("{}-{}{}", prefix, short_digest(stamp->identity), config::enclosure_mark);
    UnpackedZip unpacked{home / file.filename()};
    std::error_code error;
    if (!is_all_there(zip, paths, unpacked.folder)) {
      const DraftFolder draft(home.parent_path());
      extract_all(zip, paths, draft.path() / file.filename(), allowance);
      if (!is_all_there(zip, paths, unpacked.folder)) {  // or another program has been quicker
        remove_all(home, error);
        rename(draft.path(), home, error);
      }
      remove_outdated(home, prefix);
    }
    last_write_time(home, fs::file_time_type::clock::now(), error);
    for (std::size_t index = 0; index < paths.size(); ++index) {
      if (paths[index].empty()) {
        unpacked.warnings.push_back(
            fmt::format("\"{}\" in it is a link, and is left out; zip the file itself",
                        zip.entries()[index].name));
      } else {
        unpacked.files.push_back(paths[index]);
      }
    }
    return unpacked;
  });
}

void check_zip(const fs::path& file) {
  naming_failures(file, [&] {
    const ZipReader zip(file);
    ZipAllowance(file).spend_on(zip);
    paths_within(zip);
  });
}

}  // namespace vitrine::exhibits
