#pragma once

#include "exhibits/publish/publishing.hpp"
#include "exhibits/venue/venue.hpp"

namespace vitrine::exhibits {

/// As in shell/web/src/manifest.ts, which describes the format.
inline constexpr int site_format_version = 2;

/// Adds every scene to the site, and then the manifest, whose address it gives. It calls `report`
/// with the number of exhibits that are done.
std::string add_manifest(const Publishing& publishing, Venue& venue, const Typesetter& typesetter,
                         const std::function<void(std::size_t)>& report);

/// Never empty.
std::string site_title(const Exhibition& exhibition);

}  // namespace vitrine::exhibits
