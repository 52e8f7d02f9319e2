#include "exhibits/assets/models/scans/obj_materials.hpp"

#include <utility>

#include <fmt/core.h>

#include "config/platform/paths.hpp"
#include "exhibits/assets/models/scans/scan_names.hpp"
#include "exhibits/assets/models/scans/scan_texture.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t most_unknown_materials_named = 10;

/// What exporters write for faces that have no material.
bool means_no_material(std::string_view lowered) {
  return lowered.empty() || lowered == "(null)" || lowered == "none" ||
         lowered.starts_with("default");
}

}  // namespace

void ObjMaterials::read_files(std::string_view words) {
  for (const std::string& name : material_names_on_line(words)) {
    if (!files_.insert(name).second) {
      continue;
    }
    try {
      MtlFile file = read_mtl(material_file_text(builder_.file(), name));
      if (!file.unread_lines.empty()) {
        builder_.warn(fmt::format(
            "in its material file '{}', {} not understood, the first being line {}; correct or "
            "delete such lines",
            name, counted_subject(file.unread_lines.size(), "line"), file.unread_lines[0]));
      }
      for (MtlMaterial& material : file.materials) {
        numbers_[material.name] = numbers_ignoring_case_[config::lower_case(material.name)] =
            static_cast<int>(materials_.size());
        materials_.push_back(std::move(material));
      }
    } catch (const BadContent& error) {
      lacks_file_ = true;
      builder_.warn(fmt::format("its material file '{}' is left out: {}", name, error.what()));
    }
  }
}

int ObjMaterials::number_of(std::string_view words) {
  const std::string name = name_in_scan(words);
  const auto [entry, is_new] = numbers_.try_emplace(name, -1);
  if (!is_new) {
    return entry->second;
  }
  const std::string lowered = config::lower_case(name);
  if (const auto found = numbers_ignoring_case_.find(lowered);
      found != numbers_ignoring_case_.end()) {
    entry->second = found->second;
  } else if (!files_.empty() && !lacks_file_ && !means_no_material(lowered) &&
             ++unknown_names_ <= most_unknown_materials_named) {
    builder_.warn(fmt::format(
        "its material '{}' is not in its material file, so those faces are plain; export both "
        "files again",
        name));
  } else if (files_.empty() && !std::exchange(lacks_file_, true)) {
    const auto own = std::filesystem::path(builder_.file()).replace_extension("mtl");
    if (std::error_code error; std::filesystem::exists(own, error)) {
      builder_.warn(fmt::format(
          "it is shown without its materials, as it names no material file; add the line 'mtllib "
          "{}' at its top",
          config::utf8(own.filename())));
    }
  }
  return entry->second;
}

int ObjMaterials::first_number() const {
  return materials_.size() == 1 && mtl_color_map(materials_[0]) != nullptr ? 0 : -1;
}

std::shared_ptr<const render::Material> ObjMaterials::material_for(int number, render::Mesh& mesh) {
  if (number < 0) {
    return render::share(plain_scan_material(!mesh.colors.empty()));
  }
  const MtlMaterial& source = materials_[number];
  const MtlMap* color = mtl_color_map(source);
  MtlUse use{.has_uvs = !mesh.uvs.empty()};
  use.by_color_map = color != nullptr && prefer_scan_texture(color->file, mesh, builder_);
  use.by_own_colors = !mesh.colors.empty();
  std::shared_ptr<const render::Material>& material = made_[{number, use}];
  if (!material) {
    material = shade_as_mtl(source, use, derived_, builder_);
  }
  return material;
}

}  // namespace vitrine::exhibits
