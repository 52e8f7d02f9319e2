#include "render/vulkan/asset_cache.hpp"

#include <cstring>

#include "render/color.hpp"

namespace vitrine::render::vulkan {
namespace {

std::uint32_t features_of(const Material& material) {
  std::uint32_t features = 0;
  const auto note = [&](bool present, std::uint32_t bit) { features |= present ? bit : 0; };
  for (std::uint32_t index = 0; index < material_maps.size(); ++index) {
    const TextureMap& map = material.*material_maps.at(index);
    note(map.texture != nullptr, feature::has_base_color_map << index);
    note(map.texture && (map.second_uvs || map.uv_transform != glm::mat3x2(1)),
         feature::has_uv_choices);
  }
  note(material.back_color.has_value(), feature::has_back_color);
  note(material.coordinate_lines > 0, feature::has_coordinate_lines);
  note(material.sheen > 0, feature::has_sheen);
  note(material.alpha_mode == AlphaMode::mask, feature::is_masked);
  note(material.alpha_mode == AlphaMode::blend, feature::uses_alpha);
  note(material.decal, feature::is_decal);
  note(material.in_floor, feature::is_in_floor);
  note(material.shadow_from_mesh.has_value(), feature::has_self_shadow);
  note(material.shading == Shading::text, feature::is_text);
  note(material.cut.has_value(), feature::is_cut);
  note(material.raked, feature::is_raked);
  note(material.foremost, feature::is_foremost);
  return features;
}

glm::vec2 accent_shares_of(const Material& material) {
  const auto is = [&](std::uint32_t key) {
    return material.base_color == srgb(key, material.base_color.a);
  };
  return {is(accent_rgb) ? 1 : 0, is(accent_on_light_rgb) ? 1 : 0};
}

MaterialData data_of(const Material& material) {
  MaterialData data{.base_color = material.base_color,
                    .emissive = material.emissive,
                    .alpha_cutoff = material.alpha_cutoff,
                    .back_color = material.back_color.value_or(glm::vec3(0)),
                    .transmission = material.transmission,
                    .metallic = material.metallic,
                    .roughness = material.roughness,
                    .normal_scale = material.normal_scale,
                    .occlusion_strength = material.occlusion_strength,
                    .coordinate_lines = material.coordinate_lines,
                    .sheen = material.sheen,
                    .shadow_from_mesh = glm::mat3x4(
                        glm::transpose(material.shadow_from_mesh.value_or(glm::mat4(1)))),
                    .accent_shares = accent_shares_of(material),
                    .cut = material.cut.value_or(glm::vec4(0))};
  for (std::size_t index = 0; index < material_maps.size(); ++index) {
    const TextureMap& map = material.*material_maps.at(index);
    const glm::mat2x3 rows = glm::transpose(map.uv_transform);
    data.uv_rows.at(2 * index) = {rows[0], map.second_uvs ? 1 : 0};
    data.uv_rows.at(2 * index + 1) = {rows[1], 0};
  }
  return data;
}

}  // namespace

AssetCache::AssetCache(const Device& device, Allocator& allocator, Descriptors& descriptors)
    : allocator_(allocator),
      uploader_(device, allocator),
      descriptors_(descriptors),
      white_(share(Image{1, 1, PixelFormat::linear8, {255, 255, 255, 255}})) {}

void AssetCache::begin_frame(Frame& frame, std::size_t allowed_upload_bytes) {
  constexpr int frames_between_sweeps = 30;
  frame_ = &frame;
  uploader_.begin_frame(frame, allowed_upload_bytes);
  if (--frames_to_sweep_ <= 0) {
    frames_to_sweep_ = frames_between_sweeps;
    retire_unused();
  }
}

template <typename Copy, typename Original, typename Make>
AssetCache::Entry<Copy>& AssetCache::entry_of(const std::shared_ptr<const Original>& original,
                                              Copies<Copy>& copies, const Make& make) {
  // An entry holds on to its original's control block, so no other original has the same one.
  const auto known = copies.find(original.get());
  if (known != copies.end()) {
    const std::weak_ptr<const void>& owner = known->second.original;
    if (!owner.owner_before(original) && !original.owner_before(owner)) {
      return known->second;
    }
    frame_->retired.push_back(known->second.copy);
  }
  frames_to_sweep_ = 0;  // what is new has often replaced something
  const auto copy = std::make_shared<Copy>(make());
  return copies[original.get()] = {original, copy};
}

void AssetCache::expect(const Mesh* mesh, const Material* material) const {
  if (const auto known = meshes_.find(mesh); known != meshes_.end()) {
    __builtin_prefetch(&known->second.copy->whole);
  }
  if (const auto known = materials_.find(material); known != materials_.end()) {
    __builtin_prefetch(&known->second.copy->whole);
  }
  __builtin_prefetch(mesh);
  __builtin_prefetch(&material->relief_map);
}

const GpuMesh* AssetCache::mesh(const std::shared_ptr<const Mesh>& original) {
  GpuMesh& copy =
      *entry_of(original, meshes_, [&] { return uploader_.make_room_for(*original); }).copy;
  if (!copy.whole) {
    uploader_.advance(*original, copy);
  }
  return copy.whole ? &copy : nullptr;
}

const GpuMaterial& AssetCache::material(const std::shared_ptr<const Material>& original) {
  Entry<GpuMaterial>& entry =
      entry_of(original, materials_, [&] { return make_material(*original); });
  if (!entry.copy->whole) {
    frame_->retired.push_back(entry.copy);
    entry.copy = std::make_shared<GpuMaterial>(make_material(*original));
  } else if (entry.copy->shows_film) {
    texture(original->base_color_map.texture);
  }
  return *entry.copy;
}

const GpuTexture& AssetCache::texture(const std::shared_ptr<const Texture>& original) {
  const std::shared_ptr<const Texture>& shown = original ? original : white_;
  GpuTexture& copy =
      *entry_of(shown, textures_, [&] { return uploader_.make_room_for(*shown); }).copy;
  if (copy.first_complete > 0) {
    uploader_.advance(*shown, copy);
  } else if (copy.revision != shown->revision) {
    uploader_.replace_pixels(*shown, copy);
  }
  return copy;
}

void AssetCache::retire_unused() {
  const auto retire = [this](const auto& entry) {
    const bool unused = entry.second.original.expired();
    if (unused) {
      frame_->retired.push_back(entry.second.copy);
    }
    return unused;
  };
  std::erase_if(materials_, retire);
  std::erase_if(textures_, retire);
  std::erase_if(meshes_, retire);
}

void AssetCache::set_filtering(const Filtering& filtering) {
  filtering_ = filtering;
  materials_.clear();
}

MemoryStats AssetCache::stats() const {
  MemoryStats stats;
  for (const auto& [address, entry] : meshes_) {
    if (!entry.original.expired()) {
      ++stats.meshes;
      stats.gpu_bytes += entry.copy->buffer.allocation.size();
    }
  }
  for (const auto& [address, entry] : textures_) {
    if (!entry.original.expired()) {
      ++stats.textures;
      stats.gpu_bytes += entry.copy->image.allocation.size();
    }
  }
  return stats;
}

GpuMaterial AssetCache::make_material(const Material& material) {
  GpuMaterial copy{allocator_.buffer(sizeof(MaterialData), vk::BufferUsageFlagBits::eUniformBuffer,
                                     MemoryUse::upload),
                   descriptors_.material_set(), features_of(material)};
  const MaterialData data = data_of(material);
  std::memcpy(copy.uniforms.allocation.mapped(), &data, sizeof data);

  std::array<vk::DescriptorImageInfo, material_maps.size()> textures;
  for (std::size_t index = 0; index < textures.size(); ++index) {
    const TextureMap& map = material.*material_maps.at(index);
    SamplerChoice choice;
    if (map.texture) {
      choice = {map.wrap_u, map.wrap_v, map.nearest};
      const bool is_film = map.texture->revision > 0;
      copy.shows_film = copy.shows_film || is_film;
      if ((map.texture->levels.size() > 1 || is_film) && material.shading != Shading::text) {
        choice.between_levels = filtering_.between_levels;
        choice.anisotropy = filtering_.anisotropy;
      }
    }
    const GpuTexture& sent = texture(map.texture);
    copy.whole = copy.whole && sent.first_complete == 0;
    textures.at(index) = descriptors_.sampled(**sent.view, choice);
  }
  descriptors_.fill(*copy.descriptors.handle, *copy.uniforms.handle, textures);
  return copy;
}

}  // namespace vitrine::render::vulkan
