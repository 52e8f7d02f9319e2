#include "exhibits/assets/models/texture_batch.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/assets/pictures/picture_file.hpp"

namespace vitrine::exhibits {

void TextureBatch::request(render::TextureMap& map, const std::string& name,
                           render::PixelFormat format, std::function<Bytes()> read,
                           render::OriginalPicture place) {
  const auto [entry, is_new] = job_numbers_.try_emplace({name, format}, jobs_.size());
  if (is_new) {
    jobs_.push_back({name, format, std::move(read), std::move(place)});
  }
  jobs_[entry->second].maps.push_back(&map);
}

void TextureBatch::start() {
  // Each may hold a whole picture at its full size.
  constexpr std::size_t most_decoders = 5;
  while (decoders_.size() < std::min(most_decoders, jobs_.size())) {
    decoders_.emplace_back(job_system_, JobPriority::normal, [this] { work(); });
  }
}

void TextureBatch::work() {
  for (std::size_t number = next_job_++; number < jobs_.size(); number = next_job_++) {
    Job& job = jobs_[number];
    try {
      job.texture = naming_failures(job.name, [&] {
        check_limit(bytes_taken_ >> 20, limits::model_texture_bytes >> 20, "MiB of textures");
        LoadedPicture picture = decode_texture(job.read(), job.name, job.format, max_side_);
        for (const std::string& warning : picture.warnings) {
          job.warnings.push_back("its texture " + warning);
        }
        bytes_taken_ += picture.image.pixels.size() / 3 * 4;
        render::Texture texture{render::mipmaps_of(std::move(picture.image))};
        if (const int side = std::max(picture.full_size.x, picture.full_size.y);
            side > render::portable_texture_side) {
          texture.original = {job.place.file, job.place.number, side};
        }
        return std::make_shared<const render::Texture>(std::move(texture));
      });
    } catch (const AssetError& error) {
      job.warnings = {fmt::format("its texture {} is left out: {}", job.name, error.cause())};
    }
  }
}

std::vector<std::string> TextureBatch::finish() {
  work();
  for (AsyncJob<void>& decoder : decoders_) {
    decoder.get();
  }
  std::vector<std::string> warnings;
  for (const Job& job : jobs_) {
    for (render::TextureMap* map : job.maps) {
      map->texture = job.texture;
    }
    warnings.insert(warnings.end(), job.warnings.begin(), job.warnings.end());
  }
  return warnings;
}

}  // namespace vitrine::exhibits
