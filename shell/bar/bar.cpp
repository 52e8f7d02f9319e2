#include "shell/bar/bar.hpp"

#include <algorithm>
#include <cmath>

#include "shell/bar/map_sheet.hpp"
#include "shell/menu/placement.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {
namespace {

/// `centre` is in heights of the view from its middle, and `share` of that height is a text size.
glm::mat4 pinned(const render::View& view, float nearness, glm::vec2 centre, float share) {
  constexpr float nearest = 0.1F;  // any nearer, and floats would make it tremble
  const float distance = nearness * std::max(view.near_plane, nearest);
  const float height = 2 * view.up * distance;
  return glm::scale(glm::translate(view.world_from_eye, {centre * height, -distance}),
                    glm::vec3(share * height));
}

float aspect_of(glm::ivec2 size) {
  return static_cast<float>(size.x) / static_cast<float>(std::max(size.y, 1));
}

}  // namespace

Bar::Bar(Visit& visit, const exhibits::Typesetter& typesetter)
    : visit_(visit), typesetter_(typesetter) {}

Bar::~Bar() = default;

std::array<Board*, 2> Bar::boards() const {
  const bool away = visit_.menu().is_open() || (visit_.in_headset() && !strip_from_);
  return {sheet_board_.get(), away ? nullptr : strip_board_.get()};
}

float Bar::text_share() const {
  constexpr float lines_to_a_screen = 38;
  constexpr float fewest_across = 34;
  return static_cast<float>(visit_.settings()[config::Setting::cl_text_size]) *
         std::min(1 / lines_to_a_screen, aspect_of(visit_.still_input().size) / fewest_across);
}

void Bar::stand() {
  if (visit_.in_headset() || (!strip_board_ && !sheet_board_)) {
    return;
  }
  const render::View view = visit_.flat_view();
  const float aspect = aspect_of(visit_.still_input().size);
  const float share = text_share();
  float taken = 0;
  if (strip_board_) {
    const glm::vec2 half = (strip_board_->size() / 2.0F + 0.25F) * share;
    const glm::vec2 centre(fills_width_ ? 0 : aspect / 2 - half.x, half.y - 0.5F);
    strip_board_->stand(pinned(view, 1.6F, centre, share));
    taken = std::min(2 * half.y, 0.3F);
  }
  if (sheet_board_) {
    const glm::vec2 fit = glm::vec2(aspect, 1 - taken) * 0.96F / sheet_board_->size();
    sheet_board_->stand(pinned(view, 1.4F, {0, taken / 2}, std::min({share, fit.x, fit.y})));
  }
}

// Like the menu's dock, it never travels with the head.
void Bar::float_before_head(double seconds, const pointers::Pick& scene) {
  const camera::Pose head = visit_.mode().pose();
  const auto turn_from = [&head](const camera::Pose& pose) {
    return std::abs(camera::wrap_angle(head.yaw - pose.yaw));
  };
  constexpr double resting_speed = 0.5;  // in metres or radians a second
  const bool resting =
      !visit_.mode().gliding() && glm::distance(head.position, head_.position) + turn_from(head_) <=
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
    const float text = apparent_text_size(board.size(), {head, "vr"}, visit_.settings());
    from.pitch = glm::radians(foot_degrees) + std::atan(board.size().y * text / 2);
    board.stand(stand_before(from, board.size(), text, nearest, farthest, scene));
  };
  if (strip_board_ && strip_from_) {
    stand_at(*strip_board_, *strip_from_, -39, 1.1F);  // just above the dock
  }
  if (sheet_board_) {
    stand_at(*sheet_board_, has_sheet() ? sheet_from_ : head, has_sheet() ? -24 : -10, 1.05F);
  }
}

void Bar::remake() {
  const bool worn = visit_.in_headset();
  constexpr float width_in_a_headset = 38;
  const Look look{
      .readings = readings_,
      .width = worn ? width_in_a_headset : aspect_of(visit_.still_input().size) / text_share(),
      .worn = worn,
      .tour = visit_.guide().changes(),
      .sheet = sheet_,
      .page = page_,
      .arrivals = sheet_ == Sheet::map ? visit_.arrivals() : 0,
      .countdown = visit_.is_kiosk() ? visit_.attendance()->countdown() : std::nullopt};
  if (std::exchange(made_for_, look) == look) {
    return;
  }
  constexpr float widest = 64;
  const StripWords words = strip_words();
  fills_width_ = words.fills_width;
  strip_board_ = words.keys.empty() ? nullptr
                                    : make_strip({typesetter_, strip_serial}, words,
                                                 std::min(look.width - 0.5F, widest));
  sheet_board_ = make_sheet(look);
  must_stand_ = true;
}

void Bar::update(double seconds, const pointers::Pick& scene) {
  constexpr double a_long_step = 1.2;
  const camera::Pose eye = visit_.mode().pose();
  if (!has_sheet() || visit_.mode().gliding()) {
    sheet_from_ = eye;
  }
  if (visit_.menu().is_open() ||
      (visit_.on_foot() && glm::distance(eye.position, sheet_from_.position) > a_long_step)) {
    close_sheet();
  }
  remake();
  if (visit_.in_headset()) {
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
  bool is_own = Board::has_serial(target, strip_serial) || Board::has_serial(target, sheet_serial);
  for (Board* board : boards()) {
    if (board != nullptr) {
      board->handle(event);
      is_own = is_own || (target == pointers::no_target && board->covers(event.hit->point));
    }
  }
  if (event.action == pointers::PointerAction::click && target == pointers::no_target && map_ &&
      sheet_board_->covers(event.hit->point)) {
    follow_tap_on_map(event.hit->point);
  }
  return is_own;
}

void Bar::act() {
  const std::function<void()> wish = std::exchange(wish_, nullptr);
  // A button that a reload or a change of scene has overtaken may name what is no longer there.
  if (wish && made_for_->readings == readings_ && made_for_->sheet == sheet_) {
    wish();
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
