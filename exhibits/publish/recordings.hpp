#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/exhibition/narration_spec.hpp"
#include "exhibits/media/media_file.hpp"
#include "exhibits/publish/publishing.hpp"

namespace vitrine::exhibits {

/// Adds a copy that browsers play to the site. Gives the keys of the manifest's Media, or after a
/// warning none. `subtitles` may be WebVTT, SubRip, prose or empty.
nlohmann::json recording_entry(const Publishing& publishing, const MediaFile& media,
                               std::string_view subtitles);
nlohmann::json recording_entry(const Publishing& publishing, const NarrationSpec& narration);

}  // namespace vitrine::exhibits
