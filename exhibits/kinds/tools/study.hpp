#pragma once

#include "exhibits/kinds/tools/study_marks.hpp"
#include "exhibits/kinds/tools/study_work.hpp"
#include "exhibits/study/gestures.hpp"

namespace vitrine::exhibits {

/// The tools of one model or picture. Their state is part of its owner's, and all that it does
/// to them goes through the owner's `apply_change`. It costs nothing while no tool is on.
class Study {
 public:
  /// `frame` is the node in whose frame the piece's box is. While the tape is in hand, the owner
  /// must let it be pressed. `changed` is called whenever the piece should look different.
  Study(Exhibit& owner, Site& site, NodeId frame, ToolSet tools, Prompts prompts,
        std::function<void()> changed);

  /// Call it once, when the piece is there.
  void set_piece(const render::Box& box, const TrueScale& scale, StudyWork::Load load);

  ToolSet tools() const { return tools_; }
  const StudyState& state() const { return state_; }
  bool is_on() const { return state_ != StudyState(); }
  /// Null until the piece is there.
  const StudyWork* work() const { return work_.get(); }

  void write_state(ExhibitState& state, StateTime when) const;
  /// Calls `apply_rest` with what is not the tools', and then takes theirs. If either is refused,
  /// nothing has changed.
  void apply_change(const ExhibitChange& change,
                    const std::function<void(const ExhibitChange&)>& apply_rest);
  /// See `after_key`.
  ExhibitChange change_for(std::string_view key) const;

  /// Takes any event, and says whether the owner is to leave it alone.
  bool take(const pointers::PointerEvent& event);
  /// Places an end of the tape, if that is in hand, and says whether it is.
  bool take_click(const pointers::Ray& ray);
  void update(const Moment& moment, bool focused);
  /// The tools move to a copy of the piece, such as an enlarged one. The identity brings them back.
  void follow_copy(const glm::dmat4& copy_from_piece) { copy_from_piece_ = copy_from_piece; }

  /// The console's `measure`, between rays of the world. A piece that has a tape shows it there.
  /// Throws CommandError.
  nlohmann::json measure(const std::array<pointers::Ray, 2>& rays);
  void inspect(nlohmann::json& reply) const;
  void publish(Publication& publication) const;

 private:
  ExhibitChange change_to(const StudyState& state) const;
  glm::dmat4 world_from_frame() const;
  pointers::Ray own_ray(const pointers::Ray& ray) const;
  std::optional<Workpiece> workpiece() const;
  bool follow_tap(const pointers::PointerEvent& event);
  void lay_tape();

  Exhibit& owner_;
  Site& site_;
  NodeId frame_;
  ToolSet tools_;
  Prompts prompts_;
  std::function<void()> changed_;
  StudyState state_;
  StudySight sight_;
  glm::dmat4 copy_from_piece_{1};  // in the world
  std::unique_ptr<StudyWork> work_;
  std::unique_ptr<StudyMarks> marks_;  // while there is something to show
  std::optional<std::pair<pointers::PointerId, pointers::Ray>>
      tap_;                            // a press that has not strayed
  std::vector<pointers::Ray> clicks_;  // that wait for the whole piece
};

}  // namespace vitrine::exhibits
