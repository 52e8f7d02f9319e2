#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "render/shared_bytes.hpp"

namespace vitrine::exhibits {

/// A 128-bit hash.
using Digest = std::array<std::uint64_t, 2>;
Digest digest_of_bytes(std::string_view bytes);

/// Keeps what was slow to make from one run to the next, a file for each thing. It never fails:
/// what is missing, damaged or cannot be written is just not there. Any thread may call it, and
/// any number of programs may share its folder.
class DiskCache {
 public:
  /// With no folder it keeps nothing. What a program of another `version` wrote is not found.
  explicit DiskCache(std::filesystem::path folder = {}, std::uintmax_t most_bytes = 0,
                     std::string version = program_version());

  /// Past it, what has been unused for longest goes. 0 turns the cache off.
  void set_limit(std::uintmax_t most_bytes) { most_bytes_ = most_bytes; }
  bool is_on() const { return !folder_.empty() && most_bytes_ > 0; }

  /// Whether so much, in many entries, could be written and stay there.
  bool has_room_for(std::uintmax_t bytes) const;

  std::optional<std::string> read(const Digest& key) const;
  /// The same, mapped from its file. It stays whole if the entry is then replaced or evicted.
  std::optional<render::SharedBytes> map(const Digest& key) const;
  /// Whether there is such an entry, whole or not. It counts as a use.
  bool holds(const Digest& key) const;
  void write(const Digest& key, std::string bytes);

  /// The hash of a file's content, or zeros if it cannot be read. The file is read only if it may
  /// have changed since it was last hashed. One over 2 GiB is known by its place and time instead.
  Digest content_of(const std::filesystem::path& file);

  /// It differs for every build, since any change to the code may change what is made.
  static std::string program_version();

 private:
  std::filesystem::path file_for(const Digest& key) const;
  void make_room(std::uintmax_t bytes);

  std::filesystem::path folder_;
  std::atomic<std::uintmax_t> most_bytes_;
  std::string version_;
  std::mutex mutex_;
  std::uintmax_t unchecked_room_ = 0;  // may be written before the folder is measured again
};

}  // namespace vitrine::exhibits
