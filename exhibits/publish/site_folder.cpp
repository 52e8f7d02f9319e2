#include "exhibits/publish/site_folder.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "config/atomic_write.hpp"
#include "config/path_nesting.hpp"
#include "config/platform/paths.hpp"
#include "config/text_file.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/cache/disk_cache.hpp"
#include "exhibits/exhibition/overwriting.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t name_digits = 16;
constexpr std::string_view ledger_heading = "Files that vitrine publish wrote, version 1";

void require_written(const fs::path& file, std::error_code error) {
  if (error) {
    throw std::runtime_error(fmt::format(
        "{}: cannot be written ({}); name a folder that you can write in, on a disk with room",
        config::utf8(file), error.message()));
  }
}

bool is_content_named(std::string_view name) {
  return name.find_first_not_of("0123456789abcdef") == name_digits &&
         name.find("..") == std::string_view::npos;
}

// A line that a kill has cut short names no file.
std::map<std::string, std::uintmax_t> read_ledger(const fs::path& file) {
  std::map<std::string, std::uintmax_t> ledger;
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream fields(line);
    std::uintmax_t bytes = 0;
    std::string name;
    if (std::getline(fields >> bytes >> std::ws, name) && is_content_named(name)) {
      ledger[name] = bytes;
    }
  }
  return ledger;
}

void refuse_sources_within(const fs::path& folder, const FileStates& sources) {
  std::error_code ignored;
  const fs::path real = weakly_canonical(absolute(folder, ignored), ignored);
  for (const auto& [source, state] : sources) {
    const fs::path file = weakly_canonical(absolute(source, ignored), ignored);
    if (config::lies_in(file, real)) {
      throw std::runtime_error(fmt::format(
          "no site is written, because the exhibition reads \"{}\", and a site replaces the files "
          "in \"{}\"; name another folder",
          config::utf8(source), config::utf8(folder)));
    }
  }
}

}  // namespace

std::string content_name(std::string_view made_from) {
  return fmt::format("{:0{}x}", digest_of_bytes(made_from)[0], name_digits);
}

std::string site_address(std::string_view name) {
  return fmt::format("{}/{}", site_files_folder, name);
}

SiteFolder::SiteFolder(fs::path folder, const FileStates& sources)
    : folder_(std::move(folder)), files_(folder_ / site_files_folder) {
  refuse_to_overwrite(sources, page());
  refuse_sources_within(files_, sources);
  check_page();
  std::error_code error;
  create_directories(files_, error);
  require_written(folder_, error);
  // Two at once would each remove the other's files.
  lock_.emplace(files_, std::chrono::minutes(60));
  ledger_ = read_ledger(files_ / site_ledger_name);
  for (const auto& [name, bytes] : ledger_) {
    earlier_.insert(name);
  }
  const bool is_new = !exists(files_ / site_ledger_name, error);
  journal_.open(files_ / site_ledger_name, std::ios::app);
  journal_ << (is_new ? ledger_heading : "");
}

void SiteFolder::check_page() const {
  std::error_code ignored;
  if (exists(folder_, ignored) && !is_directory(folder_, ignored)) {
    throw std::runtime_error(fmt::format("{}: this is a file; name a folder to write the site in",
                                         config::utf8(folder_)));
  }
  config::Diagnostics unheard;
  if (exists(page(), ignored) &&
      config::read_text_file(page(), unheard).value_or("").find(site_signature) ==
          std::string::npos) {
    throw std::runtime_error(
        fmt::format("{}: this is not a published site, and is left as it is; name another folder, "
                    "or move it away first",
                    config::utf8(page())));
  }
}

SiteFolder::~SiteFolder() {
  if (!finished_) {
    remove_all_but(earlier_);
  }
}

std::string SiteFolder::add(std::string_view bytes, std::string_view extension) {
  std::string name = fmt::format("{}.{}", content_name(bytes), extension);
  add(name, [&] { return std::string(bytes); });
  return name;
}

bool SiteFolder::keep(const std::string& name) {
  std::error_code missing;
  const std::uintmax_t bytes = file_size(files_ / config::path_of(name), missing);
  const std::scoped_lock lock(mutex_);
  const auto listed = ledger_.find(name);
  if (!missing && (listed == ledger_.end() || listed->second == bytes)) {
    used_.insert(name);
  }
  return used_.contains(name);
}

void SiteFolder::add(const std::string& name, const std::function<std::string()>& make) {
  if (keep(name)) {
    return;
  }
  const std::string bytes = make();
  const fs::path file = files_ / config::path_of(name);
  const std::scoped_lock lock(mutex_);
  if (used_.contains(name)) {
    return;
  }
  list(name, bytes.size());
  std::error_code error;
  create_directories(file.parent_path(), error);
  remove(file, error);  // one that was cut short
  require_written(file, config::write_new_file(file, bytes));
  used_.insert(name);
  ++written_;
}

std::string SiteFolder::add_written(const std::string& stem,
                                    const std::function<std::string(const fs::path&)>& write) {
  const std::string draft = stem + ".~";  // after every extension
  std::unique_lock lock(mutex_);
  const auto listed = ledger_.lower_bound(stem);
  std::string name = listed != ledger_.end() ? listed->first : draft;
  lock.unlock();
  if (name != draft && name.starts_with(stem) && keep(name)) {
    return name;
  }
  lock.lock();
  list(draft, 0);
  try {
    name = stem + write(files_ / draft);
  } catch (const std::runtime_error&) {
    require_written(files_ / draft, config::check_new_file(files_ / (draft + '~')));
    throw;
  }
  list(name, file_size(files_ / draft));
  rename(files_ / draft, files_ / name);
  used_.insert(name);
  ++written_;
  return name;
}

void SiteFolder::list(const std::string& name, std::uintmax_t bytes) {
  if (!(journal_ << fmt::format("\n{} {}", bytes, name) << std::flush)) {
    require_written(files_ / site_ledger_name, {errno, std::generic_category()});
  }
  ledger_[name] = bytes;
}

SiteFolder::Tally SiteFolder::finish(std::string_view html) {
  std::error_code ignored;
  require_written(page(), exists(page(), ignored)
                              ? config::replace_file(page(), html, config::Flush::now)
                              : config::write_new_file(page(), html, config::Flush::now));
  finished_ = true;
  remove_all_but(used_);
  Tally tally{used_.size() + 1, written_ + 1, html.size()};
  for (const auto& [name, bytes] : ledger_) {
    tally.bytes += bytes;
  }
  return tally;
}

void SiteFolder::remove_all_but(const std::set<std::string>& kept) {
  journal_.close();
  std::error_code ignored;
  std::erase_if(ledger_, [&](const auto& entry) {
    if (kept.contains(entry.first)) {
      return false;
    }
    // Folders go too, as far as they are empty.
    for (fs::path path = config::path_of(entry.first); !path.empty(); path = path.parent_path()) {
      remove(files_ / path, ignored);
    }
    return !exists(files_ / config::path_of(entry.first), ignored);
  });
  if (ledger_.empty()) {
    remove(files_ / site_ledger_name, ignored);
    remove(files_, ignored);
    return;
  }
  std::string text(ledger_heading);
  for (const auto& [name, bytes] : ledger_) {
    text += fmt::format("\n{} {}", bytes, name);
  }
  // If this fails, the ledger only lists too much.
  ignored = config::replace_file(files_ / site_ledger_name, text);
}

}  // namespace vitrine::exhibits
