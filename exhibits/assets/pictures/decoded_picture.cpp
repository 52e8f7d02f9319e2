#include "exhibits/assets/pictures/decoded_picture.hpp"

#include <algorithm>
#include <optional>

#include "config/platform/interrupts.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/decoding/decoder.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::chrono::seconds usual_patience(20);

// A process for each picture would cost more than most pictures do.
std::optional<Decoder>& thread_decoder() {
  thread_local std::optional<Decoder> decoder;
  if (!decoder) {
    decoder.emplace("vitrine-pictures");
  }
  return decoder;
}

DecoderMessage request_for(const EncodedPicture& picture, const char* task, nlohmann::json fields) {
  fields["task"] = task;
  fields["format"] = name_of(picture.format);
  fields["file"] = config::utf8(picture.file);
  fields["page"] = picture.page;
  return {std::move(fields), {picture.bytes.begin(), picture.bytes.end()}};
}

glm::dvec2 size_in(const DecoderMessage& reply) {
  const nlohmann::json& size = reply.fields.at("size");
  return {size.at(0).get<double>(), size.at(1).get<double>()};
}

void give_rows(ByteView rows, int width, const RowSink& sink) {
  if (config::interrupted()) {
    throw DecoderError("reading it was interrupted");
  }
  const std::size_t row_bytes = std::size_t{4} * width;
  for (std::size_t at = 0; at + row_bytes <= rows.size(); at += row_bytes) {
    sink(rows.subspan(at, row_bytes));
  }
}

std::vector<std::string> draw_rows(const EncodedPicture& picture, glm::ivec2 size,
                                   const RowSink& sink) {
  constexpr int band_pixels = 1 << 24;
  const int rows = band_pixels / size.x;
  LoadedPicture band;
  for (int top = 0; top < size.y; top += rows) {
    band = draw_region(picture, size, {0, top}, {size.x, std::min(rows, size.y - top)});
    give_rows(band.image.pixels, size.x, sink);
  }
  return band.warnings;
}

}  // namespace

PictureFacts decoded_facts(const EncodedPicture& picture) {
  const DecoderMessage reply =
      thread_decoder()->ask(request_for(picture, "facts", {}), usual_patience);
  const bool is_drawing =
      picture.format == PictureFormat::svg || picture.format == PictureFormat::pdf;
  const glm::dvec2 size = size_in(reply);
  return {.size = glm::clamp(glm::round(size), is_drawing ? 1.0 : 0.0, 1e9),
          .pages = reply.fields.at("pages"),
          .is_drawing = is_drawing,
          .aspect = size.x / size.y};
}

std::vector<std::string> decode_rows(const EncodedPicture& picture, const PictureFacts& facts,
                                     glm::ivec2 size, render::PixelFormat format,
                                     const RowSink& sink) {
  if (facts.is_drawing) {
    return draw_rows(picture, size, sink);
  }
  // Some pictures are decoded whole before their first row comes.
  constexpr std::int64_t slowest_pixels_per_second = 1'000'000;
  const auto patience =
      usual_patience +
      std::chrono::seconds(std::int64_t{facts.size.x} * facts.size.y / slowest_pixels_per_second);
  std::optional<Decoder>& decoder = thread_decoder();
  const glm::ivec2 sent = size_in(decoder->ask(
      request_for(picture, "rows",
                  {{"size", {size.x, size.y}}, {"uses_profile", !picture.file.empty()}}),
      patience));
  try {
    if (glm::any(glm::lessThan(sent, size))) {
      throw DecoderError("it is damaged: it has fewer pixels than its header says");
    }
    RowShrinker shrinker(sent, size, format, sink);
    for (;;) {
      const DecoderMessage reply = decoder->next_reply(patience);
      if (reply.bytes.empty()) {
        return reply.fields.at("warnings");
      }
      give_rows(reply.bytes, sent.x, [&](ByteView row) { shrinker.add(row); });
    }
  } catch (...) {
    decoder.reset();  // it may have more to send
    throw;
  }
}

LoadedPicture draw_region(const EncodedPicture& picture, glm::ivec2 size, glm::ivec2 corner,
                          glm::ivec2 extent) {
  DecoderMessage reply = thread_decoder()->ask(request_for(picture, "draw",
                                                           {{"size", {size.x, size.y}},
                                                            {"corner", {corner.x, corner.y}},
                                                            {"extent", {extent.x, extent.y}}}),
                                               usual_patience);
  if (reply.bytes.size() != std::size_t{4} * extent.x * extent.y) {
    throw DecoderError("its decoder gave the wrong number of pixels");
  }
  return {.image = {extent.x, extent.y, render::PixelFormat::srgb8, std::move(reply.bytes)},
          .warnings = reply.fields.at("warnings")};
}

}  // namespace vitrine::exhibits
