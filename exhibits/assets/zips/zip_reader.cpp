#include "exhibits/assets/zips/zip_reader.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/core.h>
#include <zip.h>

#include "config/names.hpp"
#include "config/platform/advice.hpp"
#include "exhibits/assets/asset_error.hpp"
#include "exhibits/assets/limits.hpp"

namespace vitrine::exhibits {
namespace {

zip_t* open_to_read(const std::filesystem::path& file) {
  if (std::error_code ignored; !is_regular_file(file, ignored)) {
    throw AssetError(file, "it is not a file");
  }
  int code = 0;
  zip_t* opened = zip_open(config::utf8(file).c_str(), ZIP_RDONLY, &code);
  if (opened == nullptr) {
    throw AssetError(
        file, code == ZIP_ER_OPEN
                  ? "it cannot be read; " + config::advice_on(config::Trouble::unreadable_file)
                  : "it is damaged or cut short; save or download it again");
  }
  return opened;
}

bool is_symbolic_link(zip_t* archive, zip_uint64_t index) {
  constexpr zip_uint32_t type_bits = 0xF000;
  constexpr zip_uint32_t link_type = 0xA000;
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;
  return zip_file_get_external_attributes(archive, index, 0, &system, &attributes) == 0 &&
         system == ZIP_OPSYS_UNIX && ((attributes >> 16U) & type_bits) == link_type;
}

bool is_added_by_macos(const std::string& name) {
  const std::string parts = '/' + name;
  return parts.find("/__MACOSX/") != std::string::npos || parts.find("/._") != std::string::npos ||
         parts.ends_with("/.DS_Store");
}

}  // namespace

ZipReader::ZipReader(std::filesystem::path file)
    : file_(std::move(file)), zip_(open_to_read(file_), zip_discard) {
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip_.get(), 0));
  if (count > limits::zip_entries) {
    throw AssetError(file_, fmt::format("it holds {} files, and the limit for a zip is {}", count,
                                        limits::zip_entries));
  }
  for (zip_uint64_t index = 0; index < count; ++index) {
    zip_stat_t stated;
    // A name that is not UTF-8 is read as CP437, as the format lays down.
    if (zip_stat_index(zip_.get(), index, ZIP_FL_ENC_GUESS, &stated) != 0) {
      throw AssetError(file_, fmt::format("it is damaged ({})", zip_strerror(zip_.get())));
    }
    std::string name = stated.name;
    std::ranges::replace(name, '\\', '/');
    if (!name.empty() && !name.ends_with('/') && !is_added_by_macos(name)) {
      entries_.push_back({name, stated.size, index, is_symbolic_link(zip_.get(), index)});
    }
  }
}

const ZipEntry* ZipReader::find(std::string_view name) const {
  const auto found = std::ranges::find_if(entries_, [&](const ZipEntry& entry) {
    return config::equal_ignoring_case(entry.name, name);
  });
  return found == entries_.end() ? nullptr : &*found;
}

void ZipReader::read(const ZipEntry& entry,
                     const std::function<void(std::string_view)>& take) const {
  const auto refusal = [&](std::string_view why) {
    return AssetError(file_, fmt::format("\"{}\" in it cannot be unpacked ({}); make the zip "
                                         "again, with no password",
                                         entry.name, why));
  };
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(
      zip_fopen_index(zip_.get(), entry.index, 0), zip_fclose);
  if (!stream) {
    throw refusal(zip_strerror(zip_.get()));
  }
  std::string piece(std::min<std::uint64_t>(entry.bytes, 1U << 18U) + 1, '\0');
  for (std::uint64_t left = entry.bytes;;) {
    const zip_int64_t count = zip_fread(stream.get(), piece.data(), piece.size());
    if (count < 0) {
      throw refusal(zip_file_strerror(stream.get()));
    }
    if (static_cast<std::uint64_t>(count) > left || (count == 0 && left > 0)) {
      throw refusal("its size is not what the zip states");
    }
    if (count == 0) {
      return;
    }
    left -= count;
    take(std::string_view(piece).substr(0, count));
  }
}

bool has_zip_signature(const std::filesystem::path& file) {
  std::string start(2, ' ');
  if (std::error_code ignored; is_regular_file(file, ignored)) {
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  }
  return start == "PK";
}

}  // namespace vitrine::exhibits
