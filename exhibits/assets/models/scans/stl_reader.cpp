#include "exhibits/assets/models/scans/stl_reader.hpp"

#include <array>
#include <bit>

#include <fmt/core.h>
#include <glm/gtc/type_precision.hpp>

#include "exhibits/assets/models/mesh_faults.hpp"
#include "exhibits/assets/models/scans/stl_text.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t stl_title_bytes = 80;
constexpr std::size_t stl_header_bytes = 84;
constexpr std::size_t stl_triangle_bytes = 50;

template <typename Value>
Value stl_value(std::string_view content, std::size_t at) {
  return stored_at<Value>(reinterpret_cast<const std::uint8_t*>(&content[at]));
}

bool repeats_one_byte(ScanBytes content) {
  const std::string first = content.first(1);
  for (std::string piece; !content.empty();) {
    content.take(ScanBytes::piece_size, piece);
    if (piece.find_first_not_of(first) != std::string::npos) {
      return false;
    }
  }
  return true;
}

/// Some programs pad the file, and some leave the count as it was before they began to write.
std::size_t stl_triangles_held(std::string_view header, ScanBytes rest, ModelBuilder& builder) {
  const std::size_t stated = stl_value<std::uint32_t>(header, stl_title_bytes);
  const std::size_t room = rest.size() / stl_triangle_bytes;
  if (stated > room) {
    throw BadContent(stl_cut_short);
  }
  rest.skip(stl_triangle_bytes * stated);
  if (stated == room || repeats_one_byte(rest)) {
    return stated;
  }
  if (rest.size() % stl_triangle_bytes == 0) {
    builder.warn(fmt::format(
        "its header counts {} triangles, but it holds {}, which are all shown; export it again",
        stated, room));
    return room;
  }
  builder.warn(fmt::format(
      "the {} bytes after its {} triangles are left out; if part of it is missing, export it again",
      rest.size(), stated));
  return stated;
}

/// Calls `visit(bytes)` for runs of whole facets.
template <typename Visit>
void for_each_stl_piece(ScanBytes body, std::size_t triangles, const Visit& visit) {
  for (std::string piece; triangles > 0; triangles -= piece.size() / stl_triangle_bytes) {
    body.take(std::min(triangles, ScanBytes::piece_size / stl_triangle_bytes) * stl_triangle_bytes,
              piece);
    visit(piece);
  }
}

/// A facet's spare 16 bits hold a colour in one of two ways, or else nothing that can be known.
class StlColors {
 public:
  StlColors(std::string_view header, const ScanBytes& body, std::size_t triangles) {
    // Materialise names a colour for the whole, and flags the facets that have none of their own.
    const std::size_t mark = header.substr(0, stl_title_bytes - 3).find("COLOR=");
    materialise_ = mark != std::string_view::npos;
    if (materialise_) {
      whole_ = {glm::vec3(stl_value<glm::u8vec3>(header, mark + 6)) / 255.0F, 1};
    }
    bool any_color = false;
    bool any_other = false;
    for_each_stl_piece(body, triangles, [&](std::string_view piece) {
      for (; !piece.empty(); piece.remove_prefix(stl_triangle_bytes)) {
        const unsigned bits = spare_bits(piece);
        any_other = any_other || (!materialise_ && bits != 0 && bits < flag);
        any_color = any_color || (bits != 0 && bits != 0xFFFF && (bits < flag) == materialise_);
      }
    });
    given_ = any_color && !any_other;
  }

  bool given() const { return given_; }

  glm::vec4 of(std::string_view facet) const {
    const unsigned bits = spare_bits(facet);
    const glm::vec3 levels = glm::vec3(bits & 31U, bits >> 5U & 31U, bits >> 10U & 31U) / 31.0F;
    const glm::vec4 own(materialise_ ? levels : glm::vec3(levels.z, levels.y, levels.x), 1);
    return (bits < flag) == materialise_ ? own : whole_;
  }

 private:
  static constexpr unsigned flag = 0x8000;

