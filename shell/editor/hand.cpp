#include "shell/editor/hand.hpp"

#include "exhibits/hanging/venue_hanger.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "shell/editor/forms.hpp"
#include "shell/layers/layer_places.hpp"

namespace vitrine::shell {
namespace {

pointers::TargetId knob_target(Drag::Kind kind) {
  return Board::first_target(editor_serial + 3) + static_cast<pointers::TargetId>(kind);
}

const exhibits::Site& site_of(exhibits::Venue& venue, const std::string& id) {
  return venue.built_scene().exhibits()[exhibits::exhibits_moved_with(venue, id).front()].site;
}

}  // namespace

bool EditingHand::is_at_work() const {
  return desk_.edits.active() && desk_.page != EditorDesk::Page::tour;
}

std::optional<std::string> EditingHand::piece_at(pointers::TargetId target) const {
  if (target == pointers::no_target || Board::is_board_target(target)) {
    return std::nullopt;
  }
  exhibits::BuiltScene& scene = desk_.visitor.venue().built_scene();
  const auto node = exhibits::NodeId::unpacked(target);
  const exhibits::BuiltExhibit* owner = scene.owner_of(node);
  if (owner == nullptr) {
    return std::nullopt;
  }
  const std::string id = *desk_.visitor.venue().exhibit_at(target);
  // A model in focus is a handle that turns it, which its notes need to reach every side.
  const bool is_turntable = desk_.visitor.venue().takes_drags(target) &&
                            !scene.tree()[node].glows && desk_.visitor.venue().focus() == id;
  return scene.tree()[node].touch == exhibits::Touch::piece || is_turntable ? std::optional(id)
                                                                            : std::nullopt;
}

std::optional<Knobs> EditingHand::knobs() const {
  if (!berth_ || desk_.page == EditorDesk::Page::notes) {
    return std::nullopt;
  }
  return Knobs(drag_ ? drag_->shown() : *berth_, desk_.visitor.pose().position, is_resizable_);
}

std::vector<MenuStop> EditingHand::stops() const {
  std::vector<MenuStop> stops;
  const std::optional<Knobs> shown = knobs();
  if (shown && shown->resize) {
    stops.push_back({"resize", knob_target(Drag::Kind::resize), *shown->resize, true});
  }
  if (shown && shown->turn) {
    stops.push_back({"turn", knob_target(Drag::Kind::turn), *shown->turn, true});
  }
  return stops;
}

std::optional<pointers::Hit> EditingHand::pick(const pointers::Ray& ray,
                                               const std::optional<pointers::Hit>& behind) const {
  if (!is_pinned()) {
    return behind;
  }
  const glm::vec3 eye = desk_.visitor.pose().position;
  for (const MenuStop& knob : drag_ ? std::vector<MenuStop>() : stops()) {
    const float reach = 2 * Knobs::radius_at(knob.point, eye);
    const float distance = glm::dot(knob.point - ray.origin, ray.direction);
    if (distance > 0 && glm::distance(ray.at(distance), knob.point) < reach &&
        (!behind || behind->distance > distance - 0.5F)) {
      return pointers::Hit{knob.target, distance, ray.at(distance), true};
    }
  }
  std::optional<pointers::Hit> hit = behind ? behind : desk_.visitor.venue().pick(ray, eye);
  if (hit && is_at_work() && piece_at(hit->target)) {
    hit->is_handle = false;  // or it could not be clicked
    return hit;
  }
  return desk_.page || desk_.question ? hit : behind;
}

void EditingHand::follow_drag(const pointers::PointerEvent& event, const std::string& id,
                              Drag::Kind kind) {
  if (!drag_) {
    drag_ = std::make_unique<Drag>(desk_.visitor.venue(), id, kind, event.hit->point);
  }
  const std::size_t guides = drag_->proposal().guides.size();
  drag_->follow(event.ray, snaps_);
  if (drag_->proposal().guides.size() > guides) {
    event.feedback(pointers::Feedback::hover);
  }
}

void EditingHand::drop() {
  later_([&desk = desk_, id = drag_->id(), edit = drag_->edit()] {
    if (desk.page) {
      desk.select(id);
    } else {
      desk.selected = id;  // a panel would be in the way of one who is only hanging
    }
    if (edit) {
      desk.edits.in_background([&] { edit(desk.edits); });
    }
  });
  drag_->put_back();  // the edit starts from the scene as it was
  dropped_ = std::move(drag_);
}

void EditingHand::click_piece(const std::string& id, const glm::vec3& spot,
                              const glm::vec3& seen_at) {
  later_([&desk = desk_, id,
          note = EditorDesk::NewNote{spot, desk_.visitor.pose().position, seen_at}] {
    if (desk.selected == id && desk.page == EditorDesk::Page::notes) {
      desk.new_note = note;
      desk.next_field = "new note";
    } else if (desk.selected == id && desk.page) {
      desk.visitor.glide(desk.visitor.venue().glide_to(id));
    } else {
      desk.select(id);
    }
  });
}

bool EditingHand::handle(const pointers::PointerEvent& event) {
  using enum pointers::PointerAction;
  const pointers::TargetId target = event.target();
  const bool on_knob = Board::has_serial(target, editor_serial + 3);
  if (event.action == hover_enter || event.action == hover_leave) {
    lit_knob_ = !on_knob ? lit_knob_ : event.action == hover_enter ? target : pointers::no_target;
    return on_knob;
  }
  const std::optional<std::string> id = !is_at_work() ? std::nullopt
                                        : on_knob     ? desk_.selected
                                                      : piece_at(target);
  if (event.action == click && desk_.page == EditorDesk::Page::notes &&
      Board::has_serial(target, magnifier_serial)) {
    if (const std::optional<glm::vec3> spot = desk_.spot_on(*desk_.selected, event.ray)) {
      click_piece(*desk_.selected, *spot, event.hit->point);
      return true;
    }
  }
  if (!id) {
    if (event.action == click && target == pointers::no_target && desk_.selected) {
      later_([&desk = desk_] { desk.close_panel(); });
      return true;
    }
    return on_knob;
  }
  if (event.action == click) {
    click_piece(*id, event.hit->point, event.hit->point);
  } else if ((desk_.page == EditorDesk::Page::notes && id == desk_.selected) ||
             desk_.visitor.venue().presents_figure()) {
    return false;  // so that a drag turns it, or the view
  } else if (event.action == press && !drag_) {
    holder_ = dropped_ ? std::nullopt : std::optional(event.pointer);
  } else if (holder_ == event.pointer && event.action == pointers::PointerAction::drag) {
    follow_drag(event, *id,
                on_knob ? static_cast<Drag::Kind>(target - knob_target({})) : Drag::Kind::move);
  } else if (holder_ == event.pointer) {
    if (drag_ && event.action == release) {
      drop();
    }
    let_go();
  }
  return true;
}

bool EditingHand::let_go() {
  holder_.reset();
  return std::exchange(drag_, nullptr) != nullptr;
}

void EditingHand::let_go_of_scene() {
  let_go();
  dropped_.reset();
}

void EditingHand::revise() {
  berth_.reset();
  objection_.reset();
  if (const exhibits::ExhibitSpec* spec = desk_.selected_spec()) {
    const exhibits::Hanger hanger = exhibits::hanger_for(desk_.visitor.venue(), spec->id);
    objection_ = hanger.judge(hanger.at_rest().berth);
    berth_ = as_loaded(hanger.at_rest().berth, site_of(desk_.visitor.venue(), spec->id));
    is_resizable_ = is_resizable(*spec);
  }
}

void EditingHand::update(bool snaps) {
  snaps_ = snaps;
  if (drag_) {
    drag_->update();
  }
  if (!desk_.edits.is_busy()) {
    dropped_.reset();
  } else if (dropped_) {
    dropped_->move_nodes();
  }
}

void EditingHand::draw(render::DrawList& list) const {
  if (!is_at_work() || dropped_ || (!drag_ && !berth_)) {
    return;
  }
  const Marks::Pen pen(marks_, list, desk_.visitor.pose().position);
  const exhibits::Berth& berth = drag_ ? drag_->shown() : *berth_;
  const bool is_wrong = (drag_ ? drag_->objection() : objection_).has_value();
  if (desk_.new_note) {
    pen.knob(desk_.new_note->seen_at, false);
  } else if (drag_ || desk_.page != EditorDesk::Page::notes) {
    pen.outline(berth, is_wrong);
  }
  if (drag_ && drag_->kind() != Drag::Kind::resize) {
    pen.stand_ins(berth, is_wrong);
  }
  if (drag_ && drag_->kind() == Drag::Kind::move) {
    for (const exhibits::GuideLine& guide : drag_->proposal().guides) {
      pen.guide(guide);
    }
    return;
  }
  for (const MenuStop& knob : stops()) {
    pen.knob(knob.point, knob.target == lit_knob_);
  }
  if (const std::optional<Knobs> shown = knobs(); shown && shown->turn) {
    pen.ring(berth, shown->ring_radius);
  }
}

}  // namespace vitrine::shell
