#pragma once

#include <filesystem>
#include <functional>

#include "shell/network/shelf.hpp"

namespace vitrine::shell {

/// The files of a published site, with gzipped copies kept in `gzip_folder`. Copies that are there
/// are used again, and others' are removed. `carry_on` throws to give up.
network::ShelfItems site_items(const std::filesystem::path& site,
                               const std::filesystem::path& gzip_folder,
                               const std::function<void()>& carry_on);

}  // namespace vitrine::shell
