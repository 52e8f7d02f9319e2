#include "exhibits/assets/models/texture_batch.hpp"

#include <algorithm>
#include <thread>

#include <fmt/core.h>

#include "exhibits/assets/pictures/picture_file.hpp"

namespace vitrine::exhibits {

void TextureBatch::request(render::TextureMap& map, const std::string& name,
                           render::PixelFormat format, std::function<Bytes()> read) {
  const auto [entry, is_new] = job_numbers_.try_emplace({name, format}, jobs_.size());
  if (is_new) {
    jobs_.push_back({name, format, std::move(read)});
  }
  jobs_[entry->second].maps.push_back(&map);
}

void TextureBatch::start() {
  // Each may hold a whole picture at its full size.
  const std::size_t threads = std::clamp(std::thread::hardware_concurrency(), 3U, 6U);
  while (workers_.size() < std::min(threads, jobs_.size())) {
    workers_.push_back(std::async(std::launch::async, [this] { work(); }));
  }
}

void TextureBatch::work() {
  for (std::size_t number = next_job_++; number < jobs_.size(); number = next_job_++) {
    Job& job = jobs_[number];
    try {
      job.texture = naming_failures(job.name, [&] {
        check_limit(bytes_taken_ >> 20, limits::model_texture_bytes >> 20, "MiB of textures");
        render::Image image = decode_texture(job.read(), job.name, job.format, max_side_).image;
        bytes_taken_ += image.pixels.size() / 3 * 4;
        return render::share(std::move(image));
      });
    } catch (const AssetError& error) {
      job.failure = fmt::format("its texture {} is left out: {}", job.name, error.cause());
    }
  }
}

std::vector<std::string> TextureBatch::finish() {
  for (std::future<void>& worker : workers_) {
    worker.get();
  }
  std::vector<std::string> failures;
  for (const Job& job : jobs_) {
    for (render::TextureMap* map : job.maps) {
      map->texture = job.texture;
    }
    if (!job.texture) {
      failures.push_back(job.failure);
    }
  }
  return failures;
}

}  // namespace vitrine::exhibits
