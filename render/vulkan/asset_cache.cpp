#include "render/vulkan/asset_cache.hpp"

#include <cstring>

#include "render/vulkan/barrier.hpp"

namespace vitrine::render::vulkan {
namespace {

template <typename Element>
std::span<const std::byte> bytes_of(const std::vector<Element>& elements) {
  return std::as_bytes(std::span(elements));
}

vk::DeviceSize padded(std::size_t bytes) {
  return (bytes + 15) / 16 * 16;
}

vk::Format format_of(PixelFormat format) {
  if (format == PixelFormat::single8) {
    return vk::Format::eR8Unorm;
  }
  return format == PixelFormat::srgb8 ? vk::Format::eR8G8B8A8Srgb : vk::Format::eR8G8B8A8Unorm;
}

vk::Extent3D extent_of(const Image& image) {
  return {static_cast<std::uint32_t>(image.width), static_cast<std::uint32_t>(image.height), 1};
}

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
  return features;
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
                        glm::transpose(material.shadow_from_mesh.value_or(glm::mat4(1))))};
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
    : device_(device),
      allocator_(allocator),
      descriptors_(descriptors),
      white_(share(Image{1, 1, PixelFormat::linear8, {255, 255, 255, 255}})) {}

template <typename Copy, typename Original>
const Copy& AssetCache::copy_of(const std::shared_ptr<const Original>& original,
                                Copies<Copy>& copies, Frame& frame) {
  auto entry = copies.find(original.get());
  if (entry == copies.end()) {
    const auto copy = std::make_shared<Copy>(upload(*original, frame));
    entry = copies.emplace(original.get(), Entry<Copy>{original, copy}).first;
  }
  return *entry->second.copy;
}

const GpuMesh& AssetCache::mesh(const std::shared_ptr<const Mesh>& original, Frame& frame) {
  return copy_of(original, meshes_, frame);
}

const GpuMaterial& AssetCache::material(const std::shared_ptr<const Material>& original,
                                        Frame& frame) {
  return copy_of(original, materials_, frame);
}

vk::ImageView AssetCache::texture(const std::shared_ptr<const Texture>& original, Frame& frame) {
  return *copy_of(original ? original : white_, textures_, frame).view;
}

void AssetCache::retire_unused(Frame& frame) {
  const auto retire = [&frame](const auto& entry) {
    const bool unused = entry.second.original.expired();
    if (unused) {
      frame.retired.push_back(entry.second.copy);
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

const Buffer& AssetCache::staging_buffer(vk::DeviceSize size, Frame& frame) {
  const auto buffer = std::make_shared<Buffer>(
      allocator_.buffer(size, vk::BufferUsageFlagBits::eTransferSrc, MemoryUse::upload));
  frame.retired.push_back(buffer);
  return *buffer;
}

GpuMesh AssetCache::upload(const Mesh& mesh, Frame& frame) {
  const std::array<std::span<const std::byte>, vertex_streams> streams{
      bytes_of(mesh.positions), bytes_of(mesh.normals),    bytes_of(mesh.tangents),
      bytes_of(mesh.uvs),       bytes_of(mesh.second_uvs), bytes_of(mesh.colors)};
  const std::span<const std::byte> indices = bytes_of(mesh.indices);
  vk::DeviceSize size = indices.size();
  for (const auto& stream : streams) {
    size += padded(stream.size());
  }
  using enum vk::BufferUsageFlagBits;
  GpuMesh copy{
      allocator_.buffer(size, eVertexBuffer | eIndexBuffer | eTransferDst, MemoryUse::gpu_only)};
  const Buffer& staging = staging_buffer(size, frame);
  for (std::uint32_t index = 0; index < vertex_streams; ++index) {
    if (const auto& stream = streams.at(index); !stream.empty()) {
      std::memcpy(staging.allocation.mapped() + copy.index_offset, stream.data(), stream.size());
      copy.stream_offsets.at(index) = copy.index_offset;
      copy.index_offset += padded(stream.size());
      copy.features |= (1U << index) >> 1U;
    }
  }
  std::memcpy(staging.allocation.mapped() + copy.index_offset, indices.data(), indices.size());
  frame.commands.copyBuffer(*staging.handle, *copy.buffer.handle, vk::BufferCopy{.size = size});
  return copy;
}

GpuTexture AssetCache::upload(const Texture& texture, Frame& frame) {
  std::span<const Image> levels = texture.levels;
  const auto longest = static_cast<int>(device_.properties.limits.maxImageDimension2D);
  while (levels.size() > 1 && std::max(levels[0].width, levels[0].height) > longest) {
    levels = levels.subspan(1);
  }
  std::vector<vk::BufferImageCopy> regions;
  vk::DeviceSize size = 0;
  for (const Image& level : levels) {
    const auto number = static_cast<std::uint32_t>(regions.size());
    regions.push_back({.bufferOffset = size,
                       .imageSubresource = {vk::ImageAspectFlagBits::eColor, number, 0, 1},
                       .imageExtent = extent_of(level)});
    size += padded(level.pixels.size());
  }
  const Buffer& staging = staging_buffer(size, frame);
  for (std::size_t level = 0; level < levels.size(); ++level) {
    std::memcpy(staging.allocation.mapped() + regions[level].bufferOffset,
                levels[level].pixels.data(), levels[level].pixels.size());
  }

  const vk::Format format = format_of(levels[0].format);
  GpuImage image = allocator_.image(
      {.imageType = vk::ImageType::e2D,
       .format = format,
       .extent = extent_of(levels[0]),
       .mipLevels = static_cast<std::uint32_t>(levels.size()),
       .arrayLayers = 1,
       .usage = vk::ImageUsageFlagBits::eSampled | vk::ImageUsageFlagBits::eTransferDst});
  change_use(frame.commands, *image.handle, image_use::none, image_use::copy_target);
  frame.commands.copyBufferToImage(*staging.handle, *image.handle, image_use::copy_target.layout,
                                   regions);
  change_use(frame.commands, *image.handle, image_use::copy_target, image_use::sampled);

  // A single channel fills all four, so that a shadow can use it as alpha.
  using enum vk::ComponentSwizzle;
  const bool single = levels[0].format == PixelFormat::single8;
  vk::raii::ImageView view{
      device_.logical,
      {.image = *image.handle,
       .viewType = vk::ImageViewType::e2D,
       .format = format,
       .components = single ? vk::ComponentMapping{eR, eR, eR, eR} : vk::ComponentMapping{},
       .subresourceRange = whole_image()}};
  return {std::move(image), std::move(view)};
}

GpuMaterial AssetCache::upload(const Material& material, Frame& frame) {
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
      if (map.texture->levels.size() > 1 && material.shading != Shading::text) {
        choice.between_levels = filtering_.between_levels;
        choice.anisotropy = filtering_.anisotropy;
      }
    }
    textures.at(index) = descriptors_.sampled(texture(map.texture, frame), choice);
  }
  descriptors_.fill(*copy.descriptors.handle, *copy.uniforms.handle, textures);
  return copy;
}

}  // namespace vitrine::render::vulkan
