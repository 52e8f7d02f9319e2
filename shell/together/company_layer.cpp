#include "shell/together/company_layer.hpp"

#include "shell/layers/layer_places.hpp"
#include "shell/together/piece_frames.hpp"
#include "shell/together/shared_visit.hpp"

namespace vitrine::shell {

void CompanyLayer::update(double seconds) {
  const camera::Pose eye = visitor_.pose();
  const std::optional<room::Piece> piece = piece_in_view(visitor_.venue(), eye);
  crowd_.update(
      visit_.session().figures(eye, {piece ? &*piece : nullptr, piece ? 1U : 0U}),
      {eye, visitor_.in_headset(),
       static_cast<float>(visitor_.settings()[config::Setting::cl_text_size] / visitor_.zoom())},
      seconds);
  const render::View view = visitor_.flat_view();
  spots_.clear(eye.position, visitor_.in_headset() ? 1 : view.up - view.down);
  for (const room::Figure& figure : crowd_.figures()) {
    if (figure.posture.pointer) {
      mark_pointer(figure);
    }
  }
  mark_answers();
}

void CompanyLayer::mark_pointer(const room::Figure& figure) {
  const room::Beam& beam = *figure.posture.pointer;
  const std::optional<PieceFrame> frame =
      beam.exhibit.empty() ? PieceFrame() : frame_of(visitor_.venue(), beam.exhibit);
  if (!frame) {
    return;
  }
  const glm::dvec3 point = frame->as_shown(beam.to);
  spots_.add(Spots::Kind::pointer, point);
  if (figure.opacity > 0.5) {
    // A cursor's ray starts between the eyes, and is drawn from the chest.
    const bool from_hand = figure.posture.stance == room::Stance::headset;
    spots_.add_beam(beam.from - glm::dvec3(0, from_hand ? 0 : 0.3, 0), point);
  }
}

void CompanyLayer::mark_answers() {
  const std::optional<Question>& question = visit_.standing().question;
  if (!question || question->scene != visitor_.venue().scene().id) {
    return;
  }
  if (const std::optional<PieceFrame> frame = frame_of(visitor_.venue(), question->exhibit)) {
    for (const glm::dvec3& point : question->points) {
      spots_.add(Spots::Kind::answer, frame->as_shown(point));
    }
    if (question->own_point) {
      spots_.add(Spots::Kind::own_answer, frame->as_shown(*question->own_point));
    }
  }
}

const Question* CompanyLayer::point_question() const {
  const Standing& standing = visit_.standing();
  const std::optional<Question>& question = standing.question;
  return standing.connected && !standing.presenter && question && question->choices.empty() &&
                 !question->shows_results && question->scene == visitor_.venue().scene().id
             ? &*question
             : nullptr;
}

std::optional<pointers::Hit> CompanyLayer::pick(const pointers::Ray& /*ray*/,
                                                const std::optional<pointers::Hit>& behind) const {
  const Question* question = point_question();
  exhibits::Venue& venue = visitor_.venue();
  if (question == nullptr || !behind || venue.exhibit_at(behind->target) != question->exhibit) {
    return behind;
  }
  const std::optional<PieceFrame> frame = frame_of(venue, question->exhibit);
  return frame && frame->on_piece(behind->point)
             ? pointers::Hit{Board::first_target(answer_serial), behind->distance, behind->point}
             : behind;
}

bool CompanyLayer::handle(const pointers::PointerEvent& event) {
  if (event.action != pointers::PointerAction::click ||
      !Board::has_serial(event.target(), answer_serial)) {
    return false;
  }
  const Question* question = point_question();
  const std::optional<PieceFrame> frame =
      question != nullptr ? frame_of(visitor_.venue(), question->exhibit) : std::nullopt;
  if (const auto point = frame ? frame->on_piece(seen_point(visitor_.venue(), question->exhibit,
                                                            event.ray, *event.hit))
                               : std::nullopt) {
    visit_.room_bar().attempt([&] { visit_.answer(*point); });
  }
  return true;
}

std::vector<exhibits::ControlPlace> CompanyLayer::controls(const camera::Pose& eye) const {
  if (point_question() == nullptr) {
    return {};
  }
  const pointers::Ray gaze{eye.position, camera::look_direction(eye)};
  const std::optional<pointers::Hit> hit = pick(gaze, visitor_.venue().pick(gaze, eye.position));
  return hit && Board::has_serial(hit->target, answer_serial)
             ? places_of({{"answer", hit->target, hit->point}}, eye)
             : std::vector<exhibits::ControlPlace>();
}

void CompanyLayer::draw(render::DrawList& list) const {
  crowd_.draw(list);
  spots_.draw(list);
}

bool CompanyLayer::wants_keyboard() const {
  return visit_.room_bar().shows(RoomBar::Page::question);
}

void CompanyLayer::type(const Keystroke& stroke) {
  visit_.room_bar().type(stroke);
}

}  // namespace vitrine::shell
