#include "shell/audio/sound_decoder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <mpg123.h>
#include <sndfile.h>

#include "config/platform/paths.hpp"

namespace vitrine::shell::audio {
namespace {

using SndfileHandle = std::unique_ptr<SNDFILE, decltype(&sf_close)>;
using Mpg123Handle = std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)>;

class SndfileDecoder final : public SoundDecoder {
 public:
  SndfileDecoder(SndfileHandle file, const SF_INFO& info, std::uintmax_t bytes)
      : file_(std::move(file)), info_(info), bytes_(bytes) {}

  Length length() const override {
    if (info_.frames == SF_COUNT_MAX) {
      return {info_.samplerate, -1};
    }
    // libsndfile takes a WAV for as long as it is, whatever its header says. A recorder that
    // could not go back to the header leaves a size near the largest there.
    constexpr unsigned unknown_size = 0x7FFF0000;
    SF_CHUNK_INFO data{.id = "data", .id_size = 4};
    const SF_CHUNK_ITERATOR* chunk = sf_get_chunk_iterator(file_.get(), &data);
    const bool is_stated = chunk != nullptr && sf_get_chunk_size(chunk, &data) == SF_ERR_NO_ERROR &&
                           data.datalen < unknown_size;
    const double share = is_stated ? data.datalen / static_cast<double>(bytes_) : 0;
    return {info_.samplerate, info_.frames,
            std::llround(share * static_cast<double>(info_.frames))};
  }

  std::vector<std::int16_t> read(std::size_t count) override {
    const auto channels = static_cast<std::size_t>(info_.channels);
    std::vector<float> interleaved(count * channels);
    const sf_count_t frames =
        sf_readf_float(file_.get(), interleaved.data(), static_cast<sf_count_t>(count));
    std::vector<std::int16_t> mono(std::max<sf_count_t>(frames, 0));
    const float* frame = interleaved.data();
    for (std::int16_t& sample : mono) {
      const float mean = std::reduce(frame, frame + channels) / static_cast<float>(channels);
      sample =
          static_cast<std::int16_t>(std::isnan(mean) ? 0 : std::clamp(mean, -1.F, 1.F) * 32767);
      frame += channels;
    }
    return mono;
  }

 private:
  SndfileHandle file_;
  SF_INFO info_;
  std::uintmax_t bytes_;
};

// libsndfile stops an MP3 at the length that it expects. Without a Xing header that is a guess from
// the first frame's bit rate, and with one it is that of the first of several joined recordings.
class Mp3Decoder final : public SoundDecoder {
 public:
  Mp3Decoder(Mpg123Handle file, const Length& length) : file_(std::move(file)), length_(length) {}

  Length length() const override { return length_; }

  std::vector<std::int16_t> read(std::size_t count) override {
    std::vector<std::int16_t> mono(count);
    std::size_t filled = 0;
    for (int status = MPG123_NEW_FORMAT; status == MPG123_NEW_FORMAT && filled < count;) {
      std::size_t bytes = 0;
      status = mpg123_read(file_.get(), &mono[filled], (count - filled) * sizeof mono[0], &bytes);
      filled += bytes / sizeof mono[0];
    }
    mono.resize(filled);
    return mono;
  }

 private:
  Mpg123Handle file_;
  Length length_;
};

std::unique_ptr<SoundDecoder> open_mp3(const std::filesystem::path& path, int sample_rate) {
  Mpg123Handle file(mpg123_new(nullptr, nullptr), mpg123_delete);
  if (!file) {
    return nullptr;
  }
  mpg123_param(file.get(), MPG123_ADD_FLAGS, MPG123_QUIET, 0);
  mpg123_format_none(file.get());
  mpg123_format(file.get(), sample_rate, MPG123_MONO, MPG123_ENC_SIGNED_16);
  if (mpg123_open(file.get(), config::utf8(path).c_str()) != MPG123_OK) {
    return nullptr;
  }
  const std::int64_t expected = mpg123_length(file.get());
  long header_delay = -1;  // only a header gives one
  mpg123_getstate(file.get(), MPG123_ENC_DELAY, &header_delay, nullptr);
  if (mpg123_scan(file.get()) != MPG123_OK) {
    return nullptr;
  }
  const SoundDecoder::Length length{sample_rate, mpg123_length(file.get()),
                                    header_delay < 0 ? 0 : expected};
  return std::make_unique<Mp3Decoder>(std::move(file), length);
}

}  // namespace

std::unique_ptr<SoundDecoder> open_sound_decoder(const std::filesystem::path& path) {
  SF_INFO info{};
  SndfileHandle file(sf_open(config::utf8(path).c_str(), SFM_READ, &info), sf_close);
  if (!file) {
    return nullptr;
  }
  if ((info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG) {
    return open_mp3(path, info.samplerate);
  }
  std::error_code ignored;
  return std::make_unique<SndfileDecoder>(std::move(file), info, file_size(path, ignored));
}

}  // namespace vitrine::shell::audio
