#pragma once

#include <filesystem>
#include <fstream>
#include <span>
#include <string>

#include "exhibits/media_decoder/ffmpeg.hpp"

namespace vitrine::media {

/// Of one frame, as in 8192 x 4320. Decoders refuse more before they take the memory.
inline constexpr std::int64_t most_frame_pixels = 36'000'000;

/// An open film or recording. FFmpeg is given its bytes and no name, may use only the demuxers of
/// plain containers, and can open nothing, so a playlist or a reference leads nowhere. Times are in
/// seconds from the start of its earliest stream.
class Container {
 public:
  /// Throws std::runtime_error, as all in this program do.
  explicit Container(const std::filesystem::path& file);
  Container(const Container&) = delete;
  Container& operator=(const Container&) = delete;

  AVFormatContext& format() const { return *format_; }
  std::span<AVStream* const> streams() const { return {format_->streams, format_->nb_streams}; }
  AVStream& stream(int index) const;
  /// By one of the names of its demuxer, such as "mov".
  bool is(const char* name) const;

  std::int64_t size() const { return size_; }
  /// Fewer at the end of the file.
  std::string bytes_at(std::int64_t offset, std::size_t count);

  double seconds_of(std::int64_t stamp, const AVStream& stream) const;
  std::int64_t stamp_of(double seconds, const AVStream& stream) const;

  /// Has `read` skip all other streams.
  void keep_only(const AVStream& kept) const;
  /// False at the end, or where it cannot go on.
  bool read(AVPacket& packet) const;
  /// To a key frame that is no later, or else to the first.
  void seek(double seconds, const AVStream& stream) const;

 private:
  static void free_reader(AVIOContext** reader);
  static int read_bytes(void* self, std::uint8_t* bytes, int count);
  static std::int64_t seek_bytes(void* self, std::int64_t offset, int whence);
  void find_streams();

  std::filebuf file_;
  std::int64_t size_ = 0;
  std::unique_ptr<AVIOContext, FreedBy<free_reader>> reader_;
  std::unique_ptr<AVFormatContext, FreedBy<avformat_close_input>> format_;
  double start_ = 0;
};

}  // namespace vitrine::media
