#include "exhibits/assets/models/model_file.hpp"

#include <fstream>

#include "config/enclosure.hpp"
#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/models/gltf/gltf_model.hpp"
#include "exhibits/assets/models/linked_files.hpp"
#include "exhibits/assets/models/scans/mtl_file.hpp"
#include "exhibits/assets/models/scans/obj_reader.hpp"
#include "exhibits/assets/models/scans/ply_header.hpp"
#include "exhibits/assets/models/scans/ply_reader.hpp"
#include "exhibits/assets/models/scans/stl_reader.hpp"
#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {
namespace {

enum class ModelFormat { gltf, ply, stl, obj };

constexpr std::size_t model_header_bytes = std::size_t{16} << 10;

Bytes model_start(const std::filesystem::path& file) {
  return read_bytes(file, model_header_bytes, limits::scan_bytes);
}

/// By content where the format has a signature, else by name.
ModelFormat sniff_model(const std::filesystem::path& file) {
  const Bytes bytes = model_start(file);
  const std::string_view content = as_text(bytes);
  const std::string extension = config::lower_case(config::utf8(file.extension()));
  if (content.starts_with("glTF")) {
    return ModelFormat::gltf;
  }
  if (is_binary_stl(content, std::filesystem::file_size(file))) {
    return ModelFormat::stl;
  }
  std::string_view start = without_byte_order_mark(content);
  const std::string word = config::lower_case(take_word(start));
  if (word.starts_with('{')) {
    return ModelFormat::gltf;
  }
  if (word == "ply") {
    return ModelFormat::ply;
  }
  if (word == "solid" || extension == ".stl") {
    return ModelFormat::stl;
  }
  if (extension == ".obj") {
    return ModelFormat::obj;
  }
  throw BadContent("its content is not a glTF, GLB, OBJ, PLY or STL model; export it as GLB");
}

std::vector<std::string> model_picture_names(const std::filesystem::path& file) {
  const Bytes start = model_start(file);
  std::string_view text = as_text(start);
  switch (sniff_model(file)) {
    case ModelFormat::gltf:
      return gltf_picture_names(file);
    case ModelFormat::obj:
      return obj_picture_names(file);
    case ModelFormat::ply:
      return take_ply_header(text).textures;
    case ModelFormat::stl:
      break;
  }
  return {};
}

/// For questions whose answer may be "unknown": loading the model reports what is wrong.
template <typename Ask>
auto unless_unreadable(const Ask& ask) -> decltype(ask()) {
  try {
    return ask();
  } catch (const std::exception&) {
    return {};
  }
}

std::vector<std::string> model_linked_names(const std::filesystem::path& file) {
  const ModelFormat format = sniff_model(file);
  if (format == ModelFormat::gltf) {
    return gltf_linked_names(file);
  }
  std::vector<std::string> names = unless_unreadable([&] { return model_picture_names(file); });
  if (format == ModelFormat::obj) {
    const std::vector<std::string> materials = obj_material_names(file);
    names.insert(names.end(), materials.begin(), materials.end());
    names.push_back(config::utf8(file.stem()) + ".mtl");
  }
  return names;
}

}  // namespace

LoadedModel load_model(const std::filesystem::path& file, int max_texture_side, JobSystem& jobs) {
  return naming_failures(file, [&] {
    const ModelFormat format = sniff_model(file);
    if (format == ModelFormat::gltf) {
      return load_gltf(file, read_bytes(file), max_texture_side, jobs);
    }
    // It is read and not mapped, since an exporter may cut the file short at any moment.
    std::ifstream stream(file, std::ios::binary);
    ModelBuilder builder(file, max_texture_side, jobs);
    ScanGeometry geometry(builder, jobs);
    const auto read = format == ModelFormat::ply   ? read_ply
                      : format == ModelFormat::obj ? read_obj
                                                   : read_stl;
    const ScanMaterials materials = read(ScanBytes(stream), geometry);
    geometry.add_parts(materials);
    return builder.finish();
  });
}

std::optional<render::Box> probe_model(const std::filesystem::path& file,
                                       const glm::mat3& rotation) {
  return unless_unreadable([&]() -> std::optional<render::Box> {
    if (sniff_model(file) != ModelFormat::gltf) {
      return std::nullopt;
    }
    return probe_gltf(file, rotation);
  });
}

std::vector<std::filesystem::path> model_texture_files(const std::filesystem::path& file) {
  std::vector<std::filesystem::path> files;
  for (const std::string& name : unless_unreadable([&] { return model_picture_names(file); })) {
    if (auto found = unless_unreadable([&] { return linked_file(file, name); }); !found.empty()) {
      files.push_back(std::move(found));
    }
  }
  return files;
}

std::vector<std::filesystem::path> model_linked_files(const std::filesystem::path& file) {
  std::vector<std::filesystem::path> files;
  for (const std::string& name : unless_unreadable([&] { return model_linked_names(file); })) {
    const auto found = unless_unreadable([&] { return linked_file(file, name); });
    const auto awaited = config::resolve_name(file.parent_path(), config::path_of(name));
    if (!found.empty() || awaited) {
      files.push_back(found.empty() ? *awaited : found);
    }
  }
  return files;
}

}  // namespace vitrine::exhibits
