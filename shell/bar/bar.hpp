#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shell/menu/menu.hpp"

namespace vitrine::shell {

class Board;
class MapSheet;
class Visit;
struct BarKey;
struct StripWords;

/// The controls that go wherever the visitor does: a strip with a tour's words and buttons, a
/// kiosk's buttons and the choice of language, and the sheets that it opens. On a screen it keeps
/// to the foot of the view. In a headset it stands below the line of sight, and comes along once it
/// is left behind. A frame calls `stand`, then `pick` and `handle` through the router, then
/// `update`.
class Bar {
 public:
  enum class Sheet { none, tours, languages, map };

  /// Both must outlive it.
  Bar(Visit& visit, const exhibits::Typesetter& typesetter);
  Bar(const Bar&) = delete;
  Bar& operator=(const Bar&) = delete;
  ~Bar();

  /// Starts the only tour, or offers them all.
  void offer_tours();
  void close_sheet() { sheet_ = Sheet::none; }
  bool has_sheet() const { return sheet_ != Sheet::none; }
  /// Call it when the exhibition has been read again.
  void revise() { ++readings_; }

  /// On a screen, keeps it where it is in the view.
  void stand();
  /// What the ray meets first: the bar, or else `behind`.
  std::optional<pointers::Hit> pick(const pointers::Ray& ray,
                                    const std::optional<pointers::Hit>& behind) const;
  /// Takes any event, and says whether it was the bar's.
  bool handle(const pointers::PointerEvent& event);
  /// Of the open sheet, or else of the strip.
  std::vector<MenuStop> stops() const;
  /// Carries out what was clicked. It waits until the pointers are routed, as it may change scene.
  void act();
  /// `scene` picks in the exhibition.
  void update(double seconds, const pointers::Pick& scene);
  void draw(render::DrawList& list) const;

  /// Whether it lies across the foot of the view, and not just in a corner.
  bool fills_width() const { return fills_width_; }

 private:
  /// All that the boards depend on, so that they are made again only when it changes.
  struct Look {
    unsigned readings = 0;
    float width = 0;  // of the view, in text sizes
    bool worn = false;
    unsigned tour = 0;
    Sheet sheet = Sheet::none;
    std::size_t page = 0;
    int arrivals = 0;
    std::optional<int> countdown;

    bool operator==(const Look&) const = default;
  };

  // contents.cpp
  BarKey key(std::string name, std::string label, std::function<void()> wish);
  StripWords strip_words();
  void add_tour_words(StripWords& words) const;
  void add_tour_keys(StripWords& words);
  void add_kiosk_keys(StripWords& words);
  void toggle(Sheet sheet);
  std::unique_ptr<Board> make_sheet(const Look& look);
  std::unique_ptr<Board> make_map(const Look& look, const BarKey& close);
  void follow_tap_on_map(const glm::vec3& point);
  // bar.cpp
  std::array<Board*, 2> boards() const;
  float text_share() const;
  void remake();
  void float_before_head(double seconds, const pointers::Pick& scene);

  static constexpr std::uint32_t strip_serial = 1U << 30U;  // far above any of the menu's
  static constexpr std::uint32_t sheet_serial = strip_serial + 1;

  Visit& visit_;
  const exhibits::Typesetter& typesetter_;
  unsigned readings_ = 0;
  Sheet sheet_ = Sheet::none;
  std::size_t page_ = 0;
  std::function<void()> wish_;
  std::optional<Look> made_for_;
  std::unique_ptr<Board> strip_board_;
  std::unique_ptr<Board> sheet_board_;
  std::unique_ptr<MapSheet> map_;
  bool fills_width_ = false;
  camera::Pose sheet_from_;
  // In a headset:
  std::optional<camera::Pose> strip_from_;  // absent while it is left behind
  bool must_stand_ = false;
  camera::Pose head_;
  double still_seconds_ = 0;
};

}  // namespace vitrine::shell
