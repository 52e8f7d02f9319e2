#include "exhibits/media_decoder/ffmpeg.hpp"

#include <array>
#include <stdexcept>

#include <fmt/core.h>

namespace vitrine::media {

void require(int result, const char* what) {
  if (result < 0) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> words{};
    av_strerror(result, words.data(), words.size());
    throw std::runtime_error(fmt::format("{}: {}", what, words.data()));
  }
}

}  // namespace vitrine::media
