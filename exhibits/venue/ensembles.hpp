#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "exhibits/layout/ensemble.hpp"
#include "exhibits/plan/placing/plan_layout.hpp"
#include "exhibits/signs/title_lettering.hpp"

namespace vitrine::exhibits {

/// Lets the layout see each group as one exhibit, and likewise the introduction with the title
/// over it. The arguments must outlive it.
class Ensembles {
 public:
  /// It warns of groups that cannot be as they are written.
  Ensembles(const SceneSpec& scene, const std::vector<Wish>& wishes, const Typesetter& typesetter,
            config::Diagnostics& diagnostics);

  /// Of the title, before the colour of its wall is known.
  const TitleSetting& title_setting() const { return title_setting_; }

  using LayOut = std::function<PlanLayout(const Brief&, std::vector<RoomWish>)>;
  /// Both `brief` and the result have an entry for each exhibit. `lay_out` gets the ensembles.
  PlanLayout lay_out(const Brief& brief, const LayOut& lay_out) const;

  /// An exhibit's numeral, and its group's key if it is the last. They are in its own frame.
  std::vector<render::Part> signs_of(std::size_t exhibit, const Brief& brief,
                                     const glm::vec3& wall_color) const;

 private:
  struct Unit {
    std::vector<std::size_t> members;
    std::optional<Card> key;  // of a group that hangs
  };

  Ensemble ensemble_of(const Unit& unit, const Brief& brief) const;
  bool bears_title(const Unit& unit, const Brief& brief) const;
  void add_wish(const Unit& unit, const Ensemble& ensemble, const Brief& brief, Brief& joined,
                std::vector<RoomWish>& rooms) const;

  const SceneSpec& scene_;
  const Typesetter& typesetter_;
  std::optional<std::size_t> introduction_;
  TitleSetting title_setting_;
  std::vector<Unit> units_;           // in the order of hanging, with every exhibit in one
  std::vector<std::size_t> unit_of_;  // by exhibit
};

}  // namespace vitrine::exhibits
