#include "exhibits/assets/models/scans/obj_faces.hpp"

#include <array>

#include <fmt/core.h>

#include "exhibits/assets/models/scans/obj_lines.hpp"
#include "exhibits/assets/models/scans/piece_pipeline.hpp"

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

constexpr std::uint32_t obj_index_not_given = ScanCorner::nowhere - 1;

/// Removes one of the numbers of "1/2/3". They count from 1, or back from the latest.
inline std::uint32_t take_obj_index(std::string_view& words, std::size_t before) {
  const char* at = words.data();
  const char* const end = at + words.size();
  const auto skip = [&](char c) { return at != end && *at == c ? (++at, true) : false; };
  const auto ends_number = [&] { return at == end || is_blank_byte(*at) || skip('/'); };
  if (ends_number()) {
    words = {at, end};
    return obj_index_not_given;
  }
  skip('+');
  const bool counts_back = skip('-');
  const char* const first_digit = at;
  std::uint64_t number = 0;
  for (; at != end && *at >= '0' && *at <= '9'; ++at) {
    number = number * 10 + static_cast<std::uint64_t>(*at - '0');
  }
  const bool fits = at - first_digit <= std::numeric_limits<std::int64_t>::digits10;
  const bool is_number = ends_number();
  words = {is_number ? at : std::find_if(at, end, is_blank_byte), end};
  const std::uint64_t index = counts_back && number > 0 ? before - number : number - 1;
  return is_number && fits && index < obj_index_not_given ? static_cast<std::uint32_t>(index)
                                                          : ScanCorner::nowhere;
}

struct ObjStatement {
  enum class Kind { face, material, fault };

  Kind kind = Kind::face;
  ScanGroup group;  // without its material, which an earlier piece may have set
  std::size_t line = 0;
  std::size_t corners = 0;
  const FaultKind* fault = nullptr;
};

/// The statements of one section, with their corners and their materials' names in the same order.
class ObjFacePiece {
 public:
  void fetch(const ObjSection& section) {
    section_ = section;
    section_->start.take(section.size, text_);
  }

  void parse(const ObjAttributes& attributes) {
    statements_.clear();
    corners_.clear();
    material_names_.clear();
    std::size_t last_line = 0;
    for_each_obj_statement(
        text_, [&](std::string_view keyword, std::string_view words, std::size_t line) {
          read(keyword, words, last_line = section_->lines_before + line, attributes);
        });
    const bool ends_line = text_.ends_with('\n') || text_.ends_with('\r');
    const ObjStatement* last = statements_.empty() ? nullptr : &statements_.back();
    ends_in_short_face_ = !ends_line && last != nullptr && last->line == last_line &&
                          last->kind == ObjStatement::Kind::face &&
                          last->group.topology == render::Topology::triangles && last->corners < 3;
  }

  /// `material` is the one in use. Returns whether there was a face.
  bool merge(int& material, ObjMaterials& materials, ScanGeometry& geometry) const {
    std::span<const ScanCorner> corners = corners_;
    auto name = material_names_.begin();
    bool any_face = false;
    for (const ObjStatement& statement : statements_) {
      if (statement.fault != nullptr) {
        geometry.builder().faults().note(*statement.fault, statement.line);
      }
      if (statement.kind == ObjStatement::Kind::material) {
        material = materials.number_of(*name++);
      } else if (statement.kind == ObjStatement::Kind::face) {
        ScanGroup group = statement.group;
        group.material = material;
        geometry.add_face(group, corners.first(statement.corners), statement.line);
        corners = corners.subspan(statement.corners);
        any_face = true;
      }
    }
    if (ends_in_short_face_) {
      throw BadContent(
          fmt::format("the face on line {} is cut short; copy or export the file again",
                      statements_.back().line));
    }
    return any_face;
  }

 private:
  void read(std::string_view keyword, std::string_view words, std::size_t line,
            const ObjAttributes& attributes) {
    using enum render::Topology;
    using enum ObjStatement::Kind;
    if (keyword == "f" || keyword == "fo") {
      read_face(triangles, words, line, attributes);
    } else if (keyword == "v") {
      ++section_->vertices_before;
    } else if (keyword == "vt") {
      ++section_->uvs_before;
    } else if (keyword == "vn") {
      ++section_->normals_before;
    } else if (keyword == "l" || keyword == "p") {
      read_face(keyword == "l" ? lines : points, words, line, attributes);
    } else if (keyword == "usemtl") {
      statements_.push_back({.kind = material, .line = line});
      material_names_.emplace_back(words);
    } else if (keyword == "curv" || keyword == "surf") {
      statements_.push_back({.kind = fault, .line = line, .fault = &free_form_obj});
    } else if (!keyword.starts_with('#') && std::ranges::count(idle_obj_keywords, keyword) == 0) {
      statements_.push_back({.kind = fault, .line = line, .fault = &unknown_obj_statement});
    }
  }

  void read_face(render::Topology topology, std::string_view words, std::size_t line,
                 const ObjAttributes& attributes) {
    ObjStatement& face = statements_.emplace_back();
    face.line = line;
    ScanGroup& group = face.group = {-1, topology, true, true};
    for (words = words.substr(0, words.find('#')); reach_word(words); ++face.corners) {
      ScanCorner& corner = corners_.emplace_back();
      corner.vertex = take_obj_index(words, section_->vertices_before);
      const std::uint32_t uv = take_obj_index(words, section_->uvs_before);
      const std::uint32_t normal = take_obj_index(words, section_->normals_before);
      while (!words.empty() && !is_blank_byte(words[0])) {
        words.remove_prefix(1);
      }
      group.uvs = group.uvs && uv < attributes.uvs.size();
      group.normals = group.normals && normal < attributes.normals.size();  // else they are made
      corner.uv = group.uvs ? attributes.uvs[uv] : glm::vec2(0);
      corner.normal = group.normals ? attributes.normals[normal] : glm::vec3(0);
      if (uv != obj_index_not_given && uv >= attributes.uvs.size() && !attributes.uvs.empty()) {
        face.fault = &no_such_obj_uv;
      }
    }
  }

  std::optional<ObjSection> section_;  // its counts go up as it is parsed
  std::string text_;
  std::vector<ObjStatement> statements_;
  std::vector<ScanCorner> corners_;
  std::vector<std::string> material_names_;
  bool ends_in_short_face_ = false;
};

}  // namespace

bool read_obj_faces(const ObjAttributes& attributes, ObjMaterials& materials,
                    ScanGeometry& geometry) {
  geometry.expect_faces(attributes.faces);
  auto section = attributes.sections.begin();
  int material = materials.first_number();
  bool any_face = false;
  run_piece_pipeline<ObjFacePiece>(
      geometry.jobs(),
      [&](ObjFacePiece& piece) {
        if (section == attributes.sections.end()) {
          return false;
        }
        piece.fetch(*section++);
        return true;
      },
      [&](ObjFacePiece& piece) { piece.parse(attributes); },
      [&](const ObjFacePiece& piece) {
        any_face = piece.merge(material, materials, geometry) || any_face;
      });
  return any_face;
}

}  // namespace vitrine::exhibits
