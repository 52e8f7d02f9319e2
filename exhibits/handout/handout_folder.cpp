#include "exhibits/handout/handout_folder.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "config/atomic_write.hpp"
#include "config/platform/paths.hpp"
#include "config/text_file.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/pictures/jpeg_writer.hpp"
#include "exhibits/cache/disk_cache.hpp"
#include "exhibits/handout/page.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t hash_digits = 16;

std::string still_address(std::string_view hash) {
  return fmt::format("{}/{}.jpg", stills_folder, hash);
}

std::set<std::string> stills_in(std::string_view html) {
  const std::string start = fmt::format("src=\"{}/", stills_folder);
  std::set<std::string> addresses;
  for (std::size_t at = html.find(start); at != std::string_view::npos;
       at = html.find(start, at + 1)) {
    const std::string_view hash = html.substr(at + start.size(), hash_digits);
    if (hash.find_first_not_of("0123456789abcdef") == std::string_view::npos) {
      addresses.insert(still_address(hash));
    }
  }
  return addresses;
}

void write_or_throw(const std::filesystem::path& file, std::string_view bytes) {
  if (const std::error_code error = config::write_atomically(file, bytes)) {
    throw std::runtime_error(fmt::format(
        "{}: cannot be written ({}); name a folder that you can write in, on a disk with room",
        config::utf8(file), error.message()));
  }
}

}  // namespace

HandoutFolder::HandoutFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::error_code ignored;
  if (exists(folder_, ignored) && !is_directory(folder_, ignored)) {
    throw std::runtime_error(fmt::format(
        "{}: this is a file; name a folder to write the handout in", config::utf8(folder_)));
  }
  if (!exists(page(), ignored)) {
    return;
  }
  constexpr std::size_t largest_page = std::size_t{1} << 28U;
  config::Diagnostics unheard;
  const std::string html = config::read_text_file(page(), unheard, {}, largest_page).value_or("");
  if (html.find(page_signature) == std::string::npos) {
    throw std::runtime_error(
        fmt::format("{}: this is not a handout, and is left as it is; name another folder, or move "
                    "it away first",
                    config::utf8(page())));
  }
  ours_ = shown_ = stills_in(html);
}

HandoutFolder::~HandoutFolder() {
  for (const std::string& address : ours_) {
    if (std::error_code ignored; !shown_.contains(address)) {
      remove(folder_ / address, ignored);
    }
  }
}

std::vector<std::filesystem::path> HandoutFolder::files() const {
  std::vector files{page()};
  for (const std::string& address : shown_) {
    files.push_back(folder_ / address);
  }
  return files;
}

// Named by its content, so that it replaces no picture of the old page, nor one in a browser's
// cache.
std::string HandoutFolder::add_still(const render::Image& image) {
  const std::string bytes = encode_jpeg(image);
  std::string address =
      still_address(fmt::format("{:0{}x}", digest_of_bytes(bytes)[0], hash_digits));
  write_or_throw(folder_ / address, bytes);
  ours_.insert(address);
  return address;
}

void HandoutFolder::write_page(std::string_view html) {
  write_or_throw(page(), html);
  shown_ = stills_in(html);
}

}  // namespace vitrine::exhibits
