#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shell/menu/menu.hpp"

namespace vitrine::shell {

class Attendance;
class BarGuest;
class Board;
class Guide;
class MapSheet;
class Visit;
class Visitor;
struct BarKey;
struct StripWords;

/// The controls that go wherever the visitor does: a strip with a tour's words and buttons, a
/// kiosk's buttons and the choice of language, and the popups that it opens. On a screen it keeps
/// to the foot of the view. In a headset it stands below the line of sight, and comes along once it
/// is left behind. A frame calls `stand`, then `pick` and `handle` through the router, then
/// `update`.
class Bar : public Layer {
 public:
  enum class Popup { none, tours, languages, map, guest };
  using Sheet = Popup;  // its name in 0.2.0

  /// What it shows and works. All must outlive it.
  struct Parts {
    Visitor& visitor;
    Guide& guide;
    const Attendance* attendance = nullptr;  // in a kiosk
    std::function<void(const std::string& tag)> ask_for_language;
  };

  Bar(Parts parts, const exhibits::Typesetter& typesetter);
  /// With the parts of that visit. It is defined in packaging/compat.
  Bar(Visit& visit, const exhibits::Typesetter& typesetter);
  Bar(const Bar&) = delete;
  Bar& operator=(const Bar&) = delete;
  ~Bar() override;

  /// Starts the only tour, or offers them all.
  void offer_tours();
  /// To the next (1) or the previous (-1) step of a tour, or else exhibit of any scene.
  void go_on(int step);
  void close_sheet() { popup_ = Popup::none; }
  bool has_sheet() const { return popup_ != Popup::none; }
  /// Call it when the exhibition has been read again.
  void revise() { ++readings_; }

  /// The guest must last for as long as the bar is used.
  void receive(BarGuest& guest) { guest_ = &guest; }
  void open_guest_sheet() { popup_ = Popup::guest; }
  bool has_guest_sheet() const { return popup_ == Popup::guest; }
  /// A key whose action waits for `act`.
  BarKey key(std::string name, std::string label, std::function<void()> action);

  /// On a screen, keeps it where it is in the view.
  void stand();
  /// What the ray meets first: the bar, or else `behind`.
  std::optional<pointers::Hit> pick(const pointers::Ray& ray,
                                    const std::optional<pointers::Hit>& behind) const override;
  /// Takes any event, and says whether it was the bar's.
  bool handle(const pointers::PointerEvent& event) override;
  /// Of the open popup, or else of the strip.
  std::vector<MenuStop> stops() const;
  /// Carries out what was clicked. It waits until the pointers are routed, as it may change scene.
  void act();
  /// `scene` picks in the exhibition.
  void update(double seconds, const pointers::Pick& scene);
  void draw(render::DrawList& list) const override;
  std::vector<exhibits::ControlPlace> controls(const camera::Pose& eye) const override {
    return places_of(stops(), eye);
  }
  bool is_modal() const override { return has_sheet(); }
  void give_way(bool to_a_modal_layer) override { giving_way_ = to_a_modal_layer; }
  bool is_pinned() const override { return true; }

  /// Whether it lies across the foot of the view, and not just in a corner.
  bool fills_width() const { return fills_width_; }
  /// What the strip takes of a screen, as shares of its width and its height.
  glm::vec2 share_of_screen() const;

 private:
  /// All that the boards depend on, so that they are made again only when it changes.
  struct Look {
    unsigned readings = 0;
    float width = 0;  // of the view, in text sizes
    bool worn = false;
    unsigned tour = 0;
    Popup popup = Popup::none;
    std::size_t page = 0;
    int arrivals = 0;
    std::optional<int> countdown;
    unsigned tools = 0;
    unsigned guest = 0;

    bool operator==(const Look&) const = default;
  };

  // contents.cpp
  StripWords strip_words();
  void add_tour_words(StripWords& words) const;
  void add_tour_keys(StripWords& words);
  void add_kiosk_keys(StripWords& words);
  void toggle(Popup popup);
  std::unique_ptr<Board> make_popup(const Look& look);
  std::unique_ptr<Board> make_map(const Look& look, const BarKey& close);
  void follow_tap_on_map(const glm::vec3& point);
  // bar.cpp
  std::array<Board*, 2> boards() const;
  float text_share() const;
  void remake();
  void float_before_head(double seconds, const pointers::Pick& scene);

  Visitor& visitor_;
  Guide& guide_;
  const Attendance* attendance_;
  std::function<void(const std::string&)> ask_for_language_;
  const exhibits::Typesetter& typesetter_;
  BarGuest* guest_ = nullptr;
  unsigned readings_ = 0;
  Popup popup_ = Popup::none;
  std::size_t page_ = 0;
  std::function<void()> clicked_;
  std::optional<Look> made_for_;
  std::unique_ptr<Board> strip_board_;
  std::unique_ptr<Board> popup_board_;
  std::unique_ptr<MapSheet> map_;
  bool fills_width_ = false;
  bool giving_way_ = false;
  camera::Pose popup_from_;
  // In a headset:
  std::optional<camera::Pose> strip_from_;  // absent while it is left behind
  bool must_stand_ = false;
  camera::Pose head_;
  double still_seconds_ = 0;
};

}  // namespace vitrine::shell
