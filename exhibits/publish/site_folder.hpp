#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "config/platform/folder_lock.hpp"
#include "exhibits/cache/file_states.hpp"

namespace vitrine::exhibits {

/// Every site's index.html holds this, by which it is told from anyone else's.
inline constexpr std::string_view site_signature = R"(content="Vitrine site")";

/// It lies among a site's files, and is not one of them.
inline constexpr std::string_view site_ledger_name = "ledger.txt";

/// A name for a file or a folder of a site, from all that its content depends on.
std::string content_name(std::string_view made_from);

/// From index.html, for a file or a folder of that name.
std::string site_address(std::string_view name);

/// The folder that a site is written into. Every file but index.html is named by its content, so an
/// earlier site stays whole until that one file is replaced. A ledger lists what was written, and
/// nothing else is ever removed. Any thread may add files. Failures throw std::runtime_error.
class SiteFolder {
 public:
  struct Tally {
    std::size_t files = 0;
    std::size_t written = 0;  // the others were there already
    std::uintmax_t bytes = 0;
  };

  /// Refuses a folder whose index.html is not a site's, or where a site would replace a source.
  SiteFolder(std::filesystem::path folder, const FileStates& sources);
  SiteFolder(const SiteFolder&) = delete;
  SiteFolder& operator=(const SiteFolder&) = delete;
  /// Without a `finish`, it removes what was added.
  ~SiteFolder();

  /// Gives the new file's name.
  std::string add(std::string_view bytes, std::string_view extension);
  /// Calls `make` for the bytes only if that file is not there. `name` starts with a
  /// `content_name`, and may have slashes.
  void add(const std::string& name, const std::function<std::string()>& make);
  /// For a file that is too large to hold. Unless one is there that is called `stem`, `write` makes
  /// it at the path given, and gives its extension with the dot. Gives its name.
  std::string add_written(const std::string& stem,
                          const std::function<std::string(const std::filesystem::path&)>& write);
  /// Keeps a file if it is there, and says whether it is.
  bool keep(const std::string& name);

  /// Switches to the new site, and removes what only the old one had.
  Tally finish(std::string_view html);

  std::filesystem::path page() const { return folder_ / "index.html"; }

 private:
  using Ledger = std::map<std::string, std::uintmax_t>;  // sizes, by name

  void check_page() const;
  /// Call it before writing, with the mutex held, so that what a kill leaves is known to be ours.
  void list(const std::string& name, std::uintmax_t bytes);
  void remove_all_but(const std::set<std::string>& kept);

  std::filesystem::path folder_;
  std::filesystem::path files_;
  std::optional<config::FolderLock> lock_;
  std::mutex mutex_;
  std::ofstream journal_;
  Ledger ledger_;
  std::set<std::string> earlier_;
  std::set<std::string> used_;
  std::size_t written_ = 0;
  bool finished_ = false;
};

}  // namespace vitrine::exhibits
