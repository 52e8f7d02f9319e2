#pragma once

#include "exhibits/venue/venue.hpp"
#include "shell/bar/faces.hpp"

namespace vitrine::shell {

/// The present scene from above, north up, beside a numbered list of its exhibits.
class MapSheet {
 public:
  struct Clicks {
    std::function<void(const std::string& id)> exhibit;
    std::function<void(const std::string& id)> scene;
    std::function<void(std::size_t page)> page;
    BarKey close;
  };
  struct Place {
    std::string exhibit;  // empty for bare floor
    glm::dvec2 spot{0};
  };

  /// With `upright`, the list goes under the map.
  MapSheet(const exhibits::Venue& venue, bool upright);

  /// The page of the list that holds the exhibit in focus.
  static std::size_t page_of_focus(const exhibits::Venue& venue);

  std::unique_ptr<Board> make(const BoardStock& stock, const exhibits::Venue& venue,
                              const camera::Pose& visitor, std::size_t page,
                              const Clicks& clicks) const;
  /// What a point of the board stands for, if it lies on the map.
  std::optional<Place> place_at(glm::vec2 point) const;

 private:
  glm::dvec2 axes() const;
  glm::vec2 on_board(glm::dvec2 spot) const;
  void draw_ground(Board& board, const camera::WalkableArea& area) const;
  void name_rooms(Board& board, const exhibits::Typesetter& typesetter,
                  const std::shared_ptr<const exhibits::FloorPlan>& plan) const;
  void draw_marks(Board& board, const exhibits::Typesetter& typesetter, std::size_t first,
                  const camera::Pose& visitor) const;
  void add_list(Board& board, const exhibits::Venue& venue, std::size_t page,
                const Clicks& clicks) const;
  void add_scenes(Board& board, const exhibits::Venue& venue, const Clicks& clicks) const;

  camera::Extent floor_;
  bool turned_ = false;  // +Z is up, so that what lies ahead of the start is above it
  std::vector<Place> exhibits_;
  std::size_t scenes_in_a_row_ = 1;
  glm::vec2 size_{0};
  glm::vec2 map_centre_{0};
  glm::vec2 list_corner_{0};  // its top left
  float list_width_ = 0;
  double scale_ = 1;  // text sizes to a metre
};

}  // namespace vitrine::shell
