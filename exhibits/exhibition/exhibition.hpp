#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "config/diagnostics.hpp"
#include "config/settings.hpp"
#include "exhibits/exhibition/kind.hpp"
#include "exhibits/exhibition/sources.hpp"
#include "exhibits/exhibition/tour.hpp"
#include "exhibits/language/language.hpp"
#include "exhibits/plan/room_wish.hpp"
#include "exhibits/scene/house_style.hpp"
#include "exhibits/scene/stage_plan.hpp"
#include "exhibits/text/card.hpp"

// An exhibition as it was written, in metres and radians. Nothing here is placed or loaded yet.
namespace vitrine::exhibits {

struct FloorPlan;
struct KeptArrangement;

struct ExhibitSpec {
  std::string id;
  std::string kind;
  config::SourcePlace place;
  Caption caption;
  std::string alt;  // what it looks like, for one who cannot see it
  std::optional<glm::vec2> position;
  std::optional<float> yaw;
  RoomWish room;
  NarrationSpec narration;
  std::shared_ptr<const Blueprint> blueprint;
  std::string group;    // those of a scene that share one hang together
  bool is_stop = true;  // see Kind::is_stop
};

struct SceneSpec {
  std::string id;
  config::SourcePlace place;
  std::string title;
  std::string tab;                  // what its tab says
  std::string text;                 // under the title, on the title wall
  std::optional<std::string> mode;  // "orbit", "fps" or "vr"
  Surround surround = Surround::gallery;
  std::optional<glm::vec2> floor_size;
  std::shared_ptr<const FloorPlan> plan;  // null unless the author drew one
  std::optional<glm::vec2> visitor_position;
  std::optional<float> visitor_yaw;
  bool remember = false;
  config::Settings settings = config::Settings();  // for Settings::adopt_exhibition
  std::vector<Furniture> obstacles;
  std::vector<ExhibitSpec> exhibits;
  HouseStyle style;                             // its own, over that of the file that lists it
  std::shared_ptr<const KeptArrangement> kept;  // null unless the editor has written one

  /// Linear. A room of a plan may have its own.
  glm::vec3 wall_color() const;
  /// Whether anything is given in metres about the origin, so that no plan can be drawn for it.
  bool uses_coordinates() const;
};

/// How an exhibition is to be read.
struct Reading {
  std::string language;     // a tag; the first language is read if it fits none
  std::vector<Kind> kinds;  // besides `all_kinds`, and winning over one of the same name
  bool tabs = true;         // between the scenes; a kiosk has its own bar where they would stand
  std::vector<std::string> formulas;  // if there are any, a plot of them is read, and no path
  Theme theme = Theme::light;         // of that plot
  std::shared_ptr<DiskCache> cache;   // for what is slow to learn of a file; may be null
  /// Unsaved bytes, which are read in place of these exhibition files. The files need not exist.
  std::map<std::filesystem::path, std::string> drafts;
};

/// In one language. To show another, read it again.
struct Exhibition {
  std::filesystem::path path;  // the file, or the folder that has none
  std::string title;
  std::vector<SceneSpec> scenes;    // never empty; it opens in the first
  Reading reading;                  // to read it again alike
  std::vector<Language> languages;  // empty if it lists none
  Language language;                // the one that it was read in
  Prompts prompts;
  std::vector<Tour> tours;
  Sources sources;
  HouseStyle style;  // of the top file

  /// Null if there is no such scene.
  const SceneSpec* find_scene(std::string_view id) const;
  /// Why it cannot be shown in the language `tag`, and what to do; or nothing if it can.
  std::optional<std::string> language_problem(std::string_view tag) const;
};

}  // namespace vitrine::exhibits
