#include "exhibits/assets/models/scans/scan_text.hpp"

#include <iterator>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/models/linked_files.hpp"
#include "exhibits/assets/models/scans/text_scanning.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t stl_header_bytes = 84;
constexpr std::size_t stl_triangle_bytes = 50;
constexpr std::size_t longest_line = std::size_t{1} << 20;
constexpr double far_from_origin = 100;

std::size_t stated_stl_triangles(std::string_view content) {
  return stored_at<std::uint32_t>(reinterpret_cast<const std::uint8_t*>(&content[80]));
}

glm::dvec3 take_position(std::string_view& words, std::size_t line_number) {
  glm::dvec3 position(0);
  for (int axis = 0; axis < 3; ++axis) {
    position[axis] = take_number(words).value_or(NAN);
    if (!std::isfinite(position[axis])) {
      throw BadContent(fmt::format(
          "the vertex on line {} is cut short, or is not a number (NaN, infinite or with a comma)",
          line_number));
    }
  }
  return position;
}

std::size_t count_face_triangles(std::string_view words, std::size_t line_number) {
  std::size_t corners = 0;
  const bool continues = words.ends_with('\\');
  while (!take_word(words).empty()) {
    ++corners;
  }
  if (corners < 3 && !continues) {
    throw BadContent(fmt::format("the face on line {} is cut short", line_number));
  }
  return std::max<std::size_t>(corners, 3) - 2;
}

/// Copies the lines, unindented and without comments, moving vertices that lie far out.
PreparedScan prepare_lines(std::string_view content, std::string_view vertex_keyword) {
  if (content.find('\0') < content.find_last_not_of('\0')) {
    throw BadContent("its content is not what its name says, or it is cut short");
  }
  PreparedScan scan;
  scan.content.reserve(content.size() + 1);
  std::size_t vertices = 0;
  std::size_t triangles = 0;
  content = without_byte_order_mark(content.substr(0, content.find('\0')));
  for (std::size_t number = 1; !content.empty(); ++number) {
    std::string_view line = config::trimmed(take_line(content));
    check_limit(line.size(), longest_line, "bytes on one line");
    std::string_view words = line.substr(0, line.find('#'));
    const std::string_view uncommented = words;
    const std::string_view keyword = take_word(words);
    if (keyword == "f") {
      line = uncommented;
      check_limit(triangles += count_face_triangles(words, number), limits::model_triangles,
                  "triangles");
    } else if (keyword == vertex_keyword) {
      line = uncommented;
      const glm::dvec3 position = take_position(words, number);
      check_limit(++vertices, limits::model_vertices, "vertices");
      if (vertices == 1 && glm::length(position) > far_from_origin) {
        scan.origin = position;
      }
      if (scan.origin != glm::dvec3(0)) {
        const glm::vec3 moved = position - scan.origin;
        fmt::format_to(std::back_inserter(scan.content), "{} {} {} {}", keyword, moved.x, moved.y,
                       moved.z);
        line = words;
      }
    }
    scan.content.append(line).push_back('\n');
  }
  if (vertices == 0) {
    throw BadContent("it has no vertices, so its content is not what its name says");
  }
  return scan;
}

/// What follows a map's keyword and options, such as "-bm 0.5".
std::string map_file_name(std::string_view words) {
  for (bool in_options = false;; in_options = true) {
    std::string_view rest = words;
    std::string_view as_number = words;
    const std::string_view word = take_word(rest);
    const bool argument = in_options && (take_number(as_number) || word == "on" || word == "off");
    if (rest.empty() || !(word.starts_with('-') || argument)) {
      return std::string(config::trimmed(words));
    }
    words = rest;
  }
}

}  // namespace

PreparedScan prepare_obj(std::string_view content) {
  return prepare_lines(content, "v");
}

bool is_binary_stl(std::string_view content) {
  return content.size() >= stl_header_bytes &&
         content.size() == stl_header_bytes + stl_triangle_bytes * stated_stl_triangles(content);
}

PreparedScan prepare_stl(std::string_view content) {
  if (content.size() >= stl_header_bytes) {
    // Some programs pad the file, which Assimp does not allow.
    const std::size_t triangles = stated_stl_triangles(content);
    const std::size_t length = stl_header_bytes + stl_triangle_bytes * triangles;
    if (length <= content.size() && content.substr(0, 512).find('\0') != std::string_view::npos) {
      check_limit(triangles, limits::model_triangles, "triangles");
      return {std::string(content.substr(0, length))};
    }
  }
  const std::string_view end =
      content.substr(content.size() - std::min(content.size(), longest_line));
  const std::string lowered_end = config::lower_case(end);
  if (lowered_end.find("endsolid") == std::string::npos) {
    throw BadContent("the STL is cut short, or is no STL; copy or export it again");
  }
  const bool capitals = end.find("ENDSOLID") != std::string_view::npos;
  return capitals ? prepare_lines(config::lower_case(content), "vertex")
                  : prepare_lines(content, "vertex");
}

std::string read_material_file(const std::filesystem::path& obj, const std::string& written) {
  // Renaming a scan and its material file leaves the old name inside.
  std::filesystem::path file = std::filesystem::path(obj).replace_extension("mtl");
  try {
    file = linked_file(obj, written);
  } catch (const BadContent&) {
    if (std::error_code error; !std::filesystem::exists(file, error)) {
      throw;
    }
  }
  // Assimp crashes on a map that comes before any material's name.
  return fmt::format("newmtl (unnamed)\n{}\n", without_byte_order_mark(as_text(read_bytes(file))));
}

std::vector<std::string> obj_material_names(const std::filesystem::path& file) {
  // Material files are named at the top, and a scan may run to gigabytes.
  const Bytes start = read_bytes(file, std::size_t{64} << 10);
  std::vector<std::string> names;
  for (std::string_view text = without_byte_order_mark(as_text(start)); !text.empty();) {
    if (std::string_view line = take_line(text); take_word(line) == "mtllib") {
      names.emplace_back(config::trimmed(line));
    }
  }
  return names;
}

std::vector<std::string> obj_picture_names(const std::filesystem::path& file) {
  std::string materials;
  for (const std::string& name : obj_material_names(file)) {
    materials += read_material_file(file, name);
  }
  std::vector<std::string> names;
  for (std::string_view text = materials; !text.empty();) {
    std::string_view line = config::trimmed(take_line(text));
    const std::string keyword = config::lower_case(take_word(line));
    if (keyword.starts_with("map_") || keyword == "bump" || keyword == "norm" ||
        keyword == "disp" || keyword == "refl") {
      names.push_back(map_file_name(line));
    }
  }
  return names;
}

}  // namespace vitrine::exhibits
