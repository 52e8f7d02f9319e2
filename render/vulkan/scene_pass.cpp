#include "render/vulkan/scene_pass.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <functional>
#include <utility>

#include "render/color.hpp"
#include "render/contrast.hpp"
#include "render/vulkan/image_copies.hpp"

namespace vitrine::render::vulkan {
namespace {

FrameData frame_data(const Environment& environment, std::uint32_t accent,
                     std::span<const View> views, const RenderTarget& target) {
  const View& first = views.front();
  const std::array<glm::vec4, 2> forms = accent_forms(accent);
  FrameData data{.clip_from_world = {clip_from_world(first), clip_from_world(views.back())},
                 .eye = {first.world_from_eye[3], views.back().world_from_eye[3]},
                 .key_light = {environment.key_light, 0},
                 .accent = forms[0],
                 .panorama_half_size = environment.panorama.half_size,
                 .panorama_height = environment.panorama.height,
                 .pixels_per_radian = pixels_per_radian(first, target.area().y),
                 .target_size = target.size(),
                 .brightest_baked_light = brightest_baked_light,
                 .brightest_reflection = brightest_reflection,
                 .accent_on_light = forms[1],
                 .accent_keys = {srgb(accent_rgb), srgb(accent_on_light_rgb)}};
  std::ranges::transform(environment.ambient.diffuse, data.diffuse.begin(),
                         [](const glm::vec3& coefficient) { return glm::vec4(coefficient, 0); });
  return data;
}

}  // namespace

ScenePass::ScenePass(const Device& device, Allocator& allocator, Descriptors& descriptors,
                     AssetCache& assets)
    : descriptors_(descriptors),
      assets_(assets),
      pipelines_(device, descriptors.pipeline_layout()),
      starter_(device),
      black_(share(
          Material{.shading = Shading::unlit, .base_color = {0, 0, 0, 1}, .double_sided = true})),
      calls_(allocator, assets) {}

FrameStats ScenePass::record(const DrawList& list, std::span<const View> views,
                             const Destination& destination, Frame& frame) {
  const auto start = std::chrono::steady_clock::now();
  const Environment& environment = list.environment ? *list.environment : no_environment_;
  assets_.begin_frame(frame, destination.allowed_upload_bytes);
  const float pixel = 1 / pixels_per_radian(views.front(), destination.target.size().y);
  order_draws(list.world, views, ordered_,
              {allowed_error_ * pixel, std::min(allowed_error_, 1.0F) * pixel});
  calls_.clear(ordered_.size());
  std::span<const Part> backdrop = environment.backdrop;
  if (destination.target.shades_hidden_pixels()) {
    backdrop = add_background_first(backdrop);
  }
  add_hidden_areas(destination, views);
  add_world(backdrop);
  add_veil(list, destination, views);
  const std::size_t world_calls = calls_.size();
  if (views.size() == 1) {
    for (const Draw& draw : list.overlay) {
      add(draw, feature::is_overlay | feature::is_blended | feature::uses_alpha, DepthUse::none);
    }
  }
  write_frame_data(environment, list.accent, views, destination.target, frame);

  calls_.write_instances(frame);
  const auto prepared = std::chrono::steady_clock::now();

  // Whatever was uploaded above is about to be drawn.
  frame.commands.pipelineBarrier(
      vk::PipelineStageFlagBits::eTransfer, vk::PipelineStageFlagBits::eVertexInput, {},
      vk::MemoryBarrier{.srcAccessMask = vk::AccessFlagBits::eTransferWrite,
                        .dstAccessMask = vk::AccessFlagBits::eVertexAttributeRead |
                                         vk::AccessFlagBits::eIndexRead},
      {}, {});
  // Rather than blink while its own pipelines are compiled, the overlay is stretched with the rest.
  const std::optional<Enlargement>& large = destination.enlargement;
  const bool overlay_apart = large && calls_.has_pipelines(world_calls, pipelines_, large->target);
  const std::size_t first_apart = overlay_apart ? world_calls : calls_.size();
  FrameStats stats = record_pass({.end = first_apart}, destination, environment.background, frame);
  if (large) {
    stretch(frame.commands, {destination.color, destination.target.area()},
            {large->color, large->target.size()});
    stats.draws +=
        record_pass({.first = first_apart}, {large->target, large->color}, {}, frame).draws;
  }
  using Milliseconds = std::chrono::duration<double, std::milli>;
  stats.cpu_ms = Milliseconds(prepared - start).count();
  stats.driver_ms = Milliseconds(std::chrono::steady_clock::now() - prepared).count();
  return stats;
}

FrameStats ScenePass::record_pass(CallRange calls, const Destination& destination,
                                  const glm::vec3& background, Frame& frame) {
  starter_.reset(frame.commands);
  destination.target.begin(frame.commands, destination.color, destination.depth, background);
  const FrameStats stats =
      calls_.issue(pipelines_, descriptors_.pipeline_layout(), destination.target, frame,
                   destination.wait_for_pipelines, calls, &starter_);
  frame.commands.endRenderPass();
  return stats;
}

void ScenePass::add(const Draw& draw, std::uint32_t features, DepthUse depth) {
  calls_.add({.draw = &draw, .level = {&draw.part.mesh}}, features, depth);
}

// Drawn first and nearest, so that nothing is shaded where the lenses show nothing.
void ScenePass::add_hidden_areas(const Destination& destination, std::span<const View> views) {
  for (std::size_t eye = 0; eye < destination.hidden_areas.size(); ++eye) {
    if (const auto& area = destination.hidden_areas[eye]) {
      const View& view = views[eye];
      const glm::vec2 scale{2 / (view.right - view.left), -2 / (view.up - view.down)};
      const glm::vec2 middle = glm::vec2(view.right + view.left, view.up + view.down) / 2.0F;
      const glm::mat4 to_screen{
          {scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {0, 0, 1, 0}, {-middle * scale, eye, 1}};
      add({{area, black_, to_screen}}, feature::is_hidden_area, DepthUse::test_and_write);
    }
  }
}

// Where hiding saves nothing, the sky needs no depth test, and the room's few large triangles keep
// the rasteriser busy while the pieces' vertices are shaded. Returns the rest of the backdrop.
std::span<const Part> ScenePass::add_background_first(std::span<const Part> backdrop) {
  const auto baked = std::ranges::equal_range(ordered_, DrawStage::baked, {}, &OrderedDraw::stage);
  std::ranges::reverse(baked);
  std::rotate(ordered_.begin(), baked.begin(), baked.end());
  while (!backdrop.empty() && backdrop.front().material->alpha_mode != AlphaMode::blend) {
    add({backdrop.front()}, feature::is_distant, DepthUse::none);
    backdrop = backdrop.subspan(1);
  }
  return backdrop;
}

void ScenePass::add_world(std::span<const Part> backdrop) {
  for (const OrderedDraw& each : ordered_) {
    assets_.expect(each.level.mesh->get(), each.draw->part.material.get());
  }
  auto next = ordered_.begin();
  for (; next != ordered_.end() && !next->blends(); ++next) {
    calls_.add(*next, 0, DepthUse::test_and_write);
  }
  // After all that is opaque, the backdrop is shaded only where it shows.
  for (const Part& part : backdrop) {
    const bool blends = part.material->alpha_mode == AlphaMode::blend;
    add({part}, feature::is_distant | (blends ? feature::is_blended : 0), DepthUse::test);
  }
  while (next != ordered_.end()) {
    if (next->is_layered()) {
      const auto end =
          std::find_if_not(next, ordered_.end(), std::mem_fn(&OrderedDraw::is_layered));
      add_layers({next, end});
      next = end;
    } else {
      calls_.add(*next++, feature::is_blended, DepthUse::test);
    }
  }
}

// Every sheet is drawn faintly, and then the nearest at each pixel is brought up to its full alpha.
void ScenePass::add_layers(std::span<const OrderedDraw> sheets) {
  constexpr float faint = 0.6F;
  for (OrderedDraw sheet : sheets) {
    sheet.opacity *= faint;
    calls_.add(sheet, feature::is_blended, DepthUse::test);
  }
  for (const OrderedDraw& sheet : sheets) {
    calls_.add(sheet, feature::is_blended, DepthUse::write_alone);
  }
  for (OrderedDraw sheet : sheets) {
    const Material& material = *sheet.draw->part.material;
    const float alpha = sheet.opacity * sheet.draw->tint.a *
                        (material.alpha_mode == AlphaMode::blend ? material.base_color.a : 1);
    sheet.opacity *= (1 - faint) / (1 - faint * alpha);
    calls_.add(sheet, feature::is_blended, DepthUse::test);
  }
}

void ScenePass::add_veil(const DrawList& list, const Destination& destination,
                         std::span<const View> views) {
  const auto add_shells = [&](const DrawList& asking, float opacity) {
    veil_.draws(asking, views.front(), shells_);
    for (Draw& shell : shells_) {
      shell.tint.a *= opacity;
      add(shell, feature::is_distant | feature::is_blended | feature::uses_alpha, DepthUse::none);
    }
  };
  add_shells(list, 1);
  // A wearer's first move must not go without, so a headset's first frame asks for it, unseen.
  const TargetFormat& format = destination.target.format();
  if (destination.wait_for_pipelines && format.views == 2 &&
      std::exchange(veil_ordered_for_, format) != format) {
    add_shells({.vignette = 1, .fade = 1}, 0);
  }
}

void ScenePass::write_frame_data(const Environment& environment, std::uint32_t accent,
                                 std::span<const View> views, const RenderTarget& target,
                                 Frame& frame) {
  const FrameData data = frame_data(environment, accent, views, target);
  std::memcpy(frame.uniforms.allocation.mapped(), &data, sizeof data);
  const std::array textures{
      descriptors_.sampled(**assets_.texture(environment.ambient.reflections).view, {}),
      descriptors_.sampled(**assets_.texture(environment.panorama.picture).view,
                           {.wrap_u = Wrap::repeat})};
  descriptors_.fill(*frame.descriptors.handle, *frame.uniforms.handle, textures);
}

}  // namespace vitrine::render::vulkan
