#pragma once

#include <glm/glm.hpp>

#include "exhibits/media_decoder/container.hpp"

namespace vitrine::media {

/// The packets of one stream of a copy, timed from the start of the original.
class PacketSource {
 public:
  PacketSource() = default;
  PacketSource(const PacketSource&) = delete;
  PacketSource& operator=(const PacketSource&) = delete;
  virtual ~PacketSource() = default;

  /// Sets how the stream is coded, and the time base of its packets. It sets no metadata.
  virtual void describe(AVStream& copy) const = 0;
  /// False after the last.
  virtual bool next(AVPacket& packet) = 0;
};

/// As they are.
std::unique_ptr<PacketSource> copied_packets(const std::filesystem::path& file, int stream);
/// As the program shows it, in H.264. Both sides of `size` must be even.
std::unique_ptr<PacketSource> h264_packets(const std::filesystem::path& file, int stream,
                                           glm::ivec2 size);
std::unique_ptr<PacketSource> aac_packets(const std::filesystem::path& file, int stream,
                                          int channels, double duration);

}  // namespace vitrine::media
