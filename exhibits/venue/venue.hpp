#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "camera/walkable_area.hpp"
#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/layout/opening.hpp"
#include "exhibits/scene/control_places.hpp"
#include "exhibits/scene/exhibit.hpp"
#include "exhibits/streaming/lod_settings.hpp"
#include "exhibits/venue/focused_exhibit.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// Counted in exhibits.
struct Progress {
  std::size_t loaded = 0;
  std::size_t total = 0;

  bool operator==(const Progress&) const = default;
};

struct Narration {
  std::string exhibit;
  std::filesystem::path audio;
  glm::vec3 position{0};
  bool autoplay = true;  // on arrival
};

class BuiltScene;
class DiskCache;
struct Viewer;

/// What a venue has to work with from its start.
struct VenueOptions {
  std::shared_ptr<DiskCache> cache;  // may be null
  LodSettings demand;
  std::shared_ptr<JobSystem> jobs;  // if null, the venue makes a ThreadedJobs of its own
};

/// An exhibition that is being visited: all that the shell drives. One scene stands at a time. A
/// frame calls `pick` and `handle` through the router, then `update`, then `draw`.
///
/// Whatever takes the id of an exhibit or a scene throws CommandError, with the nearest known one,
/// if there is none such. An exhibit of the present scene may also be called "scene/id".
class Venue {
 public:
  /// Enters the first scene, or the one named. `typesetter` must outlive the venue.
  Venue(Exhibition exhibition, const Typesetter& typesetter, std::string_view scene = {},
        const VenueOptions& options = {});
  Venue(const Venue&) = delete;
  Venue& operator=(const Venue&) = delete;
  ~Venue();

  const Exhibition& exhibition() const;
  const SceneSpec& scene() const;
  /// Despawns the present scene and lays the other out. It is walkable at once; pieces follow.
  void enter(std::string_view scene);
  /// Puts a new reading of the exhibition in place of the old, and keeps the scene, the focus and
  /// what the visitor has set. False if the scene is no more, and the first was entered instead.
  bool revise(Exhibition exhibition);

  /// Has a worker build the scene while the present one goes on. Call it in every frame until it
  /// returns true; `enter` is then quick. Asking for another drops this one.
  ///
  /// If any exhibit is of one of `Reading::kinds`, the worker only lays out and bakes. Otherwise
  /// the scene comes with a tree of its own, and `next` becomes the venue's `exhibition`, so no
  /// reference to the old ones lasts.
  bool prepare(std::string_view scene);
  /// The same for a new reading, which from now on only the venue may use.
  bool prepare_revision(const std::shared_ptr<Exhibition>& next);
  /// As `revise`, with whatever has been prepared.
  bool take_revision(const std::shared_ptr<Exhibition>& next);

  /// What is loaded, for `read_revision`.
  const std::shared_ptr<Store>& store() const;
  const std::shared_ptr<JobSystem>& jobs() const;
  /// The id of the scene that holds "id" (the present one) or "scene/id".
  const std::string& scene_of(std::string_view exhibit) const;
  /// Of the present scene, in file order.
  std::vector<std::string> exhibit_ids() const;

  const camera::WalkableArea& area() const;
  const Opening& opening() const;

  /// The next update streams the pieces to suit it.
  void set_demand(const LodSettings& demand);
  /// Takes in what the workers have finished, and lets time pass, which may be none.
  void update(const Moment& moment);
  /// Whether a figure of the plain surround has the view to itself: the only one, or that in focus.
  bool presents_figure() const;
  /// Fits that figure and its controls to a screen, or stands them on the floor of a headset. Call
  /// it whenever the eye has moved, and after `update`.
  void face(const Viewer& viewer);
  /// Sets the environment and adds to `list.world`. In a headset, `eye` is between the two.
  void draw(render::DrawList& list, const glm::vec3& eye) const;

  /// Hides the title, the tabs, and the placards and panels that are up, until the scene is entered
  /// again.
  void hide_labels();

  Progress progress() const;
  /// Blocks until no work is left, loading or meshing. It lets no time pass.
  void wait_until_loaded();
  /// Blocks until one more job is done, so that progress can be shown. False if none was left.
  bool wait_for_next();
  /// What went wrong since the last call, such as a piece that could not be read.
  std::vector<config::Diagnostic> take_warnings();

  /// The nearest thing along the ray, of all that `eye` is shown.
  std::optional<pointers::Hit> pick(const pointers::Ray& ray, const glm::vec3& eye);
  /// Give it every event of the router.
  std::optional<Request> handle(const pointers::PointerEvent& event);
  /// Whether a drag from this target belongs to it, so that the camera must stay still.
  bool takes_drags(pointers::TargetId target) const;
  /// The id of the exhibit that a target is part of. A scene's tab is a target, and part of none.
  std::optional<std::string> exhibit_at(pointers::TargetId target) const;
  /// Every button and handle that `eye` is shown.
  std::vector<ControlPlace> controls(const glm::vec3& eye) const;

  /// What a click on the exhibit asks for.
  GlideRequest glide_to(std::string_view exhibit) const;
  /// Entering a scene clears the focus. Otherwise only the shell changes it.
  void set_focus(const std::optional<std::string>& exhibit);
  const std::optional<std::string>& focus() const;
  std::optional<FocusedExhibit> focused() const;

  /// All that visitors have altered in the present scene: each exhibit's state, under its id.
  nlohmann::json exhibit_states() const;
  /// Throws CommandError if any part of the change does not fit.
  void apply(const ExhibitChange& change);
  /// Puts every exhibit in the state given, at once, or in its opening state if it is not named.
  /// It takes any JSON, passes over what does not fit, and returns a warning for each such part.
  std::vector<std::string> restore(const nlohmann::json& states);

  /// The exhibit that wants typed text, or null: call its `on_text` and `on_key`.
  Exhibit* keyboard_owner();
  /// These are for the exhibit in focus, if there is one.
  bool takes_media_keys() const;
  void press(MediaKey key);
  Playhead* playhead();
  /// For `describe`, `export_mesh` and `mesh_once`.
  Exhibit& exhibit(std::string_view id);
  nlohmann::json inspect(std::string_view exhibit) const;
  std::size_t node_count() const;
  /// For an export, which takes the present scene piece by piece.
  BuiltScene& built_scene();

  /// Of the present scene.
  const std::vector<Narration>& narrations() const;
  /// Shows, by the piece, the words of its transcript that belong `seconds` into a narration that
  /// lasts `duration`. They stay until the next call, or `hide_transcript`.
  void show_transcript(std::string_view exhibit, double seconds, double duration);
  void hide_transcript();
  /// Without a place, the words stand in the world.
  void pin_transcript(const std::optional<SubtitlePlace>& place);

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace vitrine::exhibits
