#include "exhibits/assets/models/gltf/gltf_accessors.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace vitrine::exhibits {
namespace {

/// Elements that are known to lie within their buffer.
struct ElementRun {
  const std::uint8_t* first = nullptr;
  std::size_t stride = 0;
  std::size_t count = 0;
  std::size_t components = 0;
  int type = 0;
};

template <typename Visit>
auto with_component_type(int type, const Visit& visit) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return visit(std::int8_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return visit(std::uint8_t{});
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return visit(std::int16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return visit(std::uint16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return visit(std::uint32_t{});
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return visit(float{});
    default:
      throw BadContent(fmt::format("an accessor has the unknown component type {}", type));
  }
}

ElementRun element_run(GltfBuffers& buffers, int view, std::size_t offset, std::size_t count,
                       std::size_t components, int type) {
  const ByteView bytes = buffers.view(view);
  const std::size_t size = components * with_component_type(type, [](auto c) { return sizeof c; });
  const std::size_t stride = std::max(buffers.file().model.bufferViews[view].byteStride, size);
  if (offset > bytes.size() ||
      (count > 0 &&
       (size > bytes.size() - offset || count - 1 > (bytes.size() - offset - size) / stride))) {
    throw BadContent(
        fmt::format("an accessor of {} elements runs past the end of buffer view {}", count, view));
  }
  return {bytes.data() + offset, stride, count, components, type};
}

std::size_t components_of(const tinygltf::Accessor& accessor) {
  return std::max(tinygltf::GetNumComponentsInType(accessor.type), 1);
}

ElementRun dense_run(GltfBuffers& buffers, const tinygltf::Accessor& accessor) {
  return element_run(buffers, accessor.bufferView, accessor.byteOffset, accessor.count,
                     components_of(accessor), accessor.componentType);
}

template <typename Out>
void copy_elements(const ElementRun& run, Out* out, std::size_t width, float scale) {
  const std::size_t components = std::min(run.components, width);
  with_component_type(run.type, [&]<typename Stored>(Stored) {
    if (std::is_same_v<Stored, Out> && scale == 1 && run.components == width &&
        run.stride == width * sizeof(Out) && run.count > 0) {
      std::memcpy(out, run.first, run.count * run.stride);
      return;
    }
    for (std::size_t i = 0; i < run.count; ++i) {
      for (std::size_t c = 0; c < components; ++c) {
        const auto stored = stored_at<Stored>(run.first + i * run.stride + c * sizeof(Stored));
        if constexpr (std::is_floating_point_v<Out>) {
          const auto value = static_cast<float>(stored);
          out[i * width + c] = scale == 1 ? value : std::max(value * scale, -1.0F);
        } else if constexpr (std::is_unsigned_v<Stored>) {
          out[i * width + c] = stored;
        } else {
          throw BadContent("its indices are not unsigned whole numbers");
        }
      }
    }
  });
}

template <typename Out>
void read_elements(GltfBuffers& buffers, int index, std::span<Out> out, std::size_t width) {
  const tinygltf::Accessor& accessor = gltf_item(buffers.file().model.accessors, index, "accessor");
  if (accessor.count != out.size() / width) {
    throw BadContent(fmt::format("accessor {} has {} elements where {} are needed", index,
                                 accessor.count, out.size() / width));
  }
  const float scale = accessor_scale(accessor);
  if (accessor.bufferView >= 0) {
    copy_elements(dense_run(buffers, accessor), out.data(), width, scale);
  }
  const auto& sparse = accessor.sparse;
  if (!sparse.isSparse) {
    return;
  }
  const ElementRun places =
      element_run(buffers, sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count, 1,
                  sparse.indices.componentType);
  ElementRun value = element_run(buffers, sparse.values.bufferView, sparse.values.byteOffset,
                                 sparse.count, components_of(accessor), accessor.componentType);
  std::vector<std::uint32_t> targets(places.count);
  copy_elements(places, targets.data(), 1, 1);
  value.count = 1;
  for (const std::uint32_t target : targets) {
    if (target >= accessor.count) {
      throw BadContent(fmt::format("an index is out of range in sparse accessor {}", index));
    }
    copy_elements(value, &out[target * width], width, scale);
    value.first += value.stride;
  }
}

}  // namespace

float accessor_scale(const tinygltf::Accessor& accessor) {
  return with_component_type(accessor.componentType, [&]<typename Stored>(Stored) {
    return accessor.normalized && std::is_integral_v<Stored>
               ? 1 / static_cast<float>(std::numeric_limits<Stored>::max())
               : 1.0F;
  });
}

void read_floats(GltfBuffers& buffers, int accessor, std::span<float> out, std::size_t width) {
  read_elements(buffers, accessor, out, width);
}

std::size_t checked_count(GltfBuffers& buffers, int accessor) {
  const tinygltf::Accessor& found = gltf_item(buffers.file().model.accessors, accessor, "accessor");
  if (found.bufferView < 0) {
    // It is all zeros but for a few, so the file's size does not bound it.
    check_limit(found.count, limits::model_keyframes, "elements in an accessor without data");
    return found.count;
  }
  return dense_run(buffers, found).count;
}

std::vector<std::uint32_t> read_indices(GltfBuffers& buffers, int accessor) {
  std::vector<std::uint32_t> indices(checked_count(buffers, accessor));
  read_elements(buffers, accessor, std::span(indices), 1);
  return indices;
}

}  // namespace vitrine::exhibits
