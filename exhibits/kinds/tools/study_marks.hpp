#pragma once

#include <map>

#include "exhibits/language/prompts.hpp"
#include "exhibits/study/marks.hpp"
#include "exhibits/widgets/drag_point.hpp"

namespace vitrine::exhibits {

/// The nodes that show a study's tools, and its handles. They go when it does.
class StudyMarks : public Widget {
 public:
  struct Pull {
    Handle handle;
    pointers::Ray ray;  // in the frame of its node
  };

  /// Its node is the frame of the piece's box.
  StudyMarks(const WidgetSite& site, Prompts prompts);

  /// It does nothing unless something has changed.
  void show(const StudySubject& subject, const StudyState& state, const StudySight& sight);

  bool owns(const pointers::PointerEvent& event) const;
  /// Takes any event.
  std::optional<Pull> pulled(const pointers::PointerEvent& event);

  /// Adds "handles": the place of each in the world.
  void inspect(nlohmann::json& reply) const;

 private:
  void set_label(double length, Units units);
  void place_handle(Handle handle, const std::optional<glm::dvec3>& place, const StudySight& sight);

  Prompts prompts_;
  MarkMaker maker_;
  std::map<Handle, DragPoint> handles_;
  std::optional<Handle> lit_;
  std::optional<std::tuple<StudyState, StudySight, std::optional<Handle>>> shown_;
  std::string figure_;
  std::vector<render::Part> label_;  // in ems
  glm::vec2 label_size_{0};
};

}  // namespace vitrine::exhibits
