#pragma once

#include <cstdint>
#include <utility>

#include "exhibits/media/media_file.hpp"

namespace vitrine::exhibits {

/// Decodes one stream of sound in a process of its own, which ends with this.
class SoundReader {
 public:
  struct Source {
    std::filesystem::path file;
    int stream = 0;
    int rate = 0;  // to which it is converted
    int channels = 1;
    /// A film's, which silence then fills out.
    std::optional<double> duration;
  };

  /// `decoder` may be one that has probed the file.
  SoundReader(Source source, std::unique_ptr<Decoder> decoder)
      : source_(std::move(source)), decoder_(std::move(decoder)) {}

  const Source& source() const { return source_; }
  void seek(double seconds) { from_ = seconds; }
  /// `count` samples for each channel, interleaved, or fewer at the end. Throws AssetError.
  std::vector<std::int16_t> read(std::size_t count);

 private:
  Source source_;
  std::unique_ptr<Decoder> decoder_;
  std::optional<double> from_;
};

}  // namespace vitrine::exhibits
