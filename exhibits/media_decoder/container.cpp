#include "exhibits/media_decoder/container.hpp"

#include <cmath>
#include <stdexcept>
#include <vector>

#include <fmt/core.h>

extern "C" {
#include <libavutil/avstring.h>
}

namespace vitrine::media {
namespace {

constexpr const char* plain_containers = "mov,matroska,ogg,mp3,aac,flac,wav,w64,aiff,caf,au";

int open_nothing(AVFormatContext* /*format*/, AVIOContext** /*reader*/, const char* /*url*/,
                 int /*flags*/, AVDictionary** /*options*/) {
  return AVERROR(EPERM);
}

void refuse_if_oversized(const AVCodecParameters& coding) {
  if (std::int64_t{coding.width} * coding.height > most_frame_pixels) {
    throw std::runtime_error(fmt::format(
        "its frames are {} x {} pixels, and the limit is {} megapixels; export it smaller",
        coding.width, coding.height, most_frame_pixels / 1'000'000));
  }
}

}  // namespace

Container::Container(const std::filesystem::path& file) {
  if (std::error_code ignored;
      !is_regular_file(file, ignored) || !file_.open(file, std::ios::in | std::ios::binary)) {
    throw std::runtime_error("it cannot be opened; check that it is there, and may be read");
  }
  size_ = file_.pubseekoff(0, std::ios::end);
  file_.pubseekpos(0);
  if (size_ <= 0) {
    throw std::runtime_error("it is empty; copy it again");
  }
  constexpr int buffer_bytes = 1 << 16;
  reader_.reset(
      allocated(avio_alloc_context(static_cast<std::uint8_t*>(allocated(av_malloc(buffer_bytes))),
                                   buffer_bytes, 0, this, read_bytes, nullptr, seek_bytes)));
  AVFormatContext* format = allocated(avformat_alloc_context());
  format->pb = reader_.get();
  format->io_open = open_nothing;
  format->format_whitelist = allocated(av_strdup(plain_containers));
  format->protocol_whitelist = allocated(av_strdup("none"));
  if (avformat_open_input(&format, "", nullptr, nullptr) < 0) {  // which has freed it
    throw std::runtime_error(
        "it is damaged, or is no film or recording; export it again as MP4, WebM, M4A or MP3");
  }
  format_.reset(format);
  find_streams();
}

void Container::find_streams() {
  struct Options {
    std::vector<AVDictionary*> each;
    ~Options() {
      for (AVDictionary*& options : each) {
        av_dict_free(&options);
      }
    }
  } options{std::vector<AVDictionary*>(streams().size())};
  for (const AVStream* stream : streams()) {
    if ((stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0) {
      refuse_if_oversized(*stream->codecpar);
    }
    av_dict_set_int(&options.each[stream->index], "max_pixels", most_frame_pixels, 0);
  }
  format_->fps_probe_size = 0;  // every frame is shown at its own time
  if (avformat_find_stream_info(format_.get(), options.each.data()) < 0) {
    throw std::runtime_error("it is damaged; copy or export it again");
  }
  if (format_->start_time != AV_NOPTS_VALUE) {
    start_ = static_cast<double>(format_->start_time) / AV_TIME_BASE;
  }
}

AVStream& Container::stream(int index) const {
  if (index < 0 || index >= std::ssize(streams())) {
    throw std::runtime_error("it was changed while it was being read");
  }
  return *streams()[index];
}

bool Container::is(const char* name) const {
  return av_match_name(name, format_->iformat->name) != 0;
}

std::string Container::bytes_at(std::int64_t offset, std::size_t count) {
  const std::streampos before = file_.pubseekoff(0, std::ios::cur);
  std::string bytes(count, '\0');
  file_.pubseekpos(offset);
  bytes.resize(file_.sgetn(bytes.data(), std::ssize(bytes)));
  file_.pubseekpos(before);
  return bytes;
}

double Container::seconds_of(std::int64_t stamp, const AVStream& stream) const {
  return static_cast<double>(stamp) * av_q2d(stream.time_base) - start_;
}

std::int64_t Container::stamp_of(double seconds, const AVStream& stream) const {
  return std::llround((seconds + start_) / av_q2d(stream.time_base));
}

void Container::keep_only(const AVStream& kept) const {
  for (AVStream* stream : streams()) {
    stream->discard = stream == &kept ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
  }
}

bool Container::read(AVPacket& packet) const {
  do {
    av_packet_unref(&packet);
    if (av_read_frame(format_.get(), &packet) < 0) {
      return false;
    }
  } while (streams()[packet.stream_index]->discard == AVDISCARD_ALL);
  return true;
}

void Container::seek(double seconds, const AVStream& stream) const {
  const std::int64_t stamp = stamp_of(seconds, stream);
  if (av_seek_frame(format_.get(), stream.index, stamp, AVSEEK_FLAG_BACKWARD) < 0) {
    av_seek_frame(format_.get(), stream.index, stamp_of(0, stream), 0);
  }
}

void Container::free_reader(AVIOContext** reader) {
  av_free((*reader)->buffer);
  avio_context_free(reader);
}

int Container::read_bytes(void* self, std::uint8_t* bytes, int count) {
  try {
    const std::streamsize read =
        static_cast<Container*>(self)->file_.sgetn(reinterpret_cast<char*>(bytes), count);
    return read > 0 ? static_cast<int>(read) : AVERROR_EOF;
  } catch (const std::ios::failure&) {
    return AVERROR(EIO);
  }
}

std::int64_t Container::seek_bytes(void* self, std::int64_t offset, int whence) {
  Container& container = *static_cast<Container*>(self);
  if (whence == AVSEEK_SIZE) {
    return container.size_;
  }
  // FFmpeg makes its own offsets absolute.
  return (whence & ~AVSEEK_FORCE) == SEEK_SET ? std::int64_t{container.file_.pubseekpos(offset)}
                                              : -1;
}

}  // namespace vitrine::media
