#pragma once

#include <filesystem>
#include <span>

#include "shell/process/stopwatch.hpp"
#include "shell/room/session.hpp"
#include "shell/together/company_layer.hpp"
#include "shell/together/orbit_tow.hpp"
#include "shell/together/room_link.hpp"
#include "shell/tour/guide.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

/// One visitor's part in a shared visit. The room's session decides what happens; this carries it
/// out in the visit, and tells the session what the visitor does.
class SharedVisit {
 public:
  /// All must outlive it.
  struct Parts {
    Visitor& visitor;
    Guide& guide;
    Bar& bar;
    const pointers::Router& router;
    const exhibits::Typesetter& typesetter;
    std::function<VisitState()> state;
  };

  /// A host that is not `seen` only serves, and has no figure until a script moves it.
  SharedVisit(Parts parts, std::unique_ptr<RoomLink> link, std::string name, bool seen);
  SharedVisit(const SharedVisit&) = delete;
  SharedVisit& operator=(const SharedVisit&) = delete;
  ~SharedVisit();

  // shared_visit.cpp
  /// A frame calls the first before the mode advances, and the second when all has moved.
  void begin_frame(const Input& input);
  void end_frame(double seconds);
  /// The exhibition has been read again, perhaps only in another language.
  void revised(bool files_changed);
  /// The visitor has moved or worked something, and so no longer follows.
  void break_off();

  // deeds.cpp. These throw room::Refusal or CommandError.
  void follow(bool on);
  void gather();
  /// About the exhibit in focus.
  void ask(std::string_view text, const std::vector<std::string>& choices);
  void answer(std::size_t choice);
  void answer(const glm::dvec3& point);
  void save_answers(const std::filesystem::path& file) const;
  /// In the working folder, under a name that is free. Returns that.
  std::filesystem::path save_answers() const;
  void leave();
  void set_notice(std::string text) { standing_.notice = std::move(text); }

  const Standing& standing() const { return standing_; }
  std::string invitation() const { return link_->invitation(); }
  room::Session& session() { return session_; }
  RoomLink& link() { return *link_; }
  RoomBar& room_bar() { return room_bar_; }
  CompanyLayer& layer() { return layer_; }

 private:
  /// What only the visitor's own doing changes between one frame's events and the next's.
  struct Whereabouts {
    std::string scene;
    std::optional<std::string> focus;
    bool gliding = false;
    std::optional<std::size_t> step;
  };

  // shared_visit.cpp
  void exchange();
  void flush();
  void advance_session(const Input& input, double seconds);
  Whereabouts whereabouts() const;
  bool has_strayed() const;
  void present();
  void read_status();
  void count_answers();
  void follow_settings();
  // deeds.cpp
  void take_keys(const Input& input);
  // events.cpp
  /// Says whether there were any.
  bool take_events();
  void take_news(const std::string& kind, const nlohmann::json& event);
  void take_lead(const std::string& kind, const nlohmann::json& event);
  void follow_into(const std::string& scene);
  void take_change(exhibits::ExhibitChange change) const;
  void take_question(const nlohmann::json& question);
  void take_results(const nlohmann::json& results);
  void end(const nlohmann::json& event);

  Parts parts_;
  std::unique_ptr<RoomLink> link_;
  std::unique_ptr<network::Line> line_;
  room::Session session_;
  bool seen_;
  bool was_admitted_ = false;
  bool is_led_away_ = false;  // into a scene that is still being prepared
  Standing standing_;
  RoomBar room_bar_;
  CompanyLayer layer_;
  OrbitTow tow_;
  std::optional<room::Beam> beam_;
  Stopwatch since_frame_;
  Stopwatch since_presented_;
  Whereabouts led_to_;
  std::optional<TourState> tour_;  // the presenter's
  nlohmann::json presented_;       // the exhibits' states
  std::vector<double> rules_;      // the console's sv_ settings, as they were last offered
};

}  // namespace vitrine::shell
