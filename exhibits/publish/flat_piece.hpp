#pragma once

#include "exhibits/publish/publishing.hpp"
#include "exhibits/scene/publication.hpp"

namespace vitrine::exhibits {

/// The finest grade of a flat piece. Tiles hold the rest.
inline constexpr int finest_flat_grade = 2048;

/// Adds the tiles of a picture or of a document's pages to the site. Gives the keys "surface", and
/// "tiles" or "pages", of its entry. `world` is where its node is. Any thread may call it.
nlohmann::json flat_entry(const Publishing& publishing, const Publication::Flat& flat,
                          const glm::mat4& world);

}  // namespace vitrine::exhibits
