#include "exhibits/kinds/media/document_exhibit.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/base/change.hpp"
#include "exhibits/base/state_reader.hpp"
#include "exhibits/scene/description.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/scene/publication.hpp"

namespace vitrine::exhibits {

DocumentExhibit::DocumentExhibit(Site& site, const DocumentSpec& spec, const HungPiece& hung)
    : site_(site),
      spec_(spec),
      node_(hung.spawn(site)),
      controls_room_(hung.controls()),
      canvas_(site, node_, spec.size),
      page_(spec.first_page) {
  if (spec.pages.content) {
    loader_.emplace(site, spec.basics, hung, spec.page_count(), page_ - 1,
                    [this] { show_open_page(); });
  } else {
    show_failure(spec.pages.cause, spec.pages.message);
  }
}

void DocumentExhibit::show_failure(const std::string& cause, const std::string& message) {
  report_on_file(spec_.basics, config::Severity::warning, message, site_.diagnostics);
  failure_ = site_.tree.spawn(
      node_,
      {.transform = moved_to({0, 0, 0.002F}),
       .parts = placeholder_card(site_.typesetter, spec_.basics, cause, spec_.size * 0.85F).parts});
}

void DocumentExhibit::show_open_page() {
  const Attempt<Page>* open = loader_ ? loader_->open_page() : nullptr;
  if (open == nullptr || (turn_ && !turn_->forward)) {
    return;
  }
  site_.tree.despawn(std::exchange(failure_, {}));
  const int before = std::exchange(shown_page_, page_);
  if (!open->content) {
    show_failure(open->cause, open->message);
    return;
  }
  const auto& [source, picture] = *open->content;
  if (before != page_ && turn_seconds_ > 0 && shown_.texture) {
    lift_leaf(page_ > before ? shown_ : picture, page_ > before);
  }
  shown_ = picture;
  if (!turn_ || turn_->forward) {
    canvas_.show(source, picture, page_ - 1);
  }
}

void DocumentExhibit::lift_leaf(const GradedPicture& picture, bool forward) {
  const glm::vec2 shape = picture.full_size;
  leaf_.emplace(site_.tree, node_, shape * std::min(spec_.size.x / shape.x, spec_.size.y / shape.y),
                picture.texture);
  leaf_->set_turn(forward ? 0 : 1);
  turn_ = Turn{forward, turn_seconds_};
}

void DocumentExhibit::update(const Moment& moment) {
  if (turn_) {
    turn_->elapsed += moment.seconds;
    const auto share = static_cast<float>(turn_->elapsed / turn_->seconds);
    leaf_->set_turn(turn_->forward ? share : 1 - share);
    if (share >= 1 || moment.reduced_motion) {
      turn_.reset();
      leaf_.reset();
      show_open_page();
    }
  }
  if (!focused_ || spec_.page_count() == 1) {
    return;
  }
  if (!board_ || board_->text_scale() != moment.text_scale) {
    controls_.reset();
    board_.emplace(site_, ControlBoard::Layout{spec_.size}, controls_room_, moment.text_scale);
    controls_.emplace(*board_, spec_.page_count());
  }
  controls_->page_bar.set_value(page_);
}

void DocumentExhibit::on_focus(bool focused) {
  focused_ = focused;
  site_.tree[node_].touch = focused && takes_media_keys() ? Touch::button : Touch::inherit;
  if (loader_) {
    loader_->open(page_ - 1, focused);
  }
  if (!focused) {
    controls_.reset();
    board_.reset();
    canvas_.set_zoom({});
  }
}

std::optional<Request> DocumentExhibit::on_pointer(const pointers::PointerEvent& event) {
  if (!controls_) {
    return std::nullopt;
  }
  if (controls_->back.clicked(event)) {
    turn_by(-1);
  } else if (controls_->forward.clicked(event)) {
    turn_by(1);
  } else if (const std::optional<double> page = controls_->page_bar.dragged(event)) {
    apply_change(param_change(site_.id, "page", *page));
  } else if (event.action == pointers::PointerAction::click && event.hit &&
             event.target() == node_.packed()) {
    const glm::vec4 point = glm::inverse(site_.tree.world_from(node_)) *
                            glm::vec4(event.ray.at(event.hit->distance), 1);
    turn_by(point.x < -spec_.size.x / 6 ? -1 : 1);
  }
  return std::nullopt;
}

void DocumentExhibit::on_media_key(MediaKey key) {
  if (key != MediaKey::play) {
    turn_by(key == MediaKey::forward ? 1 : -1);
  }
}

void DocumentExhibit::turn_by(int step) {
  ExhibitChange change =
      param_change(site_.id, "page", std::clamp(page_ + step, 1, spec_.page_count()));
  change.seconds = 0.7;
  apply_change(change);
}

ExhibitState DocumentExhibit::visitor_state(StateTime when) const {
  ExhibitState state{{"params", {{"page", when == StateTime::opening ? spec_.first_page : page_}}}};
  canvas_.write_state(state, when);
  return state;
}

void DocumentExhibit::apply_change(const ExhibitChange& change) {
  const StateReader values(change);
  values.allow_only({"params", "zoom"});
  values["params"].allow_only({"page"});
  const StateReader wanted = values["params"]["page"];
  const double page =
      wanted.number_or(change.from_start ? spec_.first_page : page_, 1, spec_.page_count());
  if (page != std::round(page)) {
    wanted.refuse("a page has a whole number; give one from 1");
  }
  const std::optional<Zoom> zoom = canvas_.zoom_after(change);
  const bool turns = page != page_;
  page_ = static_cast<int>(page);
  canvas_.set_zoom(turns && !values["zoom"] ? std::nullopt : zoom);
  if (turns && loader_) {
    turn_.reset();
    leaf_.reset();
    turn_seconds_ = change.seconds;
    loader_->open(page_ - 1, focused_);
    show_open_page();
  }
}

void DocumentExhibit::inspect(nlohmann::json& reply) const {
  const glm::vec3 half(spec_.size / 2.0F, 0);
  report_piece(reply, render::transformed({-half, half}, site_.tree.world_from(node_)), 2);
  reply["placeholder"] = site_.tree.contains(failure_);
  reply["pages"] = spec_.pages.content.value_or(0);
  reply["page"] = reply["params"]["page"] = page_;
  reply["tiles"] = canvas_.tile_count();
  reply["controls"] = nlohmann::json::object();
  if (controls_) {
    const auto place = [this](const Button& button) {
      const glm::vec3 at = site_.tree.world_from(button.id())[3];
      return nlohmann::json{at.x, at.y, at.z};
    };
    reply["controls"] = {{"back", place(controls_->back)}, {"forward", place(controls_->forward)}};
  }
}

void DocumentExhibit::describe(Description& description) const {
  if (spec_.pages.content) {
    description.notes.push_back(
        {{spec_.basics.prompts("Page {page} of {pages}", page_, spec_.page_count())}});
  }
}

void DocumentExhibit::publish(Publication& publication) const {
  if (shown_.texture) {
    publication.flat = {
        node_, spec_.size, shown_.full_size, spec_.basics.file, spec_.page_count(), page_ - 1};
  }
}

}  // namespace vitrine::exhibits
