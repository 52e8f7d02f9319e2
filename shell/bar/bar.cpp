#include "shell/bar/bar.hpp"

#include <algorithm>
#include <cmath>

#include "shell/bar/guest.hpp"
#include "shell/bar/map_sheet.hpp"
#include "shell/bar/tool_keys.hpp"
#include "shell/kiosk/attendance.hpp"
#include "shell/layers/layer_places.hpp"
#include "shell/menu/placement.hpp"
#include "shell/tour/guide.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {
namespace {

float aspect_of(glm::ivec2 size) {
  return static_cast<float>(size.x) / static_cast<float>(std::max(size.y, 1));
}

}  // namespace

Bar::Bar(Parts parts, const exhibits::Typesetter& typesetter)
    : visitor_(parts.visitor),
      guide_(parts.guide),
      attendance_(parts.attendance),
      ask_for_language_(std::move(parts.ask_for_language)),
      typesetter_(typesetter) {}

Bar::~Bar() = default;

std::array<Board*, 2> Bar::boards() const {
  const bool away = giving_way_ || (visitor_.in_headset() && !strip_from_);
  return {popup_board_.get(), away ? nullptr : strip_board_.get()};
}

float Bar::text_share() const {
  constexpr float lines_to_a_screen = 38;
  constexpr float fewest_across = 34;
  return static_cast<float>(visitor_.settings()[config::Setting::cl_text_size]) *
         std::min(1 / lines_to_a_screen, aspect_of(visitor_.size()) / fewest_across);
}

glm::vec2 Bar::share_of_screen() const {
  if (!strip_board_) {
    return {0, 0};
  }
  const glm::vec2 size = strip_extent(strip_board_->size(), text_share());
  return {fills_width_ ? 1 : size.x / aspect_of(visitor_.size()), size.y};
}

void Bar::stand() {
  if (visitor_.in_headset() || (!strip_board_ && !popup_board_)) {
    return;
  }
  const auto size_of = [](const std::unique_ptr<Board>& board) {
    return board ? std::optional(board->size()) : std::nullopt;
  };
  const BarPlaces places = place_bar(visitor_.flat_view(), aspect_of(visitor_.size()), text_share(),
                                     {size_of(strip_board_), size_of(popup_board_), fills_width_});
  if (strip_board_) {
    strip_board_->stand(places.strip);
  }
  if (popup_board_) {
    popup_board_->stand(places.popup);
  }
}

// Like the menu's dock, it never travels with the head.
void Bar::float_before_head(double seconds, const pointers::Pick& scene) {
  const camera::Pose head = visitor_.pose();
  const auto turn_from = [&head](const camera::Pose& pose) {
    return std::abs(camera::wrap_angle(head.yaw - pose.yaw));
  };
  constexpr double resting_speed = 0.5;  // in metres or radians a second
  const bool resting =
      !visitor_.gliding() && glm::distance(head.position, head_.position) + turn_from(head_) <=
                                 resting_speed * seconds + 1e-6;
  still_seconds_ = resting ? still_seconds_ + seconds : 0;
  head_ = head;
  if (strip_from_ && (glm::distance(head.position, strip_from_->position) > 0.5 ||
                      turn_from(*strip_from_) > glm::radians(60.0))) {
    strip_from_.reset();
  }
  if (!strip_from_ && still_seconds_ >= 0.25) {
    strip_from_ = head;
    must_stand_ = true;
  }
  if (!std::exchange(must_stand_, false)) {
    return;
  }
  const auto stand_at = [&](Board& board, camera::Pose from, float foot_degrees, float farthest) {
    constexpr float nearest = 0.35F;
    const float text = apparent_text_size(board.size(), {head, "vr"}, visitor_.settings());
    from.pitch = glm::radians(foot_degrees) + std::atan(board.size().y * text / 2);
    board.stand(stand_before(from, board.size(), text, nearest, farthest, scene));
  };
  if (strip_board_ && strip_from_) {
    stand_at(*strip_board_, *strip_from_, strip_row, 1.1F);
  }
  if (popup_board_) {
    stand_at(*popup_board_, has_sheet() ? popup_from_ : head, has_sheet() ? popup_row : notice_row,
             1.05F);
  }
}

