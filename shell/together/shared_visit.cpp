// A shared visit's turns in a frame.
#include "shell/together/shared_visit.hpp"

#include <random>

#include <fmt/format.h>

#include "shell/state/state_file.hpp"
#include "shell/together/presence.hpp"
#include "shell/together/running_clocks.hpp"

namespace vitrine::shell {
namespace {

std::string fresh_token() {
  std::random_device source;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

std::vector<double> typed_rules(const config::Settings& settings) {
  std::vector<double> values;
  for (const config::SettingInfo& info : config::all_settings()) {
    if (std::string_view(info.name).starts_with("sv_")) {
      values.push_back(settings.given(info.setting, config::SettingLayer::console).value_or(-1));
    }
  }
  return values;
}

}  // namespace

SharedVisit::SharedVisit(Parts parts, std::unique_ptr<RoomLink> link, std::string name, bool seen)
    : parts_(std::move(parts)),
      link_(std::move(link)),
      line_(link_->make_line()),
      session_(std::move(name), fresh_token()),
      seen_(seen),
      room_bar_(*this, parts_.bar, parts_.visitor, parts_.typesetter),
      layer_(*this, parts_.visitor, parts_.typesetter),
      led_to_(whereabouts()) {
  follow_settings();
}

SharedVisit::~SharedVisit() {
  session_.leave();
  flush();
}

void SharedVisit::exchange() {
  using Kind = network::LineEvent::Kind;
  if (session_.take_dial()) {
    line_->open();
  }
  for (const network::LineEvent& event : line_->receive()) {
    if (event.kind == Kind::opened) {
      session_.connected();
    } else if (event.kind == Kind::message) {
      session_.receive(event.bytes);
    } else {
      session_.disconnected();
    }
  }
}

void SharedVisit::flush() {
  for (std::string& message : session_.take_outgoing()) {
    line_->send(std::move(message));
  }
}

SharedVisit::Whereabouts SharedVisit::whereabouts() const {
  const exhibits::Venue& venue = parts_.visitor.venue();
  return {venue.scene().id, venue.focus(), parts_.visitor.gliding(),
          parts_.guide.tour() != nullptr ? std::optional(parts_.guide.step()) : std::nullopt};
}

bool SharedVisit::has_strayed() const {
  const Whereabouts now = whereabouts();
  return now.scene != led_to_.scene || (now.focus && now.focus != led_to_.focus) ||
         (now.gliding && !led_to_.gliding) || (now.step && now.step != led_to_.step);
}

void SharedVisit::break_off() {
  seen_ = true;
  is_led_away_ = false;
  tow_.let_go();
  if (session_.is_following()) {
    session_.follow(false);
  }
}

void SharedVisit::advance_session(const Input& input, double seconds) {
  if (!seen_) {
    session_.advance(seconds);
    return;
  }
  room::Presence presence = presence_of(parts_.visitor, input);
  presence.pointer = beam_;
  session_.advance(seconds, presence);
}

void SharedVisit::begin_frame(const Input& input) {
  const double seconds = std::exchange(since_frame_, {}).milliseconds() / 1000;
  if (has_strayed() || asks_to_move(parts_.visitor, input)) {
    break_off();
  }
  take_keys(input);
  link_->update(*parts_.visitor.venue().jobs());
  exchange();
  advance_session(input, seconds);
  // A new scene brings its changes and its view in the next round.
  constexpr int most_rounds = 3;
  for (int round = 1; take_events() && round < most_rounds; ++round) {
    advance_session(input, 0);
  }
  if (tour_ && session_.is_following()) {
    parts_.guide.accompany(tour_->id, tour_->step);
  }
  tow_.advance(parts_.visitor, seconds);
  led_to_ = whereabouts();
  read_status();
  room_bar_.update();
}

void SharedVisit::end_frame(double seconds) {
  constexpr double presenting_ms = 66;
  if (since_presented_.milliseconds() >= presenting_ms) {
    present();
    count_answers();
    follow_settings();
  }
  flush();
  layer_.update(seconds);
}

void SharedVisit::present() {
  since_presented_ = {};
  if (!session_.is_presenter()) {
    return;
  }
  beam_ = beam_of(parts_.visitor, parts_.router);
  VisitState state = parts_.state();
  const std::optional<std::string>& focus = parts_.visitor.venue().focus();
  for (const auto& [id, own] : state.exhibits.items()) {
    if (const auto before = presented_.find(id); before != presented_.end()) {
      keep_running_clocks(own, *before, id == focus ? 1 : 30);
    }
  }
  session_.present(state_json(state));
  presented_ = std::move(state.exhibits);
}

void SharedVisit::read_status() {
  const nlohmann::json status = session_.status();
  standing_.connected = session_.is_connected();
  standing_.presenter = session_.is_presenter();
  standing_.following = session_.is_following();
  standing_.invited = status.at("invited");
  standing_.locked = status.at("locked");
  standing_.present = std::max<std::size_t>(status.at("present").get<std::size_t>(), 1) - 1;
}

void SharedVisit::count_answers() {
  if (standing_.question && session_.is_presenter()) {
    try {
      standing_.question->answered = session_.answers().at("answers").size();
    } catch (const room::Refusal&) {
      standing_.question->answered = 0;  // another presenter has asked, and none has come yet
    }
  }
}

void SharedVisit::follow_settings() {
  const Visitor& visitor = parts_.visitor;
  if (std::vector<double> rules = typed_rules(visitor.settings()); rules != rules_) {
    rules_ = std::move(rules);
    link_->offer(visitor.venue().exhibition(), visitor.settings(), false);
  }
}

void SharedVisit::revised(bool files_changed) {
  link_->offer(parts_.visitor.venue().exhibition(), parts_.visitor.settings(), files_changed);
  if (session_.is_following()) {
    parts_.guide.stop();  // or it would lead to a step that has moved
    session_.catch_up();
  }
  led_to_ = whereabouts();
}

}  // namespace vitrine::shell
