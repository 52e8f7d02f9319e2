#pragma once

#include <memory>

#include "config/settings.hpp"
#include "config/user_folders.hpp"
#include "exhibits/cache/disk_cache.hpp"
#include "exhibits/streaming/lod_settings.hpp"

// What the settings grant to the pieces, on the disk and in memory.
namespace vitrine::shell {

inline std::size_t bytes_granted(const config::Settings& settings, config::Setting megabytes) {
  return std::size_t{1'000'000} * settings.integer(megabytes);
}

inline std::size_t cache_limit(const config::Settings& settings) {
  return bytes_granted(settings, config::Setting::r_cache_size);
}

inline std::shared_ptr<exhibits::DiskCache> open_cache(const config::Settings& settings) {
  return std::make_shared<exhibits::DiskCache>(config::cache_folder(), cache_limit(settings));
}

inline exhibits::LodSettings demand_of(const config::Settings& settings, float pixels_per_radian,
                                       bool compresses_textures = false) {
  return {pixels_per_radian, static_cast<float>(settings[config::Setting::r_lod]),
          bytes_granted(settings, config::Setting::r_memory_budget),
          compresses_textures ? exhibits::Packing::blocks : exhibits::Packing::lossless};
}

}  // namespace vitrine::shell
