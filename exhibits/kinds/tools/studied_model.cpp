#include "exhibits/kinds/tools/studied_model.hpp"

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/cache/cluster_pages.hpp"
#include "exhibits/kinds/tools/paged_specimen.hpp"
#include "exhibits/study/inks.hpp"

namespace vitrine::exhibits {
namespace {

void take_color_from(render::Material& material) {
  if (material.alpha_mode != render::AlphaMode::mask) {
    material.base_color_map = {};
    material.alpha_mode = render::AlphaMode::opaque;
  }
  material.shading = render::Shading::lit;
  material.base_color = {glm::vec3(clay_albedo), 1};
  material.roughness = clay_roughness;
  material.metallic = material.transmission = 0;
  material.emissive = glm::vec3(0);
  material.metallic_roughness_map = material.occlusion_map = {};
  material.ignores_mesh_colors = true;
}

void rake(render::Material& material, const glm::mat4& piece_from_mesh,
          const StudyWork::Shadow* shadow) {
  if (std::exchange(material.shading, render::Shading::lit) != render::Shading::lit) {
    material.metallic = 0;
    material.roughness = 1;
  }
  material.raked = true;
  material.shadow_from_mesh.reset();
  material.light_map = {};
  if (shadow != nullptr) {
    material.light_map = {shadow->depths, render::Wrap::clamp, render::Wrap::clamp};
    material.shadow_from_mesh = shadow->cube_from_piece * piece_from_mesh;
  }
}

std::shared_ptr<const WholePiece> whole_piece_of(const LoadedModel& model,
                                                 const glm::mat4& placed) {
  TriangleSoup soup;
  std::vector<std::shared_ptr<const render::Mesh>> meshes;
  for (const render::Part& part : model.parts) {
    soup.add(*part.mesh, placed * part.transform);
    if (is_raked_in_full(model)) {
      meshes.push_back(part.mesh);
    }
  }
  return std::make_shared<const WholePiece>(
      WholePiece{Specimen(std::move(soup)), std::move(meshes)});
}

}  // namespace

bool is_raked_in_full(const LoadedModel& model) {
  // Past this, levels of detail keep the frames coming, at some cost to the faintest relief.
  constexpr std::size_t most_triangles = 2'000'000;
  return model.triangles > 0 && model.triangles <= most_triangles;
}

bool has_units(const std::filesystem::path& model_file) {
  const std::string extension = config::lower_case(config::utf8(model_file.extension()));
  return extension == ".glb" || extension == ".gltf";
}

TrueScale true_scale_of(const ModelKeys& keys, const FittedModel& fitted) {
  const glm::vec3 size = fitted.model->bounds.size();
  const double shown = glm::length(fitted.shown_from_model[0]);
  if (const std::optional<float> scale = given_scale({.measured = keys.true_size}, size)) {
    return {*scale / shown};
  }
  if (given_scale(keys.sizing, size)) {
    return {};
  }
  return {1 / shown, has_units(keys.basics.file) ? Units::file_metres : Units::unknown};
}

StudyWork::Load whole_model_loader(std::shared_ptr<Store> store, const ModelKeys& keys,
                                   const FittedModel& fitted) {
  return [store = std::move(store), keys, source = fitted.model->source,
          pages = fitted.model->pages, parts = fitted.model->parts.size(),
          placed = glm::mat4(fitted.shown_from_model)] {
    return attempt(keys.basics, [&] {
      if (!pages) {
        return whole_piece_of(*stored_model(*store, source, keys, {Grade::coarsest, true}), placed);
      }
      std::vector<render::Part> unclustered;
      if (const std::uint32_t surfaces = pages->hierarchy().surfaces; parts > surfaces) {
        const auto finest = stored_model(*store, source, keys, {Grade::finest});
        unclustered.assign(finest->parts.begin() + surfaces, finest->parts.end());
      }
      return std::make_shared<const WholePiece>(
          WholePiece{paged_specimen(store, pages, unclustered, placed)});
    });
  };
}

void alter_parts(std::vector<render::Part>& parts, const FittedModel& fitted,
                 const StudyState& state, const StudyWork& work) {
  const WholePiece* whole = work.whole();
  const bool shows_whole = state.lamp && whole != nullptr && whole->meshes.size() == parts.size();
  for (std::size_t index = 0; index < parts.size(); ++index) {
    render::Part& part = parts[index];
    part.mesh = shows_whole ? whole->meshes[index] : part.mesh;
    const glm::dmat4 piece_from_mesh = fitted.shown_from_model * glm::dmat4(part.transform);
    render::Material material = *part.material;
    if (shows_whole) {
      material.relief_map = {};
    }
    if (!state.color) {
      take_color_from(material);
    }
    if (state.lamp) {
      rake(material, piece_from_mesh, part.mesh->has_normals() ? work.shadow() : nullptr);
    }
    if (const Section* section = work.section()) {
      material.cut = section->plane * piece_from_mesh;
      material.double_sided = true;  // or an open scan would vanish when it is seen from within
    }
    part.material = render::share(std::move(material));
  }
}

}  // namespace vitrine::exhibits
