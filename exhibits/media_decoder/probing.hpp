#pragma once

#include <filesystem>

#include <nlohmann/json_fwd.hpp>

namespace vitrine::media {

/// What a file holds and how long it really lasts, as `exhibits::probe_media` reads them.
nlohmann::json probe(const std::filesystem::path& file);

}  // namespace vitrine::media
