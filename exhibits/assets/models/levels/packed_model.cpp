#include "exhibits/assets/models/levels/packed_model.hpp"

#include <algorithm>
#include <map>

#include "exhibits/assets/pictures/texture_packing.hpp"
#include "render/texture_blocks.hpp"

namespace vitrine::exhibits {
namespace {

using render::Coding;
using TextureCodings = std::map<const render::Texture*, Coding>;

Coding coding_for(const render::Material& material, const render::TextureMap& map) {
  if (map.nearest || !is_worth_compressing(map.texture->levels.front())) {
    return Coding::plain;
  }
  if (&map == &material.normal_map) {
    return Coding::bc5;
  }
  const bool uses_alpha =
      &map == &material.base_color_map && material.alpha_mode != render::AlphaMode::opaque;
  return uses_alpha ? Coding::bc3 : Coding::bc1;
}

Coding coding_for_both(Coding one, Coding other) {
  const auto has_color = [](Coding coding) {
    return coding == Coding::bc1 || coding == Coding::bc3;
  };
  if (one == other) {
    return one;
  }
  return has_color(one) && has_color(other) ? Coding::bc3 : Coding::plain;
}

// A relief map has none: its three channels are unrelated, and highlights would show the blocks.
TextureCodings codings_of(const GradedModel& model) {
  TextureCodings codings;
  for (const render::Part& part : model.parts) {
    for (const auto member : model_maps) {
      if (const render::TextureMap& map = (*part.material).*member; map.texture) {
        const Coding own = coding_for(*part.material, map);
        Coding& shared = codings.try_emplace(map.texture.get(), own).first->second;
        shared = coding_for_both(shared, own);
      }
    }
  }
  return codings;
}

// With mipmaps, and compressed if it can be, when its original is read for that grade.
std::size_t sharp_bytes_of(const render::Texture& texture, Coding coding, int resolution) {
  const render::Image& top = texture.levels.front();
  const int held = std::max(top.width, top.height);
  const double growth = std::max(1.0 * std::min(texture.original.side, resolution) / held, 1.0);
  const auto bytes = static_cast<double>(render::coded_bytes(top.width, top.height, coding));
  return static_cast<std::size_t>(bytes * growth * growth * 4 / 3);
}

TextureCosts costs_of(const GradedModel& model, const TextureCodings& codings, Grade grade) {
  TextureCosts costs;
  costs.sharp_bytes.fill(grade.whole_meshes ? 0 : memory_of(model.parts).meshes);
  for (const auto& [texture, coding] : codings) {
    costs.saved_bytes += coding == Coding::plain ? 0 : bytes_saved_by(coding, *texture);
    // What is too small to compress at this grade will not be at those.
    const bool grows = texture->original.side > 0;
    const Coding sharp = grows && coding == Coding::plain ? Coding::bc1 : coding;
    costs.sharp_bytes[0] += sharp_bytes_of(*texture, sharp, Grade::sharpest / 2);
    costs.sharp_bytes[1] += sharp_bytes_of(*texture, sharp, Grade::sharpest);
    costs.longest_side = std::max(costs.longest_side, texture->original.side);
  }
  if (costs.longest_side > 0) {
    for (const auto& [texture, texels] : texels_across(model)) {
      if (texture->original.side > 0) {
        costs.texels_per_pixel = std::max(costs.texels_per_pixel, static_cast<float>(texels));
      }
    }
  }
  return costs;
}

template <typename Value>
render::SharedBytes packed_stream(const std::vector<Value>& stream) {
  const auto* start = reinterpret_cast<const std::uint8_t*>(stream.data());
  return render::SharedBytes(std::vector(start, start + stream.size() * sizeof(Value)));
}

std::shared_ptr<const render::Mesh> packed_mesh(const std::shared_ptr<const render::Mesh>& mesh) {
  constexpr std::size_t fewest_worth_packing = 1'000;
  if (!mesh || mesh->packed || mesh->positions.size() < fewest_worth_packing) {
    return mesh;
  }
  return std::make_shared<const render::Mesh>(render::Mesh{
      .topology = mesh->topology,
      .positions = mesh->positions,
      .indices = mesh->indices,
      .bounds = mesh->bounds,
      .coarser = packed_mesh(mesh->coarser),
      .successors = mesh->successors,
      .error = mesh->error,
      .packed = std::make_shared<const render::PackedStreams>(render::PackedStreams{
          packed_stream(mesh->normals), packed_stream(mesh->tangents), packed_stream(mesh->uvs),
          packed_stream(mesh->second_uvs), packed_stream(mesh->colors)})});
}

/// Remembers what has replaced each thing, and holds both, so that no address is used again.
template <typename Thing>
class Replacements {
 public:
  template <typename Make>
  void replace(std::shared_ptr<const Thing>& thing, const Make& make) {
    if (thing) {
      std::shared_ptr<const Thing>& made = made_[thing];
      made = made ? made : make(thing);
      thing = made;
    }
  }

 private:
  std::map<std::shared_ptr<const Thing>, std::shared_ptr<const Thing>> made_;
};

}  // namespace

void pack_model(GradedModel& model, Grade grade, JobSystem& jobs) {
  if (grade.packing == Packing::none) {
    return;
  }
  const TextureCodings codings = codings_of(model);
  model.textures = costs_of(model, codings, grade);
  swap_textures(model, [&](const std::shared_ptr<const render::Texture>& texture) {
    const auto found = codings.find(texture.get());
    const bool compresses = grade.packing == Packing::blocks && found != codings.end();
    return packed_texture(*texture, compresses ? found->second : Coding::plain, jobs);
  });
  Replacements<render::Mesh> meshes;
  for (render::Part& part : model.parts) {
    meshes.replace(part.mesh, packed_mesh);
  }
}

void swap_textures(GradedModel& model, const TextureSwap& swap) {
  model.memory_bytes -= memory_of(model.parts).textures;
  Replacements<render::Texture> textures;
  Replacements<render::Material> materials;
  for (render::Part& part : model.parts) {
    materials.replace(part.material, [&](const std::shared_ptr<const render::Material>& before) {
      render::Material material = *before;
      textures.replace(material.relief_map.texture, swap);
      for (const auto member : model_maps) {
        textures.replace((material.*member).texture, swap);
      }
      return render::share(std::move(material));
    });
  }
  model.memory_bytes += memory_of(model.parts).textures;
}

}  // namespace vitrine::exhibits