  static unsigned spare_bits(std::string_view facet) {
    return stl_value<std::uint16_t>(facet, stl_triangle_bytes - 2);
  }

  bool materialise_ = false;
  bool given_ = false;
  glm::vec4 whole_{0};
};

/// Each facet repeats its vertices. Most were met a short while ago, and need not be kept again.
class RecentStlVertices {
 public:
  explicit RecentStlVertices(std::size_t triangles)
      : entries_(std::bit_ceil(std::min<std::size_t>(triangles, 1U << 16U))) {}

  /// Where the number of the latest vertex at `position` is kept: `nowhere` if none is known.
  std::uint32_t& at(const glm::vec3& position) {
    const auto bits = std::bit_cast<std::array<std::uint32_t, 3>>(position);
    const std::uint64_t hash = bits[0] * 0x9E3779B97F4A7C15ULL + bits[1] * 0xC2B2AE3D27D4EB4FULL +
                               bits[2] * 0xD6E8FEB86659FD93ULL;
    Entry& entry = entries_[hash >> 48U & (entries_.size() - 1)];
    if (entry.position != position || !is_finite_vector(position)) {
      entry = {position};
    }
    return entry.vertex;
  }

 private:
  struct Entry {
    glm::vec3 position{0};
    std::uint32_t vertex = ScanCorner::nowhere;
  };

  std::vector<Entry> entries_;
};

void read_binary_stl(ScanBytes content, ScanGeometry& geometry) {
  std::string header;
  content.take(stl_header_bytes, header);
  const std::size_t triangles = stl_triangles_held(header, content, geometry.builder());
  check_limit(triangles, limits::model_triangles, "triangles");
  geometry.expect_faces(triangles);
  const StlColors facet_colors(header, content, triangles);
  std::vector<glm::vec4>& colors = geometry.vertices().colors;
  RecentStlVertices recent(triangles);
  std::vector<std::uint32_t> corners;
  for_each_stl_piece(content, triangles, [&](std::string_view piece) {
    corners.clear();
    for (; !piece.empty(); piece.remove_prefix(stl_triangle_bytes)) {
      for (std::size_t corner = 1; corner <= 3; ++corner) {
        const auto position = stl_value<glm::vec3>(piece, corner * sizeof(glm::vec3));
        std::uint32_t& vertex = recent.at(position);
        if (vertex == ScanCorner::nowhere ||
            (facet_colors.given() && colors[vertex] != facet_colors.of(piece))) {
          vertex = static_cast<std::uint32_t>(geometry.vertex_count());
          geometry.add_position(position, 0);
          colors.insert(colors.end(), facet_colors.given() ? 1 : 0, facet_colors.of(piece));
        }
        corners.push_back(vertex);
      }
    }
    std::array<ScanCorner, 3> face;
    for (std::size_t first = 0; first < corners.size(); first += face.size()) {
      for (std::size_t corner = 0; corner < face.size(); ++corner) {
        face[corner].vertex = corners[first + corner];
      }
      geometry.add_face({}, face, 0);
    }
  });
}

}  // namespace

bool is_binary_stl(std::string_view start, std::size_t size) {
  return start.size() >= stl_header_bytes &&
         size == stl_header_bytes +
                     stl_triangle_bytes * stl_value<std::uint32_t>(start, stl_title_bytes);
}

ScanMaterials read_stl(ScanBytes content, ScanGeometry& geometry) {
  // A binary file may start with "solid" too, and a text may be padded with zeros.
  const std::string start = content.first(512);
  ScanBytes unpadded = content;
  unpadded.drop_padding();
  const bool binary = content.size() >= stl_header_bytes &&
                      (start.find('\0') < unpadded.size() || unpadded.empty());
  if (binary || is_binary_stl(start, content.size())) {
    read_binary_stl(content, geometry);
  } else {
    read_text_stl(content, geometry);
  }
  geometry.join_equal_vertices();
  return [](int /*number*/, render::Mesh& mesh) {
    return render::share(plain_scan_material(!mesh.colors.empty()));
  };
}

}  // namespace vitrine::exhibits
