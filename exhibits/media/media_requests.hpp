#pragma once

#include "exhibits/media/media_file.hpp"

namespace vitrine::exhibits {

/// Waits through the decoder's signs of progress for its answer. Throws AssetError about `file`.
DecoderMessage ask_about(const std::filesystem::path& file, Decoder& decoder,
                         const nlohmann::json& request);

/// What a request for a frame names its film by.
nlohmann::json frame_source(const MediaFile& film, glm::ivec2 size);

/// Takes the pixels of a reply.
render::Image frame_in(DecoderMessage& reply, const MediaFile& film, glm::ivec2 size);

}  // namespace vitrine::exhibits
