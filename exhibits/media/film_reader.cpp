#include "exhibits/media/film_reader.hpp"

#include "exhibits/media/media_requests.hpp"

namespace vitrine::exhibits {

FilmFrame FilmReader::frame_at(double seconds) {
  const glm::ivec2 size = film_.size_within(longest_side);
  DecoderMessage reply = ask_about(
      film_.file, decoder_,
      {{"request", "frame"}, {"source", frame_source(film_, size)}, {"seconds", seconds}});
  return {frame_in(reply, film_, size), reply.fields.value("from", 0.0),
          reply.fields.value("to", 0.0)};
}

}  // namespace vitrine::exhibits
