#include "exhibits/media_decoder/frame_finder.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

namespace vitrine::media {

FrameFinder::Found FrameFinder::at(double seconds) {
  if (must_seek(seconds)) {
    seek(seconds);
  }
  while (next_.frame && next_.seconds <= seconds) {
    present_ = std::exchange(next_, track_.next());
  }
  return {*present_.frame, present_.seconds,
          next_.frame ? next_.seconds : std::numeric_limits<double>::infinity()};
}

bool FrameFinder::must_seek(double seconds) const {
  constexpr double quickly_decoded = 0.5;
  constexpr double usual_key_interval = 5;
  if (!present_.frame || seconds < present_.seconds) {
    return true;
  }
  if (!next_.frame || seconds < next_.seconds + quickly_decoded) {
    return false;
  }
  // Some containers learn their key frames only as they are read.
  const Container& container = track_.container();
  AVStream& stream = track_.stream();
  const std::int64_t stamp = container.stamp_of(seconds, stream);
  if (av_index_search_timestamp(&stream, stamp, AVSEEK_FLAG_ANY) < 0 &&
      seconds > next_.seconds + usual_key_interval) {
    return true;
  }
  const AVIndexEntry* key =
      avformat_index_get_entry_from_timestamp(&stream, stamp, AVSEEK_FLAG_BACKWARD);
  return key != nullptr && container.seconds_of(key->timestamp, stream) > next_.seconds;
}

// An index is in the order of decoding, so the key frame that it gives may be shown too late.
void FrameFinder::seek(double seconds) {
  double earlier = 0;
  while (true) {
    const double target = std::max(seconds - earlier, 0.0);
    track_.seek(target);
    present_ = track_.next();
    if (present_.frame && (present_.seconds <= seconds || target == 0)) {
      break;
    }
    if (target == 0) {
      throw std::runtime_error("it is damaged: no frame of it can be decoded; export it again");
    }
    earlier = 4 * earlier + 0.5;
  }
  // The first frame stands in for the time before it.
  present_.seconds = present_.seconds > seconds ? 0 : present_.seconds;
  next_ = track_.next();
}

}  // namespace vitrine::media
