#include "shell/display/painter.hpp"

#include "shell/process/provisions.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {
namespace {

exhibits::Digest pipelines_key(const render::vulkan::Renderer& renderer) {
  return exhibits::digest_of_bytes("pipelines of " + renderer.driver_identity());
}

}  // namespace

Painter::~Painter() {
  keep_pipelines();
}

render::vulkan::Renderer& Painter::renderer() {
  return renderer_ ? *renderer_ : renderer_.emplace(source_);
}

void Painter::recall_pipelines(const config::Settings& settings) {
  const exhibits::Digest key = pipelines_key(renderer());
  cache_ = open_cache(settings);
  const std::string compiled = cache_->read(key).value_or("");
  recalled_bytes_ = compiled.size();
  renderer().recall_pipelines(
      {reinterpret_cast<const std::uint8_t*>(compiled.data()), compiled.size()});
}

void Painter::keep_pipelines() noexcept {
  if (!renderer_ || !cache_) {
    return;
  }
  try {
    if (const auto compiled = renderer_->compiled_pipelines(); compiled.size() > recalled_bytes_) {
      cache_->write(pipelines_key(*renderer_), {compiled.begin(), compiled.end()});
    }
  } catch (const std::exception&) {
    return;  // the next run compiles them again
  }
}

void Painter::aim(render::DrawList& list, std::span<const render::View> views, int height,
                  const config::Settings& settings) {
  list.seen_from.assign(views.begin(), views.end());
  list.speck = std::min(static_cast<float>(settings[config::Setting::r_lod]), 1.0F) /
               render::pixels_per_radian(views.front(), height);
}

render::vulkan::Renderer& Painter::for_still(const config::Settings& settings) {
  return configured(settings, 1);
}

render::vulkan::Renderer& Painter::for_motion(const config::Settings& settings) {
  return configured(settings, coarsening(settings));
}

float Painter::coarsening(const config::Settings& settings) const {
  return settings.on(config::Setting::r_keep_pace) ? pace_.coarsening() : 1;
}

float Painter::choose_scale(const config::Settings& settings, glm::ivec2 size, bool moving) {
  const auto wanted = static_cast<float>(settings[config::Setting::r_least_scale]);
  least_scale_ = moving && settings.on(config::Setting::r_keep_pace)
                     ? render::least_scale_for(size, wanted)
                     : 1;
  scale_ = std::max(pace_.scale(), least_scale_);
  return scale_;
}

void Painter::note_frame(double seconds, double period) {
  if (least_scale_ < 1) {
    pace_.note_scaled_frame({seconds, period, renderer().latest().gpu_ms / 1000}, least_scale_);
  } else {
    pace_.note_frame(seconds, period);
  }
}

render::vulkan::Renderer& Painter::configured(const config::Settings& settings, float coarsening) {
  // A headset's GPU is its runtime's choice.
  if (const int gpu = settings.integer(config::Setting::r_gpu);
      gpu != source_.gpu && !source_.choose_gpu) {
    keep_pipelines();
    cache_.reset();
    renderer_.reset();
    source_.gpu = gpu;
  }
  render::vulkan::Renderer& made = renderer();
  if (!cache_) {
    recall_pipelines(settings);
  }
  for (const std::string& warning : made.take_warnings()) {
    tell("vitrine: " + warning);
  }
  cache_->set_limit(cache_limit(settings));
  allowed_error_ = static_cast<float>(settings[config::Setting::r_lod]) * coarsening;
  coarsened_ = coarsening > 1 && allowed_error_ > 0;
  made.set_allowed_error(allowed_error_);
  made.set_quality(settings.integer(config::Setting::r_quality));
  made.set_vsync(settings.on(config::Setting::r_vsync));
  return made;
}

}  // namespace vitrine::shell
