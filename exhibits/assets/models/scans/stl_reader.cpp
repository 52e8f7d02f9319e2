#include "exhibits/assets/models/scans/stl_reader.hpp"

#include <array>

#include <fmt/core.h>
#include <glm/gtc/type_precision.hpp>

#include "config/names.hpp"
#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t stl_title_bytes = 80;
constexpr std::size_t stl_header_bytes = 84;
constexpr std::size_t stl_triangle_bytes = 50;
constexpr const char* stl_cut_short = "the STL is cut short, or is no STL; copy or export it again";

template <typename Value>
Value stl_value(std::string_view content, std::size_t at) {
  return stored_at<Value>(reinterpret_cast<const std::uint8_t*>(&content[at]));
}

/// Some programs pad the file, and some leave the count as it was before they began to write.
std::size_t stl_triangles_held(std::string_view content, ModelBuilder& builder) {
  const std::size_t stated = stl_value<std::uint32_t>(content, stl_title_bytes);
  const std::size_t room = (content.size() - stl_header_bytes) / stl_triangle_bytes;
  if (stated > room) {
    throw BadContent(stl_cut_short);
  }
  const std::string_view rest = content.substr(stl_header_bytes + stl_triangle_bytes * stated);
  if (stated == room || rest.find_first_not_of(rest.front()) == std::string_view::npos) {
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

/// A facet's spare 16 bits hold a colour in one of two ways, or else nothing that can be known.
void read_stl_colors(std::string_view content, std::size_t triangles,
                     std::vector<glm::vec4>& colors) {
  constexpr unsigned flag = 0x8000;
  const auto spare = [&](std::size_t triangle) -> unsigned {
    return stl_value<std::uint16_t>(content,
                                    stl_header_bytes + stl_triangle_bytes * (triangle + 1) - 2);
  };
  // Materialise names a colour for the whole, and flags the facets that have none of their own.
  const std::size_t mark = content.substr(0, stl_title_bytes - 3).find("COLOR=");
  const bool materialise = mark != std::string_view::npos;
  bool any_color = false;
  for (std::size_t i = 0; i < triangles; ++i) {
    const unsigned bits = spare(i);
    if (!materialise && bits != 0 && bits < flag) {
      return;
    }
    any_color = any_color || (bits != 0 && bits != 0xFFFF && (bits < flag) == materialise);
  }
  glm::vec4 whole(0);
  if (materialise) {
    whole = {glm::vec3(stl_value<glm::u8vec3>(content, mark + 6)) / 255.0F, 1};
  }
  for (std::size_t i = 0; any_color && i < triangles; ++i) {
    const unsigned bits = spare(i);
    const glm::vec3 levels = glm::vec3(bits & 31U, bits >> 5U & 31U, bits >> 10U & 31U) / 31.0F;
    const glm::vec4 own(materialise ? levels : glm::vec3(levels.z, levels.y, levels.x), 1);
    colors.insert(colors.end(), 3, (bits < flag) == materialise ? own : whole);
  }
}

void read_binary_stl(std::string_view content, ScanGeometry& geometry) {
  const std::size_t triangles = stl_triangles_held(content, geometry.builder());
  check_limit(triangles, limits::model_triangles, "triangles");
  geometry.vertices().positions.reserve(triangles * 3);
  for (std::size_t i = 0; i < triangles; ++i) {
    for (std::size_t corner = 1; corner <= 3; ++corner) {
      const std::size_t at = stl_header_bytes + stl_triangle_bytes * i + corner * sizeof(glm::vec3);
      geometry.add_position(stl_value<glm::vec3>(content, at), 0);
    }
  }
  read_stl_colors(content, triangles, geometry.vertices().colors);
  for (std::uint32_t first = 0; first < triangles * 3; first += 3) {
    geometry.add_face({}, std::array<ScanCorner, 3>{{{first}, {first + 1}, {first + 2}}}, 0);
  }
}

struct StlFacet {
  std::uint32_t end;  // the number of vertices up to its last
  std::uint32_t line;
};

std::vector<StlFacet> read_stl_vertices(std::string_view content, ScanGeometry& geometry) {
  std::vector<StlFacet> facets;
  bool ended = false;
  for (std::uint32_t number = 1; !content.empty(); ++number) {
    std::string_view line = take_line(content);
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
      if (config::equal_ignoring_case(word, "vertex")) {
        glm::dvec3 position(0);
        for (int axis = 0; axis < 3; ++axis) {
          position[axis] = take_number(line).value_or(NAN);
        }
        geometry.add_position(position, number);
        if (facets.empty()) {
          facets.push_back({0, number});
        }
        ++facets.back().end;
        ended = false;
      } else if (config::equal_ignoring_case(word, "facet")) {
        facets.push_back({static_cast<std::uint32_t>(geometry.vertex_count()), number});
        ended = false;
      } else if (config::equal_ignoring_case(word.substr(0, 8), "endsolid")) {
        ended = true;
        break;
      } else if (config::equal_ignoring_case(word, "solid")) {
        break;  // its name may be any word
      }
    }
  }
  if (!ended) {
    throw BadContent(stl_cut_short);
  }
  return facets;
}

void read_text_stl(std::string_view content, ScanGeometry& geometry) {
  std::vector<ScanCorner> corners;
  std::uint32_t vertex = 0;
  for (const StlFacet& facet : read_stl_vertices(without_byte_order_mark(content), geometry)) {
    corners.clear();
    while (vertex < facet.end) {
      corners.push_back({vertex++});
    }
    geometry.add_face({}, corners, facet.line);
  }
}

}  // namespace

bool is_binary_stl(std::string_view content) {
  return content.size() >= stl_header_bytes &&
         content.size() == stl_header_bytes + stl_triangle_bytes * stl_value<std::uint32_t>(
                                                                       content, stl_title_bytes);
}

ScanMaterials read_stl(std::string_view content, ScanGeometry& geometry) {
  // A binary file may start with "solid" too, and a text may be padded with zeros.
  const bool binary = content.size() >= stl_header_bytes &&
                      content.substr(0, 512).find('\0') < content.find_last_not_of('\0');
  if (binary || is_binary_stl(content)) {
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
