#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/glm.hpp>

#include "exhibits/decoding/decoder.hpp"
#include "render/texture.hpp"

// Films and recordings, which the program vitrine-media reads. Each function waits for it, and
// throws AssetError. Those that take a `cache`, which may be null, ask only once for each file.
namespace vitrine::exhibits {

class DiskCache;

inline constexpr const char* media_decoder = "vitrine-media";
inline constexpr double longest_media_seconds = 4 * 60 * 60;

/// A file, and those of its streams that suit one language. A stream that it lacks is -1.
struct MediaFile {
  std::filesystem::path file;
  double seconds = 0;
  double promised_seconds = 0;  // by its header; more if it has been cut short
  bool lacks_end = false;
  int picture_stream = -1;
  glm::ivec2 size{0};  // upright, in square pixels
  int sound_stream = -1;
  int sample_rate = 0;
  int subtitle_stream = -1;

  /// `size`, reduced if need be.
  glm::ivec2 size_within(int longest_side) const;
};

/// Without a `language`, the file's own choice of streams is taken.
MediaFile probe_media(Decoder& decoder, const std::filesystem::path& file,
                      std::string_view language = {}, DiskCache* cache = nullptr);

/// Throws if it is empty, cut short or too long.
void require_whole(const MediaFile& media);

/// The frame at `seconds`, or else an early one that is neither dark nor blank.
render::Image poster_of(const MediaFile& film, std::optional<double> seconds, DiskCache* cache);

/// How loud each of so many equal parts of a recording is, from 0 to 1. Throws if it breaks off.
std::vector<float> loudness_of(const MediaFile& recording, std::size_t parts, DiskCache* cache);

/// As WebVTT.
std::string embedded_subtitles(const MediaFile& media, DiskCache* cache);

/// Decodes all of a short film, or parts of a long one, and throws if it meets a fault.
void check_film(const MediaFile& film);

/// Writes a copy that browsers play, with none of the original's metadata, to `output`. Returns the
/// extension that the copy must be given, such as ".mp4". It may take as long as the film lasts.
std::string write_web_copy(const MediaFile& media, const std::filesystem::path& output);

/// As in "3:07" or "1:02:45".
std::string clock_time(double seconds);

}  // namespace vitrine::exhibits
