#include <algorithm>
#include <cctype>
#include <memory>
#include <stdexcept>
#include <vector>

#include <cairo-ft.h>
#include <fmt/core.h>
#include <glm/glm.hpp>
#include <hb-ft.h>

#include "config/code_points.hpp"
#include "config/text_file.hpp"
#include "exhibits/picture_decoder/nanosvg/plain_svg.hpp"

namespace vitrine::exhibits::decoder {
namespace {

/// Letters are outlined at this size and then scaled, since Cairo rounds to 1/256.
constexpr double outline_size = 256;

double font_size_of(pugi::xml_node element) {
  const double outer = element.empty() ? 16 : font_size_of(element.parent());
  const double size = length_in_pixels(element.attribute("font-size").value(), outer);
  return size > 0 ? size : outer;
}

/// One of the named families, or failing that any font, that has all of these letters.
void choose_font(cairo_t* pen, pugi::xml_node element, const std::u32string& letters) {
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(FcPatternCreate(),
                                                                       FcPatternDestroy);
  const std::string families = std::string(inherited(element, "font-family", "serif")) + ',';
  for (std::size_t at = 0; (at = families.find_first_not_of(" ,'\"", at)) < families.size();) {
    const std::string family = families.substr(at, families.find_first_of(",'\"", at) - at);
    FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
    at += family.size();
  }
  const std::string_view weight = inherited(element, "font-weight", "400");
  const bool is_bold = weight.starts_with("bold") || (weight >= "600" && weight <= "999");
  FcPatternAddInteger(wanted.get(), FC_WEIGHT, is_bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
  const bool is_upright = inherited(element, "font-style", "normal") == "normal";
  FcPatternAddInteger(wanted.get(), FC_SLANT, is_upright ? FC_SLANT_ROMAN : FC_SLANT_ITALIC);
  const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> needed(FcCharSetCreate(),
                                                                       FcCharSetDestroy);
  for (const char32_t letter : letters) {
    FcCharSetAddChar(needed.get(), letter);
  }
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, needed.get());
  const std::unique_ptr<cairo_font_face_t, decltype(&cairo_font_face_destroy)> face(
      cairo_ft_font_face_create_for_pattern(wanted.get()), cairo_font_face_destroy);
  cairo_set_font_face(pen, face.get());
  cairo_set_font_size(pen, outline_size);
}

/// Leaves the text's outlines as the pen's path, and returns how far it reaches.
double trace_text(cairo_t* pen, const std::string& text, double baseline) {
  const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(),
                                                                          hb_buffer_destroy);
  hb_buffer_add_utf8(buffer.get(), text.c_str(), -1, 0, -1);
  hb_buffer_guess_segment_properties(buffer.get());
  cairo_scaled_font_t* scaled = cairo_get_scaled_font(pen);
  FT_Face face = cairo_ft_scaled_font_lock_face(scaled);
  if (face == nullptr) {
    throw std::runtime_error("no font can be read for its text; install Vitrine again");
  }
  hb_shape(std::shared_ptr<hb_font_t>(hb_ft_font_create(face, nullptr), hb_font_destroy).get(),
           buffer.get(), nullptr, 0);
  cairo_ft_scaled_font_unlock_face(scaled);

  constexpr double steps_to_a_pixel = 64;
  unsigned count = 0;
  const hb_glyph_info_t* shapes = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  std::vector<cairo_glyph_t> glyphs(count);
  double reach = 0;
  for (unsigned at = 0; at < count; ++at) {
    glyphs[at] = {shapes[at].codepoint, reach + places[at].x_offset / steps_to_a_pixel,
                  baseline - places[at].y_offset / steps_to_a_pixel};
    reach += places[at].x_advance / steps_to_a_pixel;
  }
  cairo_new_path(pen);
  cairo_glyph_path(pen, glyphs.data(), static_cast<int>(count));
  return reach;
}

bool mixes_directions(const std::u32string& letters) {
  return std::ranges::any_of(letters,
                             [](char32_t each) { return each >= 0x590 && each < 0x900; }) &&
         std::ranges::any_of(letters, [](char32_t each) {
           return each < 0x80 && std::isalnum(static_cast<int>(each)) != 0;
         });
}

std::string path_data_of(cairo_t* pen, double scale) {
  const std::unique_ptr<cairo_path_t, decltype(&cairo_path_destroy)> path(cairo_copy_path(pen),
                                                                          cairo_path_destroy);
  std::string data;
  for (int at = 0; at < path->num_data; at += path->data[at].header.length) {
    data += "MLCZ"[path->data[at].header.type];
    for (int step = 1; step < path->data[at].header.length; ++step) {
      const auto& point = path->data[at + step].point;
      data += fmt::format("{:.5f} {:.5f} ", point.x * scale, point.y * scale);
    }
  }
  return data;
}

/// Sets the runs of one `text`, each as a path in the place of its words.
class Typesetter {
 public:
  Typesetter(cairo_t* pen, Omissions& omissions) : pen_(pen), omissions_(omissions) {}

