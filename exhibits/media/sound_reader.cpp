#include "exhibits/media/sound_reader.hpp"

#include <algorithm>

#include "config/platform/paths.hpp"
#include "exhibits/media/media_requests.hpp"

namespace vitrine::exhibits {

std::vector<std::int16_t> SoundReader::read(std::size_t count) {
  nlohmann::json request{
      {"request", "samples"},
      {"count", count},
      {"source",
       {{"file", config::utf8(source_.file)},
        {"stream", source_.stream},
        {"rate", source_.rate},
        {"channels", source_.channels},
        {"duration", source_.duration ? nlohmann::json(*source_.duration) : nlohmann::json()}}}};
  if (const std::optional<double> from = std::exchange(from_, std::nullopt)) {
    request["from"] = *from;
  }
  const DecoderMessage reply = ask_about(source_.file, *decoder_, request);
  std::vector<std::int16_t> samples(reply.bytes.size() / sizeof(std::int16_t));
  std::copy_n(reply.bytes.begin(), samples.size() * sizeof(std::int16_t),
              reinterpret_cast<std::uint8_t*>(samples.data()));
  return samples;
}

}  // namespace vitrine::exhibits
