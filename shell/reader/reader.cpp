#include "shell/reader/reader.hpp"

#include <utility>

#include "exhibits/scene/framing.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "shell/layers/layer_places.hpp"

namespace vitrine::shell {
namespace {

PieceToFrame subject_of(const exhibits::FocusedExhibit& focused) {
  const exhibits::Site& site = focused.site;
  const bool is_flat = focused.space.mounting != exhibits::Mounting::standing;
  PieceToFrame subject{.world_from_exhibit = site.placement.matrix(),
                       .piece = site.piece,
                       .with_controls = site.piece,
                       .viewpoint = site.viewpoint,
                       .is_flat = is_flat,
                       .fills_view = site.shows_caption && !is_flat,
                       .centred = !site.reader_note.empty()};
  subject.with_controls.include(site.controls);
  subject.with_frame = subject.with_controls;
  if (is_flat) {
    subject.with_frame.include(focused.space.piece);
  }
  return subject;
}

bool has_words(const exhibits::FocusedExhibit& focused) {
  return focused.spec.caption != exhibits::Caption() || !focused.site.reader_note.empty();
}

}  // namespace

Reader::Reader(Visitor& visitor, const exhibits::Typesetter& typesetter)
    : visitor_(visitor), typesetter_(typesetter) {}

float Reader::text_scale() const {
  return static_cast<float>(visitor_.settings()[config::Setting::cl_text_size]);
}

void Reader::open() {
  closed_ = false;
  asked_for_ = true;
  wants_room_ = state_ == State::folded;
}

void Reader::close() {
  closed_ = true;
  asked_for_ = false;
}

void Reader::reset() {
  closed_ = asked_for_ = false;
  exhibit_id_.clear();
  made_for_ = {};
}

void Reader::remake(const exhibits::FocusedExhibit& focused, const ReaderPage::Shape& shape) {
  const Look look{readings_, &focused.spec, shape};
  const bool same_note = note_ == focused.site.reader_note;
  if (page_ && look == made_for_ && same_note) {
    return;
  }
  const bool same_exhibit = exhibit_id_ == focused.spec.id;
  const float read = page_ && same_exhibit && same_note && page_->overflow() > 0
                         ? page_->scroll() / page_->overflow()
                         : 0;
  made_for_ = look;
  exhibit_id_ = focused.spec.id;
  note_ = focused.site.reader_note;
  asked_for_ = asked_for_ && same_exhibit;
  closed_ = closed_ && (same_note || note_.empty());

  const exhibits::Venue& venue = visitor_.venue();
  const exhibits::Prompts& prompts = venue.exhibition().prompts;
  // Paper, as a label is, unless that would glare.
  const exhibits::Site& site = focused.site;
  const exhibits::Theme theme = site.surround == exhibits::Surround::gallery
                                    ? exhibits::theme_on(site.wall_color, site.surround)
                                    : exhibits::theme_of(site.surround);
  page_ = std::make_unique<ReaderPage>(
      typesetter_,
      ReaderPage::Contents{focused.spec.caption, note_, venue.scene().style.font, theme}, shape,
      [this] { close(); });
  page_->scroll_to(read * page_->overflow());

  const std::string label = prompts("Caption");
  const float width = exhibits::Button::natural_width(typesetter_, label, 1) + 0.4F;
  tab_ = std::make_unique<Board>(typesetter_, glm::vec2(width, exhibits::control_height) + 0.6F,
                                 reader_tab_serial, theme);
  tab_->add_button({"open", [this] { open(); }}, label, {-width / 2, 0}, width);
  stood_from_.reset();
}

// What an exhibit says itself is repeated only on request, or in larger letters than a wall has.
bool Reader::is_wanted(const exhibits::FocusedExhibit& focused) const {
  return !focused.site.shows_caption || asked_for_ || !note_.empty() ||
         (text_scale() > 1 && !subject_->fills_view);
}

void Reader::update(double seconds, const TakenView& taken, const pointers::Pick& scene) {
  exhibits::Venue& venue = visitor_.venue();
  dock_.reset();
  if (!visitor_.in_headset()) {
    dock_.emplace(visitor_.size(), text_scale(), taken);
  }
  // A figure of the plain surround docks its own words.
  const auto focused = venue.presents_figure() ? std::nullopt : venue.focused();
  subject_ = focused ? std::optional(subject_of(*focused)) : std::nullopt;
  if (focused && has_words(*focused)) {
    remake(*focused, dock_ ? dock_->shape() : shape_in_headset(text_scale()));
  } else {
    page_.reset();
    asked_for_ = false;
  }
  const bool offered = page_ && is_wanted(*focused);
  const bool wanted = offered && !closed_;
  const bool has_room =
      dock_ ? dock(seconds, taken, wanted) : stand_in_world(seconds, wanted, scene);
  const bool zoomed = taken.by_zoom && note_.empty();
  const bool waits =
      giving_way_ || taken.by_panel || (visitor_.gliding() && (note_.empty() || !dock_));
  state_ = !page_                         ? State::none
           : !wanted                      ? State::closed
           : !has_room || zoomed || waits ? State::folded
                                          : State::open;
  shows_tab_ = offered && state_ != State::open && !waits && !zoomed &&
               (dock_ || (state_ == State::closed && has_place_));
  if (std::exchange(wants_room_, false) && wanted && !has_room && !waits) {
    visitor_.glide(focused->site.glide());
  }
  if (state_ == State::open) {
    page_->update(seconds);
  } else if (shows_tab_) {
    tab_->update(seconds);
  }
  clear_label(focused);
  stand();
}

void Reader::clear_label(const std::optional<exhibits::FocusedExhibit>& focused) {
  exhibits::SceneTree& tree = visitor_.venue().built_scene().tree();
  exhibits::NodeId covered;
  if (state_ == State::open && dock_ && tree.contains(focused->site.placard)) {
    const exhibits::NodeId label = focused->site.placard;
    const std::vector<render::Part>& parts = std::as_const(tree)[label].parts;
    if (!parts.empty() &&
        rect_in_view(visitor_.flat_view(), render::bounds_of(parts.front().mesh->positions),
                     tree.world_from(label))
            .overlaps(dock_->page_rect(page_->board().size()))) {
      covered = label;
    }
  }
  const exhibits::NodeId before = std::exchange(cleared_label_, covered);
  for (const exhibits::NodeId label : {before, covered}) {
    if (before != covered && tree.contains(label)) {
      tree[label].visible = label != covered;
    }
  }
}

bool Reader::dock(double seconds, const TakenView& taken, bool wanted) {
  stood_from_.reset();
  auto page = wanted ? std::optional(page_->board().size()) : std::nullopt;
  if (taken.by_panel) {
    page = {dock_->shape().width, dock_->shape().greatest_height};
  }
  Framing framing;
  if (subject_ && !taken.by_menu && (wanted || !subject_->fills_view || text_scale() > 1)) {
    framing =
        framing_for(*subject_, visitor_.pose(), visitor_.gliding(),
                    {visitor_.size(), dock_->piece_part(std::nullopt), dock_->piece_part(page)},
                    visitor_.settings());
  }
  visitor_.frame(framing, seconds);
  if (!wanted || !note_.empty()) {
    return true;
  }
  const ViewRect piece =
      rect_in_view(visitor_.flat_view(), subject_->with_controls, subject_->world_from_exhibit);
  return !piece.overlaps(dock_->page_rect(*page)) && piece.overlaps(dock_->free_part(page));
}

// It never travels with the head. It is left behind, and put down anew once the head rests.
bool Reader::stand_in_world(double seconds, bool wanted, const pointers::Pick& scene) {
  constexpr double resting_speed = 0.5;
  constexpr double rest_seconds = 0.25;
  constexpr double a_step = 0.4;
  visitor_.frame({}, seconds);
  const camera::Pose head = visitor_.pose();
  const double moved = glm::distance(head.position, std::exchange(head_, head.position));
  still_seconds_ = moved <= resting_speed * seconds + 1e-6 ? still_seconds_ + seconds : 0;
  if (!page_ || visitor_.gliding() ||
      (stood_from_ &&
       (glm::distance(head.position, *stood_from_) > (has_place_ ? a_step : a_step / 4) ||
        (wanted && has_place_ && note_.empty() && hides_piece(page_->board(), *subject_, head))))) {
    stood_from_.reset();
  }
  if (!stood_from_) {
    has_place_ = false;
    if (page_ && !visitor_.gliding() && (still_seconds_ >= rest_seconds || seconds <= 0)) {
      stood_from_ = head.position;
      const auto place =
          stand_beside(*subject_, head, page_->board().size(), !note_.empty(), scene);
      if (has_place_ = place.has_value(); has_place_) {
        // The tab lies where the button that closes the page does.
        const glm::vec2 corner = (page_->board().size() - tab_->size()) / 2.0F;
        page_->board().stand(*place);
        tab_->stand(glm::translate(*place, {corner.x, -corner.y, 0}));
      }
    }
  }
  return has_place_;
}

ViewRect Reader::free_part() const {
  if (!dock_) {
    return {};
  }
  return dock_->free_part(state_ == State::open ? std::optional(page_->board().size())
                                                : std::nullopt);
}

void Reader::stand() {
  if (!dock_ || visitor_.in_headset()) {
    visitor_.venue().pin_transcript(std::nullopt);
    return;
  }
  const render::View view = visitor_.flat_view();
  if (page_) {
    Board& board = page_->board();
    board.stand(
        pinned_to_view(view, reader_depth, dock_->page_rect(board.size()).centre(), dock_->unit()));
    tab_->stand(
        pinned_to_view(view, reader_depth, dock_->tab_rect(tab_->size()).centre(), dock_->unit()));
  }
  const ViewRect free = free_part();
  const float em = dock_->subtitle_size();
  visitor_.venue().pin_transcript(exhibits::SubtitlePlace{
      pinned_to_view(view, reader_depth + 0.05F, {free.centre().x, free.min.y + em / 2}, em),
      0.9F * free.size().x / em});
}

}  // namespace vitrine::shell
