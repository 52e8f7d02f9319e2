#pragma once

#include <map>
#include <string>

#include "shell/layers/layer.hpp"
#include "shell/visitor/visitor.hpp"
#include "shell/zoom/zoom_window.hpp"

namespace vitrine::shell {

/// Close looking. It shows the zoom of the picture in focus by bringing that forward and enlarging
/// it: over the whole of a screen, or in a headset on a window before the wall. The eye never
/// moves. It also has tiles brought for whichever picture the visitor leans towards.
class Magnifier final : public Layer {
 public:
  /// The visitor must outlive it.
  explicit Magnifier(Visitor& visitor);

  /// Whether the picture in focus has a zoom.
  bool is_wanted() const;

  // magnifier_input.cpp. Each says whether it has taken something, and so changed the zoom.
  /// Takes the wheel, keys and sticks out of a frame's input. `pick` asks all the layers.
  bool take_input(Input& input, const pointers::Pick& pick);
  bool take_pinch(const Pinch& pinch, const pointers::Pick& pick);
  bool handle(const pointers::PointerEvent& event) override;
  /// Whether a pointer has worked it since this was last asked.
  bool was_handled() { return std::exchange(was_handled_, false); }

  // magnifier.cpp
  /// Once a frame, when the view is final. Where no time passes, it is there at once. While an
  /// annotation keeps the reader open, the picture keeps to `beside_reader`.
  void update(const Input& input, double seconds, const ViewRect& beside_reader);
  std::optional<pointers::Hit> pick(const pointers::Ray& ray,
                                    const std::optional<pointers::Hit>& behind) const override;
  /// The point of the picture on its wall whose enlargement the ray meets.
  std::optional<glm::vec3> spot_on_wall(const pointers::Ray& ray) const;
  void draw(render::DrawList& list) const override;
  bool is_pinned() const override { return is_open_ && !visitor_.in_headset(); }

 private:
  /// Null unless the scene has such an exhibit, and it shows a picture by now.
  exhibits::PictureCanvas* canvas_of(const std::string& exhibit) const;
  ZoomWindow window_for(const std::string& exhibit, const exhibits::PictureCanvas& canvas) const;
  static double aspect_of(const exhibits::PictureCanvas& canvas);
  static pointers::TargetId own_target();
  /// That of the picture that it attends to, or null.
  exhibits::Study* study() const;
  void carry_tape(const exhibits::PictureCanvas& canvas, const glm::dmat4& world_from_uv) const;
  void attend_to(const std::string& exhibit);
  void follow_gaze();
  void open_or_close(double seconds, const ViewRect& beside_reader);
  void ease(const exhibits::Zoom& wanted, double seconds);

  /// Opens on the picture that the ray meets, or the one in focus, if that is near enough.
  bool open_along(const pointers::Ray& ray, const pointers::Pick& pick, double factor);
  bool take_steps(const Input& input, double forward, const pointers::Pick& pick);
  /// What was at `from` goes to `to`, and grows by `factor`. Past the whole picture, it closes.
  void move(glm::dvec2 from, glm::dvec2 to, double factor);
  void move_grip(pointers::PointerId pointer, glm::dvec2 to);
  void click_on_window(glm::dvec2 point);
  bool click_in_scene(const pointers::PointerEvent& event);
  void set_zoom(const std::optional<exhibits::Zoom>& zoom);
  double least_width(const exhibits::PictureCanvas& canvas) const;
  /// The zoom's width at which the picture looks as large as it does on its wall.
  double wall_width(const exhibits::PictureCanvas& canvas) const;

  Visitor& visitor_;
  std::string exhibit_;  // whose picture has tiles, or may have; or empty
  bool is_open_ = false;
  double openness_ = 0;  // from 0, on the wall, to 1
  exhibits::Zoom shown_;
  std::optional<ViewRect> room_;  // on a screen, unless it has all of that
  ZoomWindow window_;
  render::Part backdrop_;
  std::vector<render::Part> parts_;

  camera::Pose gaze_;
  pointers::TargetId gazed_at_ = pointers::no_target;
  std::map<pointers::PointerId, glm::dvec2> grips_;
  bool was_handled_ = false;
  glm::dvec3 pushed_at_{0};  // where a walker has been pressing forward, and for how long
  double pushed_seconds_ = 0;
};

}  // namespace vitrine::shell
