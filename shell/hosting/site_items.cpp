#include "shell/hosting/site_items.hpp"

#include <set>

#include <zlib.h>

#include "config/atomic_write.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/publish/site_folder.hpp"
#include "shell/network/link.hpp"
#include "shell/network/reply.hpp"

namespace vitrine::shell {
namespace {

namespace fs = std::filesystem;

/// Empty if that would save less than a tenth.
std::string gzipped(exhibits::Bytes plain) {
  constexpr int with_gzip_header = MAX_WBITS + 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, with_gzip_header, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> ending(&stream, deflateEnd);
  std::string packed(plain.size() - plain.size() / 10, '\0');
  stream.next_in = plain.data();
  stream.avail_in = static_cast<uInt>(plain.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  const bool fits = deflate(&stream, Z_FINISH) == Z_STREAM_END;
  packed.resize(fits ? stream.total_out : 0);
  return packed;
}

/// Without room for the copy, the plain file serves.
network::Content gzipped_copy(const fs::path& file, const fs::path& copy) {
  if (!exists(copy) && config::write_atomically(copy, gzipped(exhibits::read_bytes(file)))) {
    return {};
  }
  return {.file = copy, .file_bytes = file_size(copy)};
}

}  // namespace

network::ShelfItems site_items(const fs::path& site, const fs::path& gzip_folder,
                               const std::function<void()>& carry_on) {
  constexpr std::uintmax_t least_to_compress = 1000;
  network::ShelfItems items;
  std::set<fs::path> copies;
  for (const auto& entry : fs::recursive_directory_iterator(site / exhibits::site_files_folder)) {
    if (!entry.is_regular_file() || entry.path().filename() == exhibits::site_ledger_name) {
      continue;
    }
    carry_on();
    const std::string name = config::generic_utf8(entry.path().lexically_relative(site));
    network::ShelfItem& item = items[name];
    item.plain = {.file = entry.path(), .file_bytes = file_size(entry.path())};
    if (network::is_compressible(name) && item.plain.size() >= least_to_compress) {
      item.gzipped = gzipped_copy(entry.path(), gzip_folder / exhibits::content_name(name));
      copies.insert(item.gzipped.file);
    }
  }
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(gzip_folder, ignored)) {
    if (!copies.contains(entry.path())) {
      remove(entry.path(), ignored);
    }
  }
  // The next site takes this file's place, so it is kept in memory.
  const std::string page(exhibits::as_text(exhibits::read_bytes(site / network::page_name)));
  items[std::string(network::page_name)] = {.plain = {page}, .tag = exhibits::content_name(page)};
  return items;
}

}  // namespace vitrine::shell
