#include "shell/tour/guide.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/venue/staging.hpp"
#include "exhibits/widgets/easing.hpp"
#include "shell/narration/narrator.hpp"

namespace vitrine::shell {
namespace {

using exhibits::Tour;
using exhibits::TourStep;

const Tour* find_tour(const exhibits::Exhibition& exhibition, std::string_view id) {
  const auto found = std::ranges::find_if(exhibition.tours, [id](const Tour& tour) {
    return id.empty() || config::equal_ignoring_case(tour.id, id);
  });
  return found == exhibition.tours.end() ? nullptr : &*found;
}

double reading_seconds(const TourStep& step) {
  constexpr double to_look = 5;
  constexpr double bytes_per_second = 16;  // scripts with longer characters use fewer of them
  return std::max(to_look, step.ease_seconds + 2) +
         static_cast<double>(step.text.size()) / bytes_per_second;
}

bool is_same_view(const camera::Pose& a, const camera::Pose& b) {
  constexpr double unnoticed = 0.01;  // metres and radians
  return glm::distance(a.position, b.position) < unnoticed &&
         glm::distance(camera::look_direction(a), camera::look_direction(b)) < unnoticed;
}

}  // namespace

std::optional<std::string> tour_problem(const exhibits::Exhibition& exhibition,
                                        std::string_view id) {
  if (find_tour(exhibition, id) != nullptr) {
    return std::nullopt;
  }
  if (exhibition.tours.empty()) {
    return "the exhibition has no tour; add a [[tour]] to its file";
  }
  std::vector<std::string> ids;
  std::ranges::transform(exhibition.tours, std::back_inserter(ids), &Tour::id);
  return fmt::format("there is no tour \"{}\"; {}", id, config::suggest_name(id, ids));
}

const Tour& Guide::present_tour() const {
  if (state_ == State::idle) {
    throw exhibits::CommandError("no tour is under way; begin one with `tour start`");
  }
  return *find_tour(venue_.exhibition(), tour_id_);
}

const Tour* Guide::tour() const {
  return state_ == State::idle || state_ == State::finished ? nullptr : &present_tour();
}

void Guide::set_state(State state) {
  const bool guiding = state == State::leading || state == State::held;
  if (!guiding) {
    narrator_.end_guided_speech();
    subtitle_.clear();
  }
  narrator_.set_guided(guiding);
  looping_ = looping_ && state == State::leading;
  state_ = state;
  ++changes_;
}

void Guide::when_prepared(const std::string& scene, const std::function<void()>& then) {
  const unsigned request = ++requests_;
  if (scene == venue_.scene().id) {
    then();
    return;
  }
  party_.when_prepared(scene, [this, request, then] {
    if (request == requests_) {
      then();
    }
  });
}

void Guide::start(std::string_view id) {
  begin(id, false);
}

void Guide::begin(std::string_view id, bool loops) {
  const exhibits::Exhibition& exhibition = venue_.exhibition();
  if (const std::optional<std::string> problem = tour_problem(exhibition, id)) {
    throw exhibits::CommandError(*problem);
  }
  const Tour& tour = *find_tour(exhibition, id);
  when_prepared(tour.steps.front().scene, [this, own_id = tour.id, loops] {
    if (tour_problem(venue_.exhibition(), own_id)) {
      return;  // a reload took it
    }
    stop();
    tour_id_ = own_id;
    set_state(State::left);
    show_now(0, true);
    looping_ = loops;
  });
}

void Guide::accompany(const std::string& id, std::size_t step) {
  const Tour* led = find_tour(venue_.exhibition(), id);
  if (led == nullptr || step >= led->steps.size()) {
    return;
  }
  if (tour() != led || step_ != step) {
    ++requests_;
    tour_id_ = led->id;
    set_state(State::left);
    take_up(step);
    staging_due_ = false;
    arrived_at_.reset();
  }
  if (state_ == State::leading || (state_ == State::left && !visitor_has_left())) {
    set_state(State::held);
  }
}

void Guide::loop(std::string_view id) {
  begin(id, true);
}

void Guide::next() {
  if (step_ + 1 < present_tour().steps.size()) {
    show(step_ + 1, true);
  } else if (looping_) {
    show(0, true);
  } else if (state_ != State::finished) {
    if (staging_due_) {
      stage(present_step().ease_seconds);
    }
    set_state(State::finished);
  }
}

void Guide::back() {
  go(state_ == State::finished || step_ == 0 ? step_ : step_ - 1);
}

void Guide::go(std::size_t step) {
  if (const std::size_t count = present_tour().steps.size(); step >= count) {
    throw exhibits::CommandError(
        fmt::format("the tour has no step {}; give one from 1 to {}", step + 1, count));
  }
  show(step, false);
}

void Guide::hold() {
  if (state_ == State::leading) {
    set_state(State::held);
  } else if (state_ == State::finished) {
    stop();
  }
}

void Guide::pause() {
  ++requests_;
  hold();
  narrator_.end_guided_speech();
}

void Guide::stop() {
  ++requests_;
  if (state_ != State::idle) {
    set_state(State::idle);
  }
}

void Guide::take_up(std::size_t index) {
  const TourStep& step = present_tour().steps[index];
  step_ = index;
  scene_ = step.scene;
  exhibit_ = step.exhibit;
  sound_.clear();
  subtitle_.clear();
  seconds_there_ = 0;
}

void Guide::show(std::size_t index, bool onward) {
  when_prepared(present_tour().steps[index].scene, [this, index, onward, before = state_] {
    if (state_ == State::idle) {
      return;
    }
    const bool was_held_meanwhile = before == State::leading && state_ == State::held;
    show_now(index, onward);
    if (was_held_meanwhile) {
      hold();
    }
  });
}

// Going onward, the exhibit changes once the visitor is there to see it. Any other way, the step's
// state is simply restored.
void Guide::show_now(std::size_t index, bool onward) {
  const TourStep& step = present_tour().steps[index];
  const bool same_place = state_ != State::left && !visitor_has_left() && arrived_at_ &&
                          scene_ == step.scene && exhibit_ == step.exhibit && !step.viewpoint &&
                          !present_step().viewpoint;
  narrator_.hush(venue_);
  set_state(State::leading);
  take_up(index);
  staging_due_ = true;
  if (venue_.scene().id != step.scene) {
    party_.enter(step.scene);
    exhibits::stage_tour(venue_, present_tour(), onward ? index : index + 1);
    staging_due_ = onward;
    if (scripted_time_) {
      venue_.wait_until_loaded();
    }
  } else if (!onward) {
    stage(std::min(step.ease_seconds, exhibits::Easing::duration));
  } else if (same_place) {
    stage(step.ease_seconds);
  }
  travel(same_place);
}

void Guide::travel(bool same_place) {
  const std::optional<camera::Pose> before = std::exchange(arrived_at_, std::nullopt);
  // A wearer who has only turned or shuffled is left in peace.
  if (same_place && (party_.in_headset() || is_same_view(*before, party_.pose()))) {
    return;
  }
  if (const std::optional<camera::Viewpoint>& own = present_step().viewpoint) {
    party_.glide({exhibit_, *own});
  } else if (exhibit_.empty()) {
    party_.glide_home();
  } else {
    party_.glide(venue_.glide_to(exhibit_));
  }
}

void Guide::stage(double seconds) {
  staging_due_ = false;
  exhibits::stage_tour(venue_, present_tour(), step_ + 1, seconds);
}

// A step that says nothing itself lets its exhibit speak.
const exhibits::NarrationSpec& Guide::narration() const {
  const TourStep& step = present_step();
  const std::vector<exhibits::ExhibitSpec>& here = venue_.scene().exhibits;
  const auto exhibit = std::ranges::find(here, step.exhibit, &exhibits::ExhibitSpec::id);
  const bool says_nothing = step.text.empty() && step.narration.audio.empty();
  return says_nothing && exhibit != here.end() && exhibit->narration.autoplay ? exhibit->narration
                                                                              : step.narration;
}

void Guide::narrate() {
  sound_ = narration().audio;
  if (sound_.empty()) {
    narrator_.end_guided_speech();
    return;
  }
  const camera::Pose eye = party_.pose();
  const glm::dvec3 from = exhibit_.empty() ? eye.position + camera::look_direction(eye) * 2.0
                                           : venue_.glide_to(exhibit_).viewpoint.target;
  narrator_.speak_for_guide({exhibit_.empty() ? tour_id_ : exhibit_, sound_, from});
  transcript_ = exhibits::Transcript(narration().transcript);
}

void Guide::follow_narration() {
  const std::optional<audio::Narrator::Position> at = narrator_.guided_position();
  std::string phrase = at ? transcript_.phrase_at(at->seconds, at->duration) : std::string();
  if (phrase != subtitle_) {
    subtitle_ = std::move(phrase);
    ++changes_;
  }
}

bool Guide::visitor_has_left() const {
  return venue_.scene().id != scene_ ||
         (venue_.focus() ? *venue_.focus() != exhibit_ : !exhibit_.empty());
}

std::optional<double> Guide::step_seconds() const {
  // Nobody is beside the wearer of a kiosk's headset to say that they are about to be moved.
  if (tour() == nullptr || (in_kiosk_ && party_.in_headset())) {
    return std::nullopt;
  }
  const TourStep& step = present_step();
  return step.seconds || !looping_ ? step.seconds : reading_seconds(step);
}

void Guide::advance(double seconds) {
  if (state_ == State::idle || state_ == State::left) {
    return;
  }
  if (visitor_has_left()) {
    if (staging_due_ && venue_.scene().id == scene_) {
      stage(present_step().ease_seconds);
    }
    set_state(state_ == State::finished || in_kiosk_ ? State::idle : State::left);
  }
  if (state_ != State::leading && state_ != State::held) {
    return;
  }
  if (arrived_at_) {
    seconds_there_ += state_ == State::leading ? seconds : 0;
  } else if (const auto [loaded, total] = venue_.progress(); !party_.gliding() && loaded == total) {
    arrived_at_ = party_.pose();
    if (staging_due_) {
      stage(present_step().ease_seconds);
    }
    narrate();
  }
  follow_narration();
  const bool waits =
      narrator_.is_speaking() || (narrator_.is_showing_film() && !present_step().seconds);
  if (const std::optional<double> lasts = step_seconds();
      state_ == State::leading && lasts && seconds_there_ >= *lasts && !waits) {
    next();
  }
}

void Guide::revise(bool keep_visitors_changes) {
  if (state_ == State::idle) {
    return;
  }
  ++requests_;
  const Tour* revised = find_tour(venue_.exhibition(), tour_id_);
  if (revised == nullptr || state_ == State::finished) {
    stop();
    return;
  }
  step_ = std::min(step_, revised->steps.size() - 1);
  ++changes_;
  const TourStep& step = present_step();
  if (state_ == State::left) {
    return;
  }
  if (step.scene != scene_ || step.exhibit != exhibit_) {
    show_now(step_, false);
    return;
  }
  if (!staging_due_ && (!keep_visitors_changes || state_ != State::held)) {
    stage(0);
  }
  transcript_ = exhibits::Transcript(narration().transcript);
  if (arrived_at_ && narration().audio != sound_) {
    narrate();
  }
}

}  // namespace vitrine::shell
