#include "exhibits/picture_decoder/picture_input.hpp"

#include <stdexcept>

#include <fmt/core.h>

namespace vitrine::exhibits::decoder {

vips::VSource PictureInput::source() const {
  return file.empty() ? vips::VSource::new_from_memory(bytes.data(), bytes.size())
                      : vips::VSource::new_from_file(file.c_str());
}

std::shared_ptr<GBytes> PictureInput::content() const {
  if (file.empty()) {
    return {g_bytes_new_static(bytes.data(), bytes.size()), g_bytes_unref};
  }
  GError* error = nullptr;
  const std::unique_ptr<GMappedFile, void (*)(GMappedFile*)> mapped(
      g_mapped_file_new(file.c_str(), 0, &error), g_mapped_file_unref);
  check(error);
  return {g_mapped_file_get_bytes(mapped.get()), g_bytes_unref};
}

void PictureInput::fail(const std::string& detail) const {
  constexpr std::size_t longest = 160;
  const std::string line = detail.substr(0, std::min(detail.find('\n'), longest));
  const std::unique_ptr<char, void (*)(void*)> text(g_utf8_make_valid(line.c_str(), -1), g_free);
  throw std::runtime_error(fmt::format(
      "the {} is damaged, cut short or of a kind that is not read ({}); export it again", format,
      text.get()));
}

void PictureInput::check(GError* error) const {
  if (const std::unique_ptr<GError, void (*)(GError*)> owned{error, g_error_free}) {
    fail(error->message);
  }
}

}  // namespace vitrine::exhibits::decoder
