#include "exhibits/editing/recovery_store.hpp"

#include <charconv>
#include <random>

#include <fmt/format.h>

#include "config/atomic_write.hpp"
#include "config/platform/paths.hpp"

// The file is a line with its format, and then fields, each as its length, a space, its bytes and a
// line feed: the exhibition's file, and for each edited file its path, "exists" or "new", the bytes
// that the edits started from, and the bytes in hand.
namespace vitrine::exhibits {
namespace {

constexpr std::string_view recovery_format = "vitrine-edits-1\n";
constexpr const char* recovery_name = "edits";

std::filesystem::path in_full(const std::filesystem::path& file) {
  std::error_code error;
  const std::filesystem::path full = weakly_canonical(absolute(file, error), error);
  return error ? file : full;
}

std::string recovery_field(std::string_view bytes) {
  return fmt::format("{} {}\n", bytes.size(), bytes);
}

// None, if it is of another format or cut short.
std::vector<std::string> recovery_fields(std::string_view bytes) {
  if (!bytes.starts_with(recovery_format)) {
    return {};
  }
  bytes.remove_prefix(recovery_format.size());
  std::vector<std::string> fields;
  while (!bytes.empty()) {
    std::size_t length = 0;
    const auto digits = static_cast<std::size_t>(
        std::from_chars(bytes.data(), bytes.data() + bytes.size(), length).ptr - bytes.data());
    if (digits == 0 || length > bytes.size() || digits + length + 2 > bytes.size()) {
      return {};
    }
    fields.emplace_back(bytes.substr(digits + 1, length));
    bytes.remove_prefix(digits + length + 2);
  }
  return fields;
}

std::vector<std::string> fields_left_in(const std::filesystem::path& folder) {
  const config::FolderLock unowned(folder, {});
  try {
    return recovery_fields(unowned ? bytes_on_disk(folder / recovery_name).value_or("") : "");
  } catch (const CommandError&) {
    return {};
  }
}

}  // namespace

RecoveryStore::RecoveryStore(std::filesystem::path folder, const Exhibition& exhibition)
    : folder_(std::move(folder)), top_(in_full(top_file_of(exhibition))) {
  for (const SceneSpec& scene : exhibition.scenes) {
    spellings_[in_full(config::path_of(scene.place.file))] = config::path_of(scene.place.file);
  }
  spellings_[top_] = top_file_of(exhibition);
}

std::error_code RecoveryStore::keep(const EditedFiles& files) {
  std::error_code error;
  if (folder_.empty() || !files.is_modified()) {
    if (lock_) {
      remove(own_ / recovery_name, error);
      lock_.reset();
      remove(own_, error);
    }
    return error;
  }
  if (!lock_) {
    own_ = folder_ / std::to_string(std::random_device()());
    create_directories(own_, error);
    if (error) {
      return error;
    }
    lock_ = std::make_unique<config::FolderLock>(own_, std::chrono::seconds(1));
  }
  std::string bytes = std::string(recovery_format) + recovery_field(config::utf8(top_));
  for (const auto& [path, file] : files.all()) {
    if (file.is_modified()) {
      bytes += recovery_field(config::utf8(in_full(path))) +
               recovery_field(file.exists ? "exists" : "new") + recovery_field(file.unedited) +
               recovery_field(file.bytes);
    }
  }
  return config::replace_file(own_ / recovery_name, bytes);
}

std::optional<RecoveryStore::Offer> RecoveryStore::find_offer() const {
  constexpr std::size_t fields_of_a_file = 4;
  std::optional<Offer> latest;
  auto latest_time = std::filesystem::file_time_type::min();
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
    const std::vector<std::string> fields = fields_left_in(entry.path());
    const auto time = last_write_time(entry.path() / recovery_name, ignored);
    if (fields.empty() || config::path_of(fields.front()) != top_ || time < latest_time) {
      continue;
    }
    EditedFiles::Files files;
    for (std::size_t at = 1; at + fields_of_a_file <= fields.size(); at += fields_of_a_file) {
      if (const auto known = spellings_.find(config::path_of(fields[at]));
          known != spellings_.end()) {
        files[known->second] = {fields[at + 1] == "exists", fields[at + 2], fields[at + 3]};
      }
    }
    if (!files.empty()) {
      latest = {entry.path(), EditedFiles(std::move(files))};
      latest_time = time;
    }
  }
  return latest;
}

void RecoveryStore::forget(const Offer& offer) {
  std::error_code ignored;
  remove_all(offer.folder, ignored);
}

}  // namespace vitrine::exhibits
