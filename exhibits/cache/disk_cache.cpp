#include "exhibits/cache/disk_cache.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <fstream>
#include <memory>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <xxhash.h>

#include "config/atomic_write.hpp"
#include "config/platform/files.hpp"
#include "config/platform/mapped_file.hpp"
#include "config/platform/paths.hpp"
#include "config/platform/process.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/limits.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view entry_extension = ".entry";

struct MappedEntry final : render::SharedBytes::Owner {
  explicit MappedEntry(const fs::path& path) : file(path) {}
  void page_out() const override { file.page_out(); }

  config::MappedFile file;
};

std::string_view text_of(const Digest& digest) {
  return {reinterpret_cast<const char*>(digest.data()), sizeof digest};
}

// It covers the name too, so that an entry is no good under another.
Digest seal_of(const fs::path& file, std::string_view bytes) {
  return digest_of_bytes(config::utf8(file.filename()).append(text_of(digest_of_bytes(bytes))));
}

std::uintmax_t space_taken_by(std::uintmax_t bytes) {
  constexpr std::uintmax_t block = 4096;
  return (bytes / block + 1) * block;
}

Digest hash_file(const fs::path& file) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  std::ifstream stream(file, std::ios::binary);
  if (!state || !stream || XXH3_128bits_reset(state.get()) != XXH_OK) {
    return {};
  }
  std::vector<char> piece(std::size_t{1} << 18U);
  while (stream.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    XXH3_128bits_update(state.get(), piece.data(), stream.gcount());
  }
  const XXH128_hash_t hash = XXH3_128bits_digest(state.get());
  return stream.bad() ? Digest{} : Digest{hash.low64, hash.high64};
}

}  // namespace

Digest digest_of_bytes(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return {hash.low64, hash.high64};
}

DiskCache::DiskCache(fs::path folder, std::uintmax_t most_bytes, std::string version)
    : folder_(version.empty() ? fs::path() : std::move(folder)),
      most_bytes_(most_bytes),
      version_(std::move(version)) {}

std::string DiskCache::program_version() {
  return config::program_build();
}

fs::path DiskCache::file_for(const Digest& key) const {
  const Digest name = digest_of_bytes(std::string(text_of(key)) + version_);
  return folder_ / fmt::format("{:016x}{:016x}{}", name[0], name[1], entry_extension);
}

std::optional<std::string> DiskCache::read(const Digest& key) const {
  const std::optional<render::SharedBytes> bytes = map(key);
  return bytes ? std::optional(std::string(as_text(bytes->view()))) : std::nullopt;
}

std::optional<render::SharedBytes> DiskCache::map(const Digest& key) const {
  if (!is_on()) {
    return std::nullopt;
  }
  const fs::path file = file_for(key);
  const auto entry = std::make_shared<const MappedEntry>(file);
  const ByteView whole = entry->file.bytes();
  if (whole.size() < sizeof(Digest) || whole.size() > most_bytes_) {
    return std::nullopt;
  }
  const ByteView bytes = whole.first(whole.size() - sizeof(Digest));
  if (stored_at<Digest>(bytes.data() + bytes.size()) != seal_of(file, as_text(bytes))) {
    return std::nullopt;
  }
  std::error_code ignored;
  fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);  // marks it as used
  return render::SharedBytes(entry, bytes);
}

bool DiskCache::holds(const Digest& key) const {
  std::error_code error;
  if (is_on()) {
    fs::last_write_time(file_for(key), fs::file_time_type::clock::now(), error);
  }
  return is_on() && !error;
}

bool DiskCache::has_room_for(std::uintmax_t bytes) const {
  // The last of a disk belongs to the user, and no one thing may push out most others.
  constexpr std::uintmax_t left_free = std::uintmax_t{256} << 20U;
  if (!is_on() || bytes > most_bytes_ / 4) {
    return false;
  }
  std::error_code error;
  fs::create_directories(folder_, error);
  const fs::space_info disk = fs::space(folder_, error);
  return !error && disk.available >= bytes + std::min(left_free, disk.capacity / 10);
}

void DiskCache::write(const Digest& key, std::string bytes) {
  const std::uintmax_t size = space_taken_by(bytes.size() + sizeof(Digest));
  if (!has_room_for(size)) {
    return;
  }
  const fs::path file = file_for(key);
  bytes += text_of(seal_of(file, bytes));
  make_room(size);
  std::ignore = config::write_atomically(file, bytes);
}

void DiskCache::make_room(std::uintmax_t bytes) {
  const std::scoped_lock lock(mutex_);
  if (bytes <= unchecked_room_) {
    unchecked_room_ -= bytes;
    return;
  }
  struct Entry {
    fs::file_time_type used;
    std::uintmax_t bytes;
    fs::path file;
  };
  std::vector<Entry> entries;
  std::uintmax_t total = bytes;
  std::error_code error;
  for (fs::directory_iterator at(folder_, error), end; !error && at != end; at.increment(error)) {
    std::error_code gone;
    const Entry entry{at->last_write_time(gone), space_taken_by(at->file_size(gone)), at->path()};
    if (!gone && entry.file.extension() == entry_extension) {
      entries.push_back(entry);
      total += entry.bytes;
    }
  }
  // Another program may be writing too, so each takes only half of the room that it leaves.
  const std::uintmax_t limit = most_bytes_;
  unchecked_room_ = limit / 16;
  std::ranges::sort(entries, {}, &Entry::used);
  for (auto oldest = entries.begin();
       oldest != entries.end() && total + 2 * unchecked_room_ > limit; ++oldest) {
    fs::remove(oldest->file, error);
    total -= error ? 0 : oldest->bytes;  // Windows may refuse while an entry is mapped
  }
}

Digest DiskCache::content_of(const fs::path& file) {
  const std::optional<config::FileStamp> stamp = is_on() ? config::stamp_of(file) : std::nullopt;
  if (!stamp) {
    return {};
  }
  const Digest key = digest_of_bytes("content " + stamp->identity);
  if (stamp->bytes > limits::file_bytes) {
    return key;  // a giant picture, whose first image would wait for the hash
  }
  Digest content{};
  if (const auto known = read(key); known && known->size() == sizeof content) {
    std::memcpy(content.data(), known->data(), sizeof content);
    return content;
  }
  // Within one tick of a file system's clock, which may be 2 s, it could change again unseen.
  const bool settled = std::chrono::system_clock::now() >= stamp->changed + std::chrono::seconds(3);
  content = hash_file(file);
  if (settled && content != Digest{}) {
    write(key, std::string(text_of(content)));
  }
  return content;
}

}  // namespace vitrine::exhibits
