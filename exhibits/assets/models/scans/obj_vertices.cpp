#include "exhibits/assets/models/scans/obj_vertices.hpp"

#include <array>
#include <functional>

#include <fmt/core.h>

#include "exhibits/assets/models/scans/obj_lines.hpp"
#include "exhibits/assets/models/scans/piece_pipeline.hpp"

namespace vitrine::exhibits {
namespace {

constexpr const char* obj_is_no_text =
    "its content is not what its name says, or it is cut short; export it again, as plain UTF-8 "
    "text";
constexpr FaultKind odd_obj_vertex{"vertex line", "read in part for an unusual number of values"};

/// The numbers before any comment. What is missing, or is no number, is NaN.
struct ObjNumbers {
  std::array<double, 8> values{};
  std::size_t count = 0;

  explicit ObjNumbers(std::string_view words) {
    values.fill(NAN);
    words = words.substr(0, words.find('#'));
    while (count < values.size() && reach_word(words)) {
      values[count++] = take_number(words).value_or(NAN);
    }
  }

  glm::dvec3 triple(std::size_t first) const {
    return {values[first], values[first + 1], values[first + 2]};
  }
};

struct ObjVertex {
  glm::dvec3 position;
  glm::vec3 color;
  std::uint32_t numbers;  // on its line
  std::size_t line;
};

// A fourth number is a weight, which only curves use. Three or four after the position are a
// colour.
void add_obj_vertex(const ObjVertex& vertex, std::size_t lines_before, ScanGeometry& geometry) {
  std::vector<glm::vec4>& colors = geometry.vertices().colors;
  if (vertex.numbers >= 6) {
    colors.resize(geometry.vertex_count(), glm::vec4(0));
    colors.emplace_back(vertex.color, 1);
  }
  if (vertex.numbers == 5 || vertex.numbers > 7) {
    geometry.builder().faults().note(odd_obj_vertex, lines_before + vertex.line);
  }
  geometry.add_position(vertex.position, lines_before + vertex.line);
}

/// ZBrush writes eight hexadecimal digits for each vertex in turn: a mask, then the colour.
void read_polypaint(std::string_view words, std::vector<glm::vec4>& colors) {
  constexpr std::size_t digits = 8;
  for (std::string_view word = take_word(words); word.size() >= digits;
       word.remove_prefix(digits)) {
    std::uint32_t bits = 0;
    const std::string_view hex = word.substr(0, digits);
    const bool read = std::from_chars(hex.data(), hex.data() + hex.size(), bits, 16).ptr ==
                      hex.data() + hex.size();
    const glm::vec3 levels(bits >> 16U & 255U, bits >> 8U & 255U, bits & 255U);
    colors.emplace_back(read ? levels / 255.0F : glm::vec3(NAN), 1);
  }
}

/// What a piece of the file holds. Its lines count from its own start.
struct ObjVertexPiece {
  std::optional<ScanBytes> start;
  std::string text;
  std::vector<ObjVertex> vertices;
  std::vector<glm::vec2> uvs;
  std::vector<glm::vec3> normals;
  std::vector<glm::vec4> polypaint;
  std::vector<std::string> material_files;
  std::size_t lines = 0;
  std::size_t faces = 0;
  bool has_more = false;

  void parse() {
    lines = for_each_obj_statement(text, [this](std::string_view keyword, std::string_view words,
                                                std::size_t line) { read(keyword, words, line); });
  }

  void read(std::string_view keyword, std::string_view words, std::size_t line) {
    if (keyword == "f") {
      ++faces;
    } else if (keyword == "v") {
      const ObjNumbers numbers(words);
      vertices.push_back(
          {numbers.triple(0), numbers.triple(3), static_cast<std::uint32_t>(numbers.count), line});
    } else if (keyword == "vt") {
      const ObjNumbers numbers(words);
      uvs.emplace_back(numbers.values[0], numbers.count == 1 ? 1 : 1 - numbers.values[1]);
    } else if (keyword == "vn") {
      normals.emplace_back(ObjNumbers(words).triple(0));
    } else if (keyword == "#MRGB") {
      read_polypaint(words, polypaint);
    } else if (keyword == "mtllib") {
      material_files.emplace_back(words);
    } else {
      has_more = true;
    }
  }

  void clear() {
    vertices.clear();
    uvs.clear();
    normals.clear();
    polypaint.clear();
    material_files.clear();
    faces = 0;
    has_more = false;
  }
};

template <typename Value>
void append_obj_values(std::vector<Value>& all, const std::vector<Value>& more, const char* what) {
  check_limit(all.size() + more.size(), limits::model_vertices, what);
  all.insert(all.end(), more.begin(), more.end());
}

}  // namespace

ObjAttributes read_obj_vertices(ScanBytes content, ScanGeometry& geometry,
                                ObjMaterials& materials) {
  content.drop_padding();
  if (content.empty()) {
    throw BadContent(obj_is_no_text);
  }
  content.skip_byte_order_mark();
  ObjAttributes attributes;
  std::vector<glm::vec4> polypaint;
  std::size_t lines = 0;
  const auto fetch = [&](ObjVertexPiece& piece) {
    piece.clear();
    piece.start = content;
    content.take_lines(piece.text);
    if (piece.text.find('\0') != std::string::npos) {
      throw BadContent(obj_is_no_text);
    }
    return !piece.text.empty();
  };
  const auto merge = [&](const ObjVertexPiece& piece) {
    if (piece.faces > 0 || piece.has_more) {
      attributes.sections.push_back({*piece.start, piece.text.size(), lines,
                                     geometry.vertex_count(), attributes.uvs.size(),
                                     attributes.normals.size()});
    }
    for (const ObjVertex& vertex : piece.vertices) {
      add_obj_vertex(vertex, lines, geometry);
    }
    append_obj_values(attributes.uvs, piece.uvs, "UVs");
    append_obj_values(attributes.normals, piece.normals, "normals");
    append_obj_values(polypaint, piece.polypaint, "colours");
    for (const std::string& words : piece.material_files) {
      materials.read_files(words);
    }
    attributes.faces += piece.faces;
    lines += piece.lines;
  };
  run_piece_pipeline<ObjVertexPiece>(geometry.jobs(), fetch, std::mem_fn(&ObjVertexPiece::parse),
                                     merge);
  const std::size_t count = geometry.vertex_count();
  if (count == 0) {
    throw BadContent("it has no vertices, so its content is not what its name says");
  }
  std::vector<glm::vec4>& colors = geometry.vertices().colors;
  if (polypaint.size() == count) {
    colors = std::move(polypaint);
  } else if (!polypaint.empty()) {
    geometry.builder().warn(fmt::format(
        "its #MRGB colours are left out, as there are {} for {} vertices; export it again",
        polypaint.size(), count));
  }
  colors.resize(colors.empty() ? 0 : count, glm::vec4(0));
  return attributes;
}

}  // namespace vitrine::exhibits
