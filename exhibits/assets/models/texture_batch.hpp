#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <string>

#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/base/async_job.hpp"
#include "render/material.hpp"

namespace vitrine::exhibits {

/// Decodes a model's pictures in parallel, each once, while its meshes are being read.
class TextureBatch {
 public:
  explicit TextureBatch(int max_side, JobSystem& jobs = inline_jobs())
      : max_side_(max_side), job_system_(jobs) {}

  /// `map` must stay where it is until `finish`. `read` is called on another thread, and may throw.
  /// Pictures of one name are taken to be the same. `place` says where to find it again.
  void request(render::TextureMap& map, const std::string& name, render::PixelFormat format,
               std::function<Bytes()> read, render::OriginalPicture place = {});

  /// Call it once, after the last request.
  void start();

  /// Waits, and fills the maps in. Returns a sentence for each picture that is damaged or left out.
  std::vector<std::string> finish();

 private:
  struct Job {
    std::string name;
    render::PixelFormat format;
    std::function<Bytes()> read;
    render::OriginalPicture place;
    std::vector<render::TextureMap*> maps;
    std::shared_ptr<const render::Texture> texture;
    std::vector<std::string> warnings;
  };

  void work();

  int max_side_;
  JobSystem& job_system_;
  std::vector<Job> jobs_;
  std::map<std::pair<std::string, render::PixelFormat>, std::size_t> job_numbers_;
  std::atomic<std::size_t> next_job_ = 0;
  std::atomic<std::size_t> bytes_taken_ = 0;
  std::vector<AsyncJob<void>> decoders_;  // last, so that they end before the rest goes
};

}  // namespace vitrine::exhibits
