#include "shell/display/painter.hpp"

#include "shell/process/provisions.hpp"

namespace vitrine::shell {

Painter::~Painter() {
  try {
    if (const auto compiled = renderer_.compiled_pipelines();
        cache_ && compiled.size() > recalled_bytes_) {
      cache_->write(pipelines_key(), {compiled.begin(), compiled.end()});
    }
  } catch (const std::exception&) {
    return;  // the next run compiles them again
  }
}

exhibits::Digest Painter::pipelines_key() const {
  return exhibits::digest_of_bytes("pipelines of " + renderer_.gpu_name());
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
  return configured(settings, settings.on(config::Setting::r_keep_pace) ? pace_.coarsening() : 1);
}

render::vulkan::Renderer& Painter::configured(const config::Settings& settings, float coarsening) {
  if (!cache_) {
    cache_ = open_cache(settings);
    if (const std::optional<std::string> compiled = cache_->read(pipelines_key())) {
      recalled_bytes_ = compiled->size();
      renderer_.recall_pipelines(
          {reinterpret_cast<const std::uint8_t*>(compiled->data()), compiled->size()});
    }
  }
  cache_->set_limit(cache_limit(settings));
  allowed_error_ = static_cast<float>(settings[config::Setting::r_lod]) * coarsening;
  coarsened_ = coarsening > 1 && allowed_error_ > 0;
  renderer_.set_allowed_error(allowed_error_);
  renderer_.set_quality(settings.integer(config::Setting::r_quality));
  renderer_.set_vsync(settings.on(config::Setting::r_vsync));
  return renderer_;
}

}  // namespace vitrine::shell
