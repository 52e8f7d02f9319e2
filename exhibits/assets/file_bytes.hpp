#pragma once

#include <cstdint>
#include <cstring>
#include <filesystem>
#include <new>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "exhibits/assets/asset_error.hpp"
#include "exhibits/assets/limits.hpp"

namespace vitrine::exhibits {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// What is wrong with the file being read. `naming_failures` adds the file's name.
using BadContent = std::runtime_error;

/// The start of a regular file, or all of it. Throws AssetError, also for an empty file.
Bytes read_bytes(const std::filesystem::path& file, std::size_t at_most = limits::file_bytes,
                 std::size_t largest_file = limits::file_bytes);

/// Throws BadContent if `count` of `what` is over `limit`.
void check_limit(std::size_t count, std::size_t limit, std::string_view what);

inline std::string_view as_text(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// The value stored at `bytes`, which need not be aligned.
template <typename Value>
Value stored_at(const std::uint8_t* bytes) {
  Value value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

/// Runs `read`, and turns whatever it throws into an AssetError about `file`.
template <typename Read>
auto naming_failures(const std::filesystem::path& file, const Read& read) {
  try {
    return read();
  } catch (const AssetError&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw AssetError(file, "there is not enough memory to open it");
  } catch (const std::exception& error) {
    throw AssetError(file, error.what());
  }
}

}  // namespace vitrine::exhibits
