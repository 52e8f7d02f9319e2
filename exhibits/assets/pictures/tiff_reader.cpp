#include "exhibits/assets/pictures/tiff_reader.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

namespace vitrine::exhibits {

TiffReader::TiffReader(std::uint64_t size, ReadAt read_at)
    : size_(size), read_at_(std::move(read_at)) {
  const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                             TIFFOpenOptionsFree);
  if (!options) {
    throw std::bad_alloc();
  }
  TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), limits::file_bytes);
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_error, this);
  // Its warnings are of tags that it does not know.
  TIFFOpenOptionsSetWarningHandlerExtR(
      options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
  tiff_.reset(TIFFClientOpenExt(
      "picture", "rm", this, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; }, seek,
      [](thandle_t) { return 0; },
      [](thandle_t self) -> toff_t { return static_cast<TiffReader*>(self)->size_; }, nullptr,
      nullptr, options.get()));
  if (!tiff_) {
    fail();
  }
  first_error_.clear();  // of tags that it can do without
}

void TiffReader::fail() const {
  throw BadContent("the TIFF is cut short, damaged or of a kind that is not read (" + first_error_ +
                   "); copy it again, or save it as PNG");
}

tmsize_t TiffReader::read(thandle_t self, void* out, tmsize_t count) {
  TiffReader& reader = *static_cast<TiffReader*>(self);
  const std::uint64_t start = std::min(reader.offset_, reader.size_);
  const std::uint64_t taken = std::min<std::uint64_t>(count, reader.size_ - start);
  reader.read_at_(start, {static_cast<char*>(out), taken});
  reader.offset_ += taken;
  return static_cast<tmsize_t>(taken);
}

toff_t TiffReader::seek(thandle_t self, toff_t offset, int from) {
  TiffReader& reader = *static_cast<TiffReader*>(self);
  reader.offset_ = offset + (from == SEEK_CUR   ? reader.offset_
                             : from == SEEK_END ? reader.size_
                                                : 0);
  return reader.offset_;
}

int TiffReader::keep_error(TIFF* /*tiff*/, void* self, const char* /*module*/, const char* format,
                           va_list arguments) {
  if (std::string& error = static_cast<TiffReader*>(self)->first_error_; error.empty()) {
    std::array<char, 256> text{};
    std::vsnprintf(text.data(), text.size(), format, arguments);
    error = text.data();
  }
  return 1;
}

}  // namespace vitrine::exhibits
