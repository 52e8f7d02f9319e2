#pragma once

#include <optional>

#include "exhibits/publish/site.hpp"
#include "shell/process/options.hpp"

namespace vitrine::shell {

/// Reads the exhibition of `options` in each of its languages, and publishes it. It adds the
/// viewer, the cache, the camera and the cap on pixels to `site`. Gives nothing after an error in
/// the files, which `site.tell` is told unless the site is hosted. Throws as `publish_site` does.
std::optional<exhibits::SiteFolder::Tally> make_site(const Options& options,
                                                     const std::vector<exhibits::Kind>& extra_kinds,
                                                     exhibits::SiteOptions site);

}  // namespace vitrine::shell