  void set(pugi::xml_node element) {
    const double em = font_size_of(element);
    for (const int axis : {0, 1}) {
      const pugi::xml_attribute place = element.attribute(axis == 0 ? "x" : "y");
      if (!place.empty()) {
        end_line();
        position_[axis] = length_in_pixels(place.value(), em);
      }
      position_[axis] += length_in_pixels(element.attribute(axis == 0 ? "dx" : "dy").value(), em);
    }
    element.set_name("g");
    const std::vector<pugi::xml_node> children(element.begin(), element.end());
    for (const pugi::xml_node child : children) {
      if (child.type() != pugi::node_element) {
        set_run(element, child, em);
      } else if (std::string_view(child.name()) != "title") {
        set(child);
      }
    }
  }

  void end_line() {
    for (const auto& [path, start] : line_) {
      const std::string_view anchor = inherited(line_.front().first, "text-anchor", "start");
      const double share = anchor == "end" ? 1 : anchor == "middle" ? 0.5 : 0;
      const double shift = share * (position_.x - trailing_space_ - line_.front().second.x);
      set_attribute(path, "transform",
                    fmt::format("translate({:f} {:f})", start.x - shift, start.y));
    }
    line_.clear();
  }

 private:
  void set_run(pugi::xml_node element, pugi::xml_node words, double em) {
    std::string text;
    for (const char byte : std::string_view(words.value())) {
      if (static_cast<unsigned char>(byte) > ' ') {
        text += byte;
      } else if (text.empty() ? !line_.empty() && trailing_space_ == 0 : !text.ends_with(' ')) {
        text += ' ';
      }
    }
    if (text.empty()) {
      return;
    }
    text = config::decode_text(text);
    std::u32string letters;
    for (std::string_view rest = text; !rest.empty();) {
      const config::CodePoint letter = config::first_code_point(rest);
      letters += letter.code;
      rest.remove_prefix(letter.bytes);
    }
    if (mixes_directions(letters) || inherited(element, "direction", "ltr") == "rtl") {
      omissions_.emplace("the order of words that run from right to left");
    }
    choose_font(pen_, element, letters);
    const double scale = em / outline_size;
    const std::string_view baseline = inherited(element, "dominant-baseline", "auto");
    const double drop = baseline == "hanging"                           ? 0.8
                        : baseline == "middle" || baseline == "central" ? 0.3
                                                                        : 0;
    const double reach = trace_text(pen_, text, drop * outline_size);
    pugi::xml_node path = element.insert_child_after("path", words);
    set_attribute(path, "d", path_data_of(pen_, scale));
    set_attribute(path, "fill-rule", "nonzero");
    line_.emplace_back(path, position_);
    position_.x += reach * scale;
    trailing_space_ = text.ends_with(' ') ? trace_text(pen_, " ", 0) * scale : 0;
  }

  cairo_t* pen_;
  Omissions& omissions_;
  glm::dvec2 position_{0};
  double trailing_space_ = 0;
  std::vector<std::pair<pugi::xml_node, glm::dvec2>> line_;
};

}  // namespace

void outline_texts(pugi::xml_node svg, Omissions& omissions) {
  if (svg.select_node("//textPath | //flowRoot | //@baseline-shift[. != 'baseline'] | "
                      "(//text | //tspan)[@rotate or contains(normalize-space(@x), ' ')]")) {
    omissions.emplace("the exact places of some letters");
  }
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
      cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1), cairo_surface_destroy);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen(cairo_create(surface.get()),
                                                               cairo_destroy);
  for (const pugi::xpath_node& text : svg.select_nodes("//text")) {
    Typesetter setter(pen.get(), omissions);
    setter.set(text.node());
    setter.end_line();
  }
}

}  // namespace vitrine::exhibits::decoder
