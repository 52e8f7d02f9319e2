#pragma once

#include "shell/layers/layer.hpp"
#include "shell/together/crowd.hpp"
#include "shell/together/room_bar.hpp"
#include "shell/together/spots.hpp"

namespace vitrine::shell {

/// What a shared visit adds to the scene: the others, the presenter's pointer, and the points that
/// answer a question. While one is wanted, a click on the piece gives it, and a drag still turns
/// the view.
class CompanyLayer final : public Layer {
 public:
  /// The references must outlive it.
  CompanyLayer(SharedVisit& visit, const Visitor& visitor, const exhibits::Typesetter& typesetter)
      : visit_(visit), visitor_(visitor), crowd_(typesetter) {}

  /// Once a frame, when the eye and the exhibits have come to rest.
  void update(double seconds);
  const Crowd& crowd() const { return crowd_; }

  std::optional<pointers::Hit> pick(const pointers::Ray& ray,
                                    const std::optional<pointers::Hit>& behind) const override;
  bool handle(const pointers::PointerEvent& event) override;
  /// For keys, the answer is the point in the middle of the piece's picture.
  std::vector<exhibits::ControlPlace> controls(const camera::Pose& eye) const override;
  void draw(render::DrawList& list) const override;
  bool wants_keyboard() const override;
  void type(const Keystroke& stroke) override;

 private:
  /// The question, if this visitor can answer it here with a point.
  const Question* point_question() const;
  void mark_pointer(const room::Figure& figure);
  void mark_answers();

  SharedVisit& visit_;
  const Visitor& visitor_;
  Crowd crowd_;
  Spots spots_;
};

}  // namespace vitrine::shell
