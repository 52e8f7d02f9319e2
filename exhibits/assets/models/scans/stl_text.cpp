#include "exhibits/assets/models/scans/stl_text.hpp"

#include "config/names.hpp"
#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {
namespace {

struct StlFacet {
  std::uint32_t end;  // the number of vertices up to its last
  std::uint32_t line;
};

std::vector<StlFacet> read_stl_vertices(ScanBytes content, ScanGeometry& geometry) {
  std::vector<StlFacet> facets;
  bool ended = false;
  std::string piece;
  std::string_view rest;
  for (std::uint32_t number = 1; !rest.empty() || !content.empty(); ++number) {
    if (rest.empty()) {
      content.take_lines(piece);
      rest = piece;
    }
    std::string_view line = take_line(rest);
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

}  // namespace

void read_text_stl(ScanBytes content, ScanGeometry& geometry) {
  content.skip_byte_order_mark();
  std::vector<ScanCorner> corners;
  std::uint32_t vertex = 0;
  for (const StlFacet& facet : read_stl_vertices(content, geometry)) {
    corners.clear();
    while (vertex < facet.end) {
      corners.push_back({vertex++});
    }
    geometry.add_face({}, corners, facet.line);
  }
}

}  // namespace vitrine::exhibits
