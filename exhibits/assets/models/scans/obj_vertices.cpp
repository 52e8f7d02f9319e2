#include "exhibits/assets/models/scans/obj_vertices.hpp"

#include <array>

#include <fmt/core.h>

#include "exhibits/assets/models/scans/obj_lines.hpp"

namespace vitrine::exhibits {
namespace {

constexpr FaultKind odd_obj_vertex{"vertex line", "read in part for an unusual number of values"};

/// The numbers before any comment. What is missing, or is no number, is NaN.
struct ObjNumbers {
  std::array<double, 8> values{};
  std::size_t count = 0;

  explicit ObjNumbers(std::string_view words) {
    values.fill(NAN);
    words = words.substr(0, words.find('#'));
    for (std::string_view word = take_word(words); !word.empty() && count < values.size();
         word = take_word(words)) {
      values[count++] = take_number(word).value_or(NAN);
    }
  }

  glm::dvec3 triple(std::size_t first) const {
    return {values[first], values[first + 1], values[first + 2]};
  }
};

// A fourth number is a weight, which only curves use. Three or four after the position are a
// colour.
void add_obj_vertex(const ObjNumbers& numbers, std::size_t line, ScanGeometry& geometry) {
  std::vector<glm::vec4>& colors = geometry.vertices().colors;
  if (numbers.count >= 6) {
    colors.resize(geometry.vertex_count(), glm::vec4(0));
    colors.emplace_back(numbers.triple(3), 1);
  }
  if (numbers.count == 5 || numbers.count > 7) {
    geometry.builder().faults().note(odd_obj_vertex, line);
  }
  geometry.add_position(numbers.triple(0), line);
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

}  // namespace

ObjAttributes read_obj_vertices(std::string_view content, ScanGeometry& geometry,
                                ObjMaterials& materials) {
  ObjAttributes attributes;
  std::vector<glm::vec4> polypaint;
  for_each_obj_statement(
      content, [&](std::string_view keyword, std::string_view words, std::size_t line) {
        if (keyword == "v") {
          add_obj_vertex(ObjNumbers(words), line, geometry);
        } else if (keyword == "vt") {
          const ObjNumbers numbers(words);
          attributes.uvs.emplace_back(numbers.values[0],
                                      numbers.count == 1 ? 1 : 1 - numbers.values[1]);
          check_limit(attributes.uvs.size(), limits::model_vertices, "UVs");
        } else if (keyword == "vn") {
          attributes.normals.emplace_back(ObjNumbers(words).triple(0));
          check_limit(attributes.normals.size(), limits::model_vertices, "normals");
        } else if (keyword == "#MRGB") {
          read_polypaint(words, polypaint);
          check_limit(polypaint.size(), limits::model_vertices, "colours");
        } else if (keyword == "mtllib") {
          materials.read_files(words);
        }
      });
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
