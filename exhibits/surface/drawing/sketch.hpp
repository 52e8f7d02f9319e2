#pragma once

#include <array>
#include <vector>

#include "exhibits/surface/drawing/plot_frame.hpp"

namespace vitrine::exhibits {

/// What belongs to x, to y and to z. They differ in lightness too, and are labelled wherever used.
inline constexpr std::array<std::uint32_t, 3> axis_rgb{0xFF8A6B, 0x6FF0C0, 0xF6F1A2};
inline constexpr std::array<const char*, 3> axis_names{"x", "y", "z"};

// Radii in metres.
inline constexpr float fine_line = 0.0055F;
inline constexpr float bold_line = 0.013F;

/// Text that turns to the visitor.
struct SketchLabel {
  glm::vec3 position{0};
  std::vector<render::Part> parts;  // about their own centre
  glm::vec2 size{0};
  glm::vec2 offset{0};     // of that centre, as the visitor sees it, unless another is in the way
  bool gives_way = false;  // it is left out rather than moved, as the number of a tick is
};

/// One layer of a plot, in the plot's space.
struct Sketch {
  std::vector<render::Part> parts;
  std::vector<SketchLabel> labels;
  std::vector<RichText> readouts;  // lines for the panel
  std::vector<glm::dvec3> rests;   // where the dragged point settles when it comes near
  maths::Curves track;             // if there is one, the dragged point keeps to it
  bool incomplete = false;         // some levels are left out, as a readout says
  std::optional<int> quarter;      // it is shown only to a visitor there: see `quarter_of`
  bool is_backed = false;          // by a ground of its own
  render::Part particle;           // what moves along the tracks of a flow, if there is one
};

/// From 0 to 3: one for an eye at negative x, and two more for one at negative y.
inline int quarter_of(const glm::vec3& eye) {
  return (eye.x < 0 ? 1 : 0) + (eye.y < 0 ? 2 : 0);
}

/// Draws a sketch. Curves are in the surface's coordinates, and all else is in the plot's space.
class Pen {
 public:
  /// `plain` is the spec's. On white, pale colours are darkened.
  Pen(const PlotFrame& frame, const Typesetter& typesetter, Theme theme, Sketch& sketch,
      std::optional<Theme> plain = std::nullopt)
      : frame_(frame),
        typesetter_(typesetter),
        theme_(plain.value_or(theme)),
        cards_(plain.value_or(Theme::dark)),
        is_plain_(plain.has_value()),
        sketch_(sketch) {}

  const PlotFrame& frame() const { return frame_; }
  Sketch& sketch() const { return sketch_; }
  /// Whether all that it draws is seen against the ground of its palette, and not against scenery.
  bool has_ground() const { return is_plain_ || sketch_.is_backed; }
  /// Of the ground under a tag.
  Theme cards() const { return cards_; }
  /// For what stands against the surround rather than against the surface.
  Palette palette() const { return palette_of(theme_); }

  void curves(const maths::Curves& curves, float radius, const glm::vec4& color) const;
  /// The curves as they lie on the bottom of the box.
  void curves_on_floor(maths::Curves curves, float radius, const glm::vec4& color) const;
  void segment(const glm::vec3& from, const glm::vec3& to, float radius,
               const glm::vec4& color) const;
  void arrow(const glm::vec3& from, const glm::vec3& along, const glm::vec4& color) const;
  void bead(const glm::vec3& at, float radius, const glm::vec4& color) const;
  /// A see-through parallelogram with an outline. `u` and `v` lead from its centre to its sides.
  void pane(const glm::vec3& centre, const glm::vec3& u, const glm::vec3& v,
            const glm::vec4& color) const;
  /// The pane in which coordinate `axis` is `value`, across the box.
  void cutting_pane(int axis, double value, const glm::vec4& color) const;

  void label(const glm::vec3& at, const RichText& text) const;
  /// A label on a ground of its own, `rise` lines over a point. Whoever shows the sketch brings it
  /// in front of the plot, so `nearer` is not needed.
  void tag(const glm::vec3& at, const RichText& text, float rise = 1.35F,
           float nearer = 0.4F) const;
  void say(RichText line) const { sketch_.readouts.push_back(std::move(line)); }
  /// A round thing of one colour.
  void add(render::Mesh mesh, const glm::vec4& color,
           const glm::mat4& transform = glm::mat4(1)) const;

 private:
  const PlotFrame& frame_;
  const Typesetter& typesetter_;
  Theme theme_;
  Theme cards_;
  bool is_plain_;
  Sketch& sketch_;
};

/// Tubes for the lines and beads for the points, in the plot's space.
render::Mesh curves_mesh(const maths::Curves& curves, const PlotFrame& frame, float radius,
                         int sides);

/// From the origin up the Y axis.
render::Mesh arrow_mesh(float length, float head, float shaft_radius, int sides);

std::size_t triangles_of(const std::vector<render::Part>& parts);

}  // namespace vitrine::exhibits
