#pragma once

#include <functional>
#include <optional>

#include "exhibits/publish/publishing.hpp"
#include "exhibits/venue/venue.hpp"

namespace vitrine::exhibits {

/// Draws a picture of that size, or nothing where there is no GPU.
using StillCamera = std::function<std::optional<render::Image>(
    const render::DrawList&, const render::View&, const glm::ivec2& size)>;

/// Adds the handout to the site, and gives its address. A still that is there is not drawn again.
std::string add_text_version(const Publishing& publishing, Venue& venue, const StillCamera& camera);

}  // namespace vitrine::exhibits
