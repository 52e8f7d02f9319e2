#include "exhibits/media/media_requests.hpp"

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {

DecoderMessage ask_about(const std::filesystem::path& file, Decoder& decoder,
                         const nlohmann::json& request) {
  constexpr std::chrono::seconds patience(30);  // a seek in 4K may decode hundreds of frames
  return naming_failures(file, [&] {
    DecoderMessage reply = decoder.ask({request}, patience);
    while (reply.fields.contains("working")) {
      reply = decoder.next_reply(patience);
    }
    return reply;
  });
}

nlohmann::json frame_source(const MediaFile& film, glm::ivec2 size) {
  return {{"file", config::utf8(film.file)},
          {"stream", film.picture_stream},
          {"width", size.x},
          {"height", size.y}};
}

render::Image frame_in(DecoderMessage& reply, const MediaFile& film, glm::ivec2 size) {
  if (reply.bytes.size() != std::size_t{4} * size.x * size.y) {
    throw AssetError(film.file, "it is damaged: its decoder gave a frame of the wrong size");
  }
  return {size.x, size.y, render::PixelFormat::srgb8, std::move(reply.bytes)};
}

}  // namespace vitrine::exhibits
