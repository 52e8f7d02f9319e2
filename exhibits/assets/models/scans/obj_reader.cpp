#include "exhibits/assets/models/scans/obj_reader.hpp"

#include <array>

#include <fmt/core.h>

#include "exhibits/assets/models/scans/obj_lines.hpp"
#include "exhibits/assets/models/scans/obj_vertices.hpp"

namespace vitrine::exhibits {
namespace {

constexpr FaultKind unknown_obj_statement{"line", "not understood"};
constexpr FaultKind free_form_obj{"free-form shape", "left out for not being made of polygons"};
constexpr FaultKind no_such_obj_uv{"face", "left untextured for a UV index that is out of range"};

// They are read with the vertices, or group faces, or only set up a free-form shape.
constexpr auto idle_obj_keywords = std::to_array<std::string_view>(
    {"g",        "o",          "s",         "mtllib", "mg",     "lod",    "bevel",
     "vp",       "deg",        "bmat",      "step",   "parm",   "trim",   "hole",
     "scrv",     "sp",         "end",       "con",    "cstype", "curv2",  "c_interp",
     "d_interp", "shadow_obj", "trace_obj", "ctech",  "stech",  "usemap", "maplib"});

/// Reads faces, lines and points, once all that they may refer to is known.
class ObjFaces {
 public:
  ObjFaces(const ObjAttributes& attributes, ObjMaterials& materials, ScanGeometry& geometry)
      : attributes_(attributes),
        materials_(materials),
        geometry_(geometry),
        material_(materials.first_number()) {}

  bool any() const { return last_line_ > 0; }

  /// Throws BadContent if the line is a face that lacks corners.
  void check_whole(std::size_t line) const {
    if (line == last_line_ && last_is_short_) {
      throw BadContent(
          fmt::format("the face on line {} is cut short; copy or export the file again", line));
    }
  }

  void read(std::string_view keyword, std::string_view words, std::size_t line) {
    using enum render::Topology;
    if (keyword == "f" || keyword == "fo") {
      read_face(triangles, words, line);
    } else if (keyword == "v") {
      ++vertices_before_;
    } else if (keyword == "vt") {
      ++uvs_before_;
    } else if (keyword == "vn") {
      ++normals_before_;
    } else if (keyword == "l" || keyword == "p") {
      read_face(keyword == "l" ? lines : points, words, line);
    } else if (keyword == "usemtl") {
      material_ = materials_.number_of(words);
    } else if (keyword == "curv" || keyword == "surf") {
      geometry_.builder().faults().note(free_form_obj, line);
    } else if (!keyword.starts_with('#') && std::ranges::count(idle_obj_keywords, keyword) == 0) {
      geometry_.builder().faults().note(unknown_obj_statement, line);
    }
  }

 private:
  static constexpr std::uint32_t not_given = ScanCorner::nowhere - 1;

  /// Removes one of the numbers of "1/2/3". They count from 1, or back from the latest.
  static std::uint32_t take_index(std::string_view& word, std::int64_t before) {
    if (word.empty() || word.starts_with('/')) {
      word.remove_prefix(word.empty() ? 0 : 1);
      return not_given;
    }
    word.remove_prefix(word.starts_with('+') ? 1 : 0);
    std::int64_t number = 0;
    word.remove_prefix(std::from_chars(word.data(), word.data() + word.size(), number).ptr -
                       word.data());
    if (!word.empty() && !word.starts_with('/')) {
      word = {};
      return ScanCorner::nowhere;
    }
    word.remove_prefix(word.empty() ? 0 : 1);
    const std::int64_t index = number < 0 ? before + number : number - 1;
    return index >= 0 && index < not_given ? static_cast<std::uint32_t>(index)
                                           : ScanCorner::nowhere;
  }

  void read_face(render::Topology topology, std::string_view words, std::size_t line) {
    ScanGroup group{material_, topology, true, true};
    bool names_missing_uv = false;
    corners_.clear();
    words = words.substr(0, words.find('#'));
    for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
      ScanCorner& corner = corners_.emplace_back();
      corner.vertex = take_index(word, vertices_before_);
      const std::uint32_t uv = take_index(word, uvs_before_);
      const std::uint32_t normal = take_index(word, normals_before_);
      group.uvs = group.uvs && uv < attributes_.uvs.size();
      group.normals = group.normals && normal < attributes_.normals.size();  // else they are made
      corner.uv = group.uvs ? attributes_.uvs[uv] : glm::vec2(0);
      corner.normal = group.normals ? attributes_.normals[normal] : glm::vec3(0);
      names_missing_uv = names_missing_uv || (uv != not_given && uv >= attributes_.uvs.size());
    }
    if (names_missing_uv && !attributes_.uvs.empty()) {
      geometry_.builder().faults().note(no_such_obj_uv, line);
    }
    last_line_ = line;
    last_is_short_ = topology == render::Topology::triangles && corners_.size() < 3;
    geometry_.add_face(group, corners_, line);
  }

  const ObjAttributes& attributes_;
  ObjMaterials& materials_;
  ScanGeometry& geometry_;
  int material_;
  std::int64_t vertices_before_ = 0;
  std::int64_t uvs_before_ = 0;
  std::int64_t normals_before_ = 0;
  std::vector<ScanCorner> corners_;
  std::size_t last_line_ = 0;
  bool last_is_short_ = false;
};

}  // namespace

ScanMaterials read_obj(std::string_view content, ScanGeometry& geometry) {
  if (content.find('\0') < content.find_last_not_of('\0')) {
    throw BadContent(
        "its content is not what its name says, or it is cut short; export it again, as plain "
        "UTF-8 text");
  }
  content = without_byte_order_mark(content.substr(0, content.find('\0')));
  const auto materials = std::make_shared<ObjMaterials>(geometry.builder());
  ObjAttributes attributes = read_obj_vertices(content, geometry, *materials);
  ObjFaces faces(attributes, *materials, geometry);
  std::size_t last_line = 0;
  for_each_obj_statement(content,
                         [&](std::string_view keyword, std::string_view words, std::size_t line) {
                           faces.read(keyword, words, last_line = line);
                         });
  if (!content.ends_with('\n') && !content.ends_with('\r')) {
    faces.check_whole(last_line);
  }
  if (!faces.any() && attributes.normals.size() == geometry.vertex_count()) {
    geometry.vertices().normals = std::move(attributes.normals);
  }
  if (!faces.any() && !attributes.uvs.empty()) {
    geometry.builder().warn(
        "it is shown as points, as it has UVs but no faces; if it is cut short, copy or export it "
        "again");
  }
  geometry.join_equal_vertices();
  return
      [materials](int number, render::Mesh& mesh) { return materials->material_for(number, mesh); };
}

}  // namespace vitrine::exhibits
