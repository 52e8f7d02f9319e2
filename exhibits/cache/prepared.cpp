#include "exhibits/cache/prepared.hpp"

#include "config/platform/paths.hpp"
#include "config/platform/process.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/models/clusters/clustered_model.hpp"
#include "exhibits/assets/models/deformation.hpp"
#include "exhibits/assets/models/levels/packed_model.hpp"
#include "exhibits/assets/models/model_file.hpp"
#include "exhibits/assets/models/original_texture.hpp"
#include "exhibits/assets/pictures/pyramid.hpp"
#include "exhibits/assets/pictures/texture_packing.hpp"
#include "exhibits/cache/archive.hpp"
#include "exhibits/cache/cluster_pages.hpp"

namespace vitrine::exhibits {

template <>
inline constexpr bool is_plain_data<Cluster> = true;
template <>
inline constexpr bool is_plain_data<ClusterPage> = true;

template <typename Archive>
void serialize(Archive& archive, ClusterHierarchy& hierarchy) {
  auto& [pages, clusters, surfaces, finest_pages, bounds, points] = hierarchy;
  archive(pages, clusters, surfaces, finest_pages, bounds, points);
}

template <typename Archive>
void serialize(Archive& archive, ModelNode& node) {
  auto& [parent, translation, rotation, scale, matrix, weights] = node;
  archive(parent, translation, rotation, scale, matrix, weights);
}

template <typename Archive>
void serialize(Archive& archive, NodeTrack& track) {
  auto& [node, property, interpolation, times, values, first_weight] = track;
  archive(node, property, interpolation, times, values, first_weight);
}

template <typename Archive>
void serialize(Archive& archive, MorphTarget& target) {
  auto& [positions, normals] = target;
  archive(positions, normals);
}

template <typename Archive>
void serialize(Archive& archive, JointSet& set) {
  auto& [numbers, weights] = set;
  archive(numbers, weights);
}

template <typename Archive>
void serialize(Archive& archive, Deformation& deformation) {
  auto& [base, rig, skin, node, centre] = deformation;
  auto& [targets, joint_sets] = rig;
  auto& [joints, inverse_binds] = skin;
  archive(base, targets, joint_sets, joints, inverse_binds, node, centre);
}

template <typename Archive>
void serialize(Archive& archive, PartAnchor& anchor) {
  auto& [node, offset, deformation] = anchor;
  archive(node, offset, deformation);
}

template <typename Archive>
void serialize(Archive& archive, LoadedModel& model) {
  auto& [parts, origin, triangles, memory_bytes, warnings, animation, clusters] = model;
  auto& [nodes, tracks, anchors, seconds] = animation;
  archive(parts, origin, triangles, memory_bytes, warnings, nodes, tracks, anchors, seconds,
          clusters);
}

template <typename Archive>
void serialize(Archive& archive, TextureCosts& costs) {
  auto& [saved_bytes, longest_side, texels_per_pixel, sharp_bytes] = costs;
  archive(saved_bytes, longest_side, texels_per_pixel, sharp_bytes);
}

template <typename Archive>
void serialize(Archive& archive, GradedModel& model) {
  archive(static_cast<LoadedModel&>(model), model.bounds, model.has_all_vertices,
          model.has_all_texels, model.textures);
}

template <typename Archive>
void serialize(Archive& archive, GradedPicture& picture) {
  auto& [texture, full_size, warnings, is_drawing] = picture;
  archive(texture, full_size, warnings, is_drawing);
}

namespace {

/// The value of `key`, or of `load()` if the files are still those of `source`. In the cache its
/// warnings go without the file's name, since the same content may have another.
template <typename Load>
auto cached_piece(DiskCache& cache, const Source& source, const std::string& key, const Load& load,
                  Packing packing = Packing::none) {
  const std::string own_name = config::utf8(source.file) + ": ";
  DiskCache none;
  auto piece = naming_failures(source.file, [&] {
    return cached(
        source.content == Digest{} ? none : cache, archived(source.content, key),
        [&] {
          auto loaded = load();
          if (!are_current(source.states)) {
            throw BadContent("it was changed while it was being read");
          }
          for (std::string& warning : loaded.warnings) {
            warning.erase(0, warning.starts_with(own_name) ? own_name.size() : 0);
          }
          return loaded;
        },
        packing != Packing::none);
  });
  for (std::string& warning : piece.warnings) {
    warning.insert(0, own_name);
  }
  return piece;
}

// A text format is so slow to read that it is kept as read, for the other grades to start from. So
// is the stand-in of a large model.
LoadedModel parsed_model(DiskCache& cache, const Source& source, int texture_side, JobSystem& jobs,
                         ClusterPages* pages) {
  constexpr std::uintmax_t quickly_parsed_bytes = std::uintmax_t{4} << 20U;
  if ((pages == nullptr || !is_gltf_worth_clusters(source.file)) &&
      (source.states.at(source.file).bytes <= quickly_parsed_bytes || probe_model(source.file))) {
    return load_model(source.file, texture_side, jobs);
  }
  const auto load = [&] { return load_model(source.file, render::portable_texture_side, jobs); };
  if (pages == nullptr) {
    return cached_piece(cache, source, "parsed model", load);
  }
  return pages->cut_up(load, [&](const ClusterPages::Load& make) {
    return cached_piece(cache, source, "parsed model or stand-in", make);
  });
}

// Each has an entry of its own, and they are made in turn: one of 16K takes 1.5 GB meanwhile.
void sharpen_textures(DiskCache& cache, const Source& source, GradedModel& model, int resolution,
                      JobSystem& jobs) {
  swap_textures(model, [&](const std::shared_ptr<const render::Texture>& texture) {
    const int side = std::min(texture->original.side, resolution);
    if (side == 0) {
      return texture;
    }
    const render::Image& top = texture->levels.front();
    const auto load = [&] {
      return GradedPicture{
          packed_mipmaps(load_original_texture(source.file, texture->original, top.format, side),
                         top.coding, jobs)};
    };
    const std::string key = "texture" + archived(texture->original, top.format, top.coding, side);
    return cached_piece(cache, source, key, load, Packing::lossless).texture;
  });
}

std::shared_ptr<const render::Texture> packed_picture(
    const std::shared_ptr<const render::Texture>& texture, Packing packing, JobSystem& jobs) {
  if (packing == Packing::none) {
    return texture;
  }
  const bool compresses = packing == Packing::blocks && is_worth_compressing(texture->levels[0]);
  return packed_texture(*texture, compresses ? render::Coding::bc1 : render::Coding::plain, jobs);
}

bool is_giant(const PictureFacts& facts) {
  constexpr double giant_pixels = 150e6;
  return !facts.is_drawing && 1.0 * facts.size.x * facts.size.y > giant_pixels;
}

}  // namespace

Source source_of(DiskCache& cache, const std::filesystem::path& file, FileStates states) {
  // Some formats are known by their names alone.
  std::string contents = config::utf8(file.extension());
  for (const auto& [path, state] : states) {
    const Digest content = cache.content_of(path);
    if (content == Digest{} && state.exists()) {
      return {file, std::move(states)};
    }
    const std::string name =
        path == file ? "" : config::generic_utf8(path.lexically_relative(file.parent_path()));
    contents += archived(name, content);
  }
  return {file, std::move(states), digest_of_bytes(contents)};
}

GradedModel prepared_model(DiskCache& cache, const Source& source, const glm::mat3& rotation,
                           Grade grade, JobSystem& jobs, ClusterPages* pages) {
  pages = grade.whole_meshes ? nullptr : pages;
  if (grade.resolution > Grade::finest) {
    GradedModel model = prepared_model(
        cache, source, rotation, {Grade::finest, grade.whole_meshes, grade.packing}, jobs, pages);
    sharpen_textures(cache, source, model, grade.resolution, jobs);
    return model;
  }
  const std::string key = "model" + archived(rotation, grade.resolution, grade.whole_meshes,
                                             grade.packing, pages != nullptr);
  const auto load = [&] {
    // Even an atlas that is mostly empty needs no more, and a large JPEG is read faster for it.
    const int side = std::min(32 * grade.resolution, Grade::finest);
    LoadedModel parsed = parsed_model(cache, source, side, jobs, pages);
    GradedModel model = graded(parsed, rotation, grade);
    if (model.clusters) {
      pages->adopt(model.clusters);
      model.bounds = pages->bounds(parsed, rotation);
    }
    parsed = {};
    const bool may_be_shrunk = side < Grade::finest && memory_of(model.parts).textures > 0;
    model.has_all_texels = model.has_all_texels && !may_be_shrunk;
    pack_model(model, grade, jobs);
    return model;
  };
  return cached_piece(cache, source, key, load, grade.packing);
}

render::Box prepared_bounds(DiskCache& cache, const std::filesystem::path& file,
                            const glm::mat3& rotation) {
  const Source source = source_of(cache, file, model_file_states(file));
  const auto measure = [&] {
    constexpr int smallest_textures = 16;
    return GradedModel{{}, model_bounds(load_model(file, smallest_textures), rotation)};
  };
  return cached_piece(cache, source, "bounds" + archived(rotation), measure).bounds;
}

Source picture_source(DiskCache& cache, const std::filesystem::path& file) {
  return source_of(cache, file, {{file, state_of(file)}});
}

GradedPicture prepared_picture(DiskCache& cache, const Source& source, int longest_side, int page,
                               Packing packing, JobSystem& jobs) {
  const auto at_side = [&](int side, Packing how, const auto& load) {
    const auto packed = [&] {
      GradedPicture picture = load();
      picture.texture = packed_picture(picture.texture, how, jobs);
      return picture;
    };
    return cached_piece(cache, source, "picture" + archived(side, page, how), packed, how);
  };
  const auto decoded = [&](int side) {
    LoadedPicture loaded = load_page(source.file, page, side);
    if (loaded.has_alpha) {
      lay_on_white(loaded.image.pixels);
    }
    return GradedPicture{render::share(std::move(loaded.image)), loaded.full_size,
                         std::move(loaded.warnings), loaded.is_drawing};
  };
  // A picture takes as long to read at any smaller size, and a giant is read once for all sizes.
  const int side = std::max(longest_side, 512);
  GradedPicture picture = at_side(side, packing, [&] {
    if (side >= Grade::finest || !is_giant(picture_facts(source.file, page))) {
      return decoded(side);
    }
    GradedPicture finest = at_side(Grade::finest, std::min(packing, Packing::lossless),
                                   [&] { return decoded(Grade::finest); });
    finest.texture = at_least(finest.texture, side);
    return finest;
  });
  picture.texture = at_least(picture.texture, longest_side);
  if (side > 512) {
    config::release_free_memory();  // large images that come and go leave holes in the heap
  }
  return picture;
}

}  // namespace vitrine::exhibits