void Bar::remake() {
  const bool worn = visitor_.in_headset();
  constexpr float width_in_a_headset = 38;
  const Look look{.readings = readings_,
                  .width = worn ? width_in_a_headset : aspect_of(visitor_.size()) / text_share(),
                  .worn = worn,
                  .tour = guide_.changes(),
                  .popup = popup_,
                  .page = page_,
                  .arrivals = popup_ == Popup::map ? visitor_.arrivals() : 0,
                  .countdown = attendance_ != nullptr ? attendance_->countdown() : std::nullopt,
                  .tools = tool_keys_look(visitor_.venue()),
                  .guest = guest_ != nullptr ? guest_->changes() : 0};
  if (std::exchange(made_for_, look) == look) {
    return;
  }
  constexpr float widest = 64;
  const float room = std::min(look.width - 0.5F, widest);
  StripWords words = strip_words();
  if (guest_ != nullptr) {
    guest_->add_to_strip(words, room);
  }
  fills_width_ = words.fills_width;
  strip_board_ =
      words.keys.empty() ? nullptr : make_strip({typesetter_, strip_serial}, words, room);
  popup_board_ = make_popup(look);
  must_stand_ = true;
}

void Bar::update(double seconds, const pointers::Pick& scene) {
  constexpr double a_long_step = 1.2;
  const camera::Pose eye = visitor_.pose();
  if (!has_sheet() || visitor_.gliding()) {
    popup_from_ = eye;
  }
  if (giving_way_ ||
      (visitor_.on_foot() && glm::distance(eye.position, popup_from_.position) > a_long_step)) {
    close_sheet();
  }
  remake();
  if (visitor_.in_headset()) {
    float_before_head(seconds, scene);
  } else {
    strip_from_.reset();
    stand();
  }
  for (Board* board : boards()) {
    if (board != nullptr) {
      board->update(seconds);
    }
  }
}

std::optional<pointers::Hit> Bar::pick(const pointers::Ray& ray,
                                       const std::optional<pointers::Hit>& behind) const {
  std::optional<pointers::Hit> nearest = behind;
  for (const Board* board : boards()) {
    const auto hit = board != nullptr ? board->pick(ray) : std::nullopt;
    if (hit && (!nearest || hit->distance < nearest->distance)) {
      nearest = hit;
    }
  }
  return nearest;
}

bool Bar::handle(const pointers::PointerEvent& event) {
  if (!event.hit) {
    return false;
  }
  const pointers::TargetId target = event.target();
  bool is_own = Board::has_serial(target, strip_serial) || Board::has_serial(target, popup_serial);
  for (Board* board : boards()) {
    if (board != nullptr) {
      board->handle(event);
      is_own = is_own || (target == pointers::no_target && board->covers(event.hit->point));
    }
  }
  if (event.action == pointers::PointerAction::click && target == pointers::no_target && map_ &&
      popup_board_->covers(event.hit->point)) {
    follow_tap_on_map(event.hit->point);
  }
  return is_own;
}

void Bar::act() {
  const std::function<void()> action = std::exchange(clicked_, nullptr);
  // A button that a reload or a change of scene has overtaken may name what is no longer there.
  if (action && made_for_->readings == readings_ && made_for_->popup == popup_) {
    action();
  }
}

std::vector<MenuStop> Bar::stops() const {
  const Board* board = boards()[has_sheet() ? 0 : 1];
  return board != nullptr ? board->stops() : std::vector<MenuStop>();
}

void Bar::draw(render::DrawList& list) const {
  for (const Board* board : boards()) {
    if (board != nullptr) {
      board->draw(list);
    }
  }
}

}  // namespace vitrine::shell
