#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/publish/publishing.hpp"

// The parts of a manifest that are read or heard. See shell/web/src/manifest.ts.
namespace vitrine::exhibits {

/// Its title is a heading of level 2.
std::string caption_html(const Caption& caption, bool is_wall_text = false);

/// Adds "narration" to an entry, if there is one.
void add_narration(const Publishing& publishing, const NarrationSpec& narration,
                   nlohmann::json& entry);

nlohmann::json tour_entry(const Publishing& publishing, const Tour& tour);

/// Only those that are translated.
nlohmann::json prompts_entry(const Prompts& prompts);

}  // namespace vitrine::exhibits
